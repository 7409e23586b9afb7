stat:
  hp: {of: actor, pool: true, base: max_hp, min: 0, max: max_hp, description: Health. At 0 the actor dies.}
  max_hp: {of: actor, base: 30, min: 1}
  armor: {of: actor, min: 0, description: What the armour policy takes off damage.}
  strength: {of: actor, description: Each ruleset gives it its own effects.}
  dexterity: {of: actor, description: Each ruleset gives it its own effects.}
  step_time: {of: actor, unit: duration, base: 1turn, min: 1t, description: How long a step takes.}
  perception: {of: actor, description: 'While it is asleep or unwary, how soon it notices a foe.'}
  stealth: {of: actor, description: How long it goes unnoticed by the asleep and the unwary.}
  melee: {of: actor, description: Skill at arms. It adds to attack in an opposed hit roll.}
  evasion: {of: actor, description: Skill at not being hit. It is the other side of an opposed hit roll.}
  initiative: {of: actor, yields: true, description: 'In rounds, it adds to the roll for who goes first.'}
  action_points: {of: actor, base: 1, min: 0, yields: true, description: 'In rounds, what it has for actions each turn.'}
  movement: {of: actor, base: 5, min: 0, max: 100, yields: true, description: 'In rounds, the steps that it has each turn.'}
  reactions: {of: actor, base: 1, min: 0, yields: true, description: 'In rounds, how often it can react between turns.'}
  vision: {of: actor, base: 8, min: 0, max: 40, yields: true, description: 'Under fog, how many cells it sees.'}
