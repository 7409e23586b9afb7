pack:
  weapons:
    description: A roguelike weapon system. Each weapon moves and strikes in its own way, and charges a special.
    requires: [core]

ruleset:
  weapons:
    description: Turn by turn. Blows always land; where you stand and what you hold decide the fight.
    time: waits
    hit: always
    crit: none
    base_damage: dice_and_weight
    armor: flat
    recovery: by_weight

kind:
  moveset:
    description: A way of attacking that a weapon adds to the plain bump.
    extends: ability
  special:
    description: A trick that is paid for in special points. One tagged `bump` is used with Ctrl and a direction.
    extends: ability
    defaults: {cost: 3}
  core.weapon:
    fields:
      movesets: {type: list of moveset, attach: true}
      specials: {type: list of special, attach: true}
      sp: {type: integer, min: 0, default: 0, description: The special points that it starts with.}
