-- A weapon's bonus to hit. Only a hit policy that rolls an attack reads it.
return {
  ---@param strike Strike
  on_any_strike = function(_, strike)
    if strike.weapon and strike.weapon.params.to_hit ~= 0 then
      strike:add("attack", strike.weapon.params.to_hit)
    end
  end,
}
