format: 1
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
    # These two would touch other packs' weapons as well, so a ruleset that mixes packs has to ask for them.
    handling+: [durability, weapon_card]
