format: 1
pack:
  melee:
    description: A tree of melee abilities, on the combat rules of Sil-Q.
    requires: [core]

ruleset:
  melee:
    description: Turn by turn. Attack is rolled against evasion, a wide margin adds dice, and armour is rolled.
    time: waits
    hit: opposed
    crit: margin
    base_damage: sides
    armor: rolled
    recovery: as_step
    rules: [surrounding, bare_hands]

stat:
  constitution: {of: actor, description: How hard it is to knock back.}

tree:
  melee_tree:
    name: Melee abilities
    description: Click to learn or unlearn. Each takes a level in melee, but Blocking in evasion and Opportunist in stealth.
    every: actor
    skill: melee

rule:
  footwork:
    description: Notes whether the last action was a step or a wait, for the abilities that ask.
    every: actor
    script: rules/footwork.lua
  bare_hands:
    description: A punch deals {damage} with a side for every point of Strength, and counts as {weight} lb.
    script: rules/bare_hands.lua
    params: {damage: 1d1, weight: 4}
