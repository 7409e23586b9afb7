-- The endless order of environments. The themes come round in turn, and so do the masters of each theme.
local themes = require("themes.themes")

local circuit = {}

---@class Stage
---@field number integer from 1
---@field name string
---@field round integer how many times its master has come up, counting this one
---@field theme Definition
---@field master Definition
---@field environment Definition

---The masters of each theme that has any, in the order of the themes.
---@return Definition[][]
local function schools()
  local masters, found = pell.definitions("master"), {}
  table.sort(masters, function(a, b)
    return a.params.seniority < b.params.seniority
  end)
  for _, theme in ipairs(themes.ids()) do
    local key, school = themes.definition(theme).key, {}
    for _, master in ipairs(masters) do
      school[#school + 1] = master.params.theme and master.params.theme.is == key and master or nil
    end
    found[#found + 1] = school[1] and school or nil
  end
  return found
end

---@param number integer
---@return Stage
function circuit.stage(number)
  local all = schools()
  local school, lap = all[(number - 1) % #all + 1], (number - 1) // #all
  local master, round = school[lap % #school + 1], lap // #school + 1
  local environment = pell.definition(master.params.home)
  return {
    number = number,
    round = round,
    name = round > 1 and ("%s, round %d"):format(environment.name, round) or environment.name,
    theme = pell.definition(master.params.theme),
    master = master,
    environment = environment,
  }
end

return circuit
