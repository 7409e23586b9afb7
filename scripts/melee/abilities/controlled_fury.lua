-- An action that has killed ends with one more attack, on a fresh foe if there is one.
local chain = require("melee.chain")

return {
  ---@param self Entity
  ---@param action Action
  on_follow_up = function(self, action)
    local foes = {}
    for _, strike in ipairs(action.strikes) do
      foes = strike.fatal and strike:is("melee") and chain.foes(self, strike) or foes
    end
    for _, foe in ipairs(foes) do
      if not action:has_struck(foe) then
        return action:follow_up(foe, { by = self })
      end
    end
    if foes[1] then
      action:follow_up(foes[1], { by = self })
    end
  end,
}
