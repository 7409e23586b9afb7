-- Gives up a talent, at any time and for no time, unless another that is known rests on it.
local talents = require("core.talents")

---The names of the known talents that would lose a prerequisite.
---@param actor Entity
---@param leaving Definition
---@return string[]
local function dependants(actor, leaving)
  ---@param talent Definition
  local function knows(talent)
    return actor:has(talent.key)
  end
  ---@param talent Definition
  local function would_know(talent)
    return talent.key ~= leaving.key and knows(talent)
  end
  local names = {}
  for _, known in ipairs(actor:all("talent")) do
    local talent = known.definition
    names[#names + 1] = #talents.unmet(talent, would_know) > #talents.unmet(talent, knows) and talent.name or nil
  end
  return names
end

return {
  ---@param actor Entity
  options = function(_, actor)
    return (talents.words(actor))
  end,

  ---@param command Command
  check = function(_, command)
    local talent = select(2, talents.words(command.actor))[command.option]
    command.talent = command.actor:all(talent.key)[1]
    if not command.talent then
      return ("it has not learned %s"):format(talent.name)
    end
    local names = dependants(command.actor, talent)
    return names[1] and ("%s is needed for %s"):format(talent.name, table.concat(names, " and "))
  end,

  ---@param command Command
  run = function(_, command)
    pell.log("{actor} unlearns {talent}.", command, "grey")
    talents.unlearn(command.talent)
  end,
}
