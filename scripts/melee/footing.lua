-- What an actor's feet last did, as the rule `footwork` has noted it.
local footing = {}

---@param actor Entity
---@return table<string, any>
local function notes(actor)
  local footwork = actor:find("melee.footwork")
  return footwork and footwork.state or {}
end

---The direction of the step that came just before an actor's current action, if one did.
---@param actor Entity
---@return Cell?
function footing.run_up(actor)
  return notes(actor).run_up
end

---Whether its last action was no step, and nothing has moved it since.
---@param actor Entity
---@return boolean
function footing.is_planted(actor)
  return not notes(actor).moved
end

---The tick at which it began to wait, if that was its last action.
---@param actor Entity
---@return integer?
function footing.waiting_since(actor)
  return notes(actor).waiting_since
end

return footing
