-- The weight behind a strike, which limits how much Strength it can use.
local weight = {}

---The weight of the strike's weapon, or 0 without one, as handlers have changed it.
---@param strike Strike
---@return number pounds
function weight.of(strike)
  strike:set("weight", strike.weapon and strike.weapon.params.weight or 0)
  return math.max(0, strike:get("weight"))
end

---The strike's Strength, held to one point either way for each whole pound.
---@param strike Strike
---@return number
function weight.usable_strength(strike)
  local cap = math.floor(weight.of(strike))
  return math.max(-cap, math.min(cap, strike:get("strength")))
end

return weight
