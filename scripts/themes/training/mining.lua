-- What the mining drills share: a step into a rock is a swing, which the drill's `swung(self, rock)` judges.
local drills = require("themes.training.drills")

local mining = {}

---Completes the script of a mining drill.
---@param script DrillScript
---@return table
function mining.script(script)
  ---@param self Entity
  ---@param action Action
  script.on_intent = function(self, action)
    local rock = action:step()
    if drills.is_on(rock, "rock") then
      action.path, action.cells, action.performer = {}, { rock }, self
    end
  end
  ---@param self Entity
  ---@param action Action
  script.perform = function(self, action)
    self:call("swung", action.cells[1])
  end
  return drills.script(script)
end

return mining
