-- A one-handed attack is followed by a weaker one, if its target is still where it stood.
local hands = require("melee.hands")

---@param self Entity
---@param strike Strike
---@return boolean
local function is_opener(self, strike)
  return strike.action ~= nil and strike.role == "primary" and hands.on(self.owner, strike.weapon) == 1
end

return {
  ---@param self Entity
  ---@param strike Strike
  on_strike_over = function(self, strike)
    if is_opener(self, strike) and strike.target:nearest(strike.from) == strike.at then
      strike.action:follow_up(strike.target, { by = self, weapon = strike.weapon })
    end
  end,

  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if strike.by == self or (self.params.weakens_both and is_opener(self, strike)) then
      strike:add("strength", self.params.strength)
      strike:add("attack", self.params.attack)
    end
  end,
}
