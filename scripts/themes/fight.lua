-- What an attachment remembers for the length of one fight. It is kept on the actor's `in_combat` status, so it is
-- forgotten when the fight ends, even if the attachment is stowed or its theme is dormant at the time.
local fight = {}

---@param holder Entity
---@return any
function fight.recall(holder)
  local combat = holder.owner:find("in_combat")
  return combat and combat.state[tostring(holder.id)]
end

---Does nothing out of combat. Making a strike has always started one.
---@param holder Entity
---@param value any plain data
function fight.remember(holder, value)
  local combat = holder.owner:find("in_combat")
  if combat then
    combat.state[tostring(holder.id)] = value
  end
end

return fight
