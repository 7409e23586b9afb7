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

---@param talent Definition
---@param group "all"|"any"
---@return string[]
local function names_under(talent, group)
  local names = {}
  for index, other in ipairs(talents.prerequisites(talent, group)) do
    names[index] = other.name
  end
  return names
end

---@param actor Entity
---@param talent Definition
---@param word string
---@return PanelItem
local function node(actor, talent, word)
  local is_known, place = actor:has(talent.key), talent.params.place
  local obstacle = not is_known and talents.refusal(actor, talent) or nil
  return {
    label = talent.name,
    detail = detail(talent, obstacle),
    state = is_known and "on" or obstacle and "locked" or "open",
    command = (is_known and "unlearn " or "learn ") .. word,
    level = talent.params.level,
    column = place and place.x,
    row = place and place.y,
    after = names_under(talent, "all"),
    after_any = names_under(talent, "any"),
  }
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
    view:panel({ title = self.name, text = self.description, items = nodes })
  end,
}
