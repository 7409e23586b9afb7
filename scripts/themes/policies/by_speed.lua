-- The weapon's interval over the attacker's speed, and then any reload.
return {
  ---@param action Action
  apply = function(_, action)
    local actor, weapon = action.actor, action.weapon
    if weapon then
      local reload = weapon.params.reload / actor:stat("reload_speed")
      action:set("recovery", weapon.params.interval / actor:stat("attack_speed") + reload)
    end
  end,
}
