-- A step strikes each foe that is adjacent both before and after it.
local space = require("core.space")
local teams = require("core.teams")

return {
  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    for step = 1, #action.path do
      for _, foe in ipairs(teams.foes_beside(action.actor, action.path[step])) do
        if space.touch(action.actor, foe, action:origin(step - 1)) then
          action:strike(foe, { by = self, after = step, role = not self.params.spreads and "secondary" or nil })
        end
      end
    end
  end,
}
