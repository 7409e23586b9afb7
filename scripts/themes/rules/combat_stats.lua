-- Carries an actor's derived stats into the attack pipeline, so that whatever changes them needs only `modifiers`.
return {
  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    local actor = self.owner
    strike:add("crit_chance", actor:stat("crit_bonus"))
    strike:add("crit_multiplier", actor:stat("crit_damage"))
    strike:add("penetration", actor:stat("penetration") + (strike.weapon and strike.weapon.params.penetration or 0))
    strike:percent("damage", actor:stat("damage_bonus"), "bonus")
    strike:multiply("damage", 1 + actor:stat("versatility"))
  end,

  ---@param self Entity
  ---@param hurt Damage
  on_incoming = function(self, hurt)
    hurt:multiply("amount", 1 - self.owner:stat("damage_reduction"))
  end,

  ---For whoever shoots at it.
  ---@param self Entity
  on_moved = function(self)
    self.owner.state.moved_at = pell.now()
  end,
}
