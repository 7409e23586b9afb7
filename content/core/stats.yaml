stat:
  hp: {of: actor, pool: true, base: max_hp, min: 0, max: max_hp, description: Health. At 0 the actor dies.}
  max_hp: {of: actor, base: 30, min: 1}
  armor: {of: actor, min: 0, description: What the armour policy takes off damage.}
  strength: {of: actor, description: Each ruleset gives it its own effects.}
  dexterity: {of: actor, description: Each ruleset gives it its own effects.}
  step_time: {of: actor, unit: duration, base: 1turn, min: 1t, description: How long a step takes.}
