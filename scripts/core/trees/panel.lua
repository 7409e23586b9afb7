-- Draws a tree for the player. A click on a talent learns or unlearns it.
local talents = require("core.talents")

---@param talent Definition
---@param obstacle string?
---@return string
local function detail(talent, obstacle)
  local lines = { ("Level %d in %s. %s"):format(talent.params.level, talents.skill(talent), talent.description) }
  local needs = talents.unmet(talent, function()
    return false
  end)
  lines[#lines + 1] = needs[1] and ("After %s."):format(table.concat(needs, ", and "))
  lines[#lines + 1] = talent.params.precedent
  lines[#lines + 1] = obstacle and ("Locked: %s."):format(obstacle)
  return table.concat(lines, "\n")
end

---@param actor Entity
---@param talent Definition
---@param word string
---@return PanelItem
local function node(actor, talent, word)
  local is_known, after = actor:has(talent.key), {}
  local obstacle = not is_known and talents.refusal(actor, talent) or nil
  for index, other in ipairs(talents.prerequisites(talent, "all", "any")) do
    after[index] = other.name
  end
  local place = talent.params.place
  return {
    label = talent.name,
    detail = detail(talent, obstacle),
    state = is_known and "on" or obstacle and "locked" or "open",
    command = (is_known and "unlearn " or "learn ") .. word,
    column = place and place.x,
    row = place and place.y,
    after = after,
  }
end

---Puts the nodes that have no place in rows below those that have.
---@param nodes PanelItem[]
---@param columns integer
local function place_the_rest(nodes, columns)
  local slot = 0
  for _, item in ipairs(nodes) do
    slot = math.max(slot, ((item.row or -1) + 1) * columns)
  end
  for _, item in ipairs(nodes) do
    if not item.row then
      item.row, item.column, slot = slot // columns, slot % columns, slot + 1
    end
  end
end

return {
  ---@param definition Definition
  validate = function(definition)
    local taken, columns = {}, definition.params.columns
    for _, talent in ipairs(pell.definitions("talent")) do
      local place = talent.params.tree.is == definition.key and talent.params.place
      if place and (place.x < 0 or place.x >= columns or place.y < 0) then
        talent:error("place", ("this is outside the tree; use columns 0 to %d and rows from 0"):format(columns - 1))
      elseif place and taken[place] then
        talent:error("place", ("`%s` is already there; choose another place, or none"):format(taken[place]))
      elseif place then
        taken[place] = talent.id
      end
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local actor = self.owner
    if actor ~= view.player then
      return
    end
    local nodes, words, by_word = {}, talents.words(actor)
    for _, word in ipairs(words) do
      local talent = by_word[word]
      nodes[#nodes + 1] = talent.params.tree.is == self.definition.key and node(actor, talent, word) or nil
    end
    place_the_rest(nodes, self.params.columns)
    view:panel({ title = self.name, text = self.description, items = nodes })
  end,
}
