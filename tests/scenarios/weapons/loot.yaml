# Unless a test says otherwise, a plain blow deals 1 + min(3, 10) = 4.
name: An element's damage is resisted, and an immune target escapes its effect too
ruleset: weapons
map: |
  aHb
  .cd
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], abilities: [fire_brand]}]
  a: {is: dummy, resists: {fire: 50%}}
  b: {is: dummy, resists: {fire: 100%}}
  c: {is: dummy, resists: {fire: -50%}}
  d: {is: dummy, resists: {frost: 100%}}
steps:
  - H: move west
  - expect: {a: {hp: 28, has: burning}}
  - H: move east
  - expect: {b: {hp: 30, lacks: burning}}
  - H: move south
  - expect: {c: {hp: 24}}
  - H: move southeast
  - advance: 5turns
  # 4, and two turns of burning for 2.
  - expect: {d: {hp: 22}}
---
name: Frost slows, venom poisons and acid eats armour
ruleset: weapons
map: Ha
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], abilities: [frost_brand, venom_brand, acid_brand]}]
  a: {is: dummy, stats: {armor: 3}}
steps:
  - H: move east
  - expect: {a: {hp: 29, step_time: 1500t, armor: 1, has: poisoned}}
---
name: A skeleton does not bleed
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [hand_axe]}
  a: skeleton
steps:
  - H: move east
  - expect: {a: {lacks: bleeding}}
---
name: A cursed item cannot be dropped, in hand or stowed
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, abilities: [curse]}, club]}
  a: dummy
steps:
  - H: drop
    refused: cursed
  - H: swap
  - H: drop spear
    refused: cursed
  - H: drop club
---
name: Each curse has its drawback
ruleset: weapons
map: bHa
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], abilities: [leaden, thirsting, brittle]}]
  a: {is: dummy, stats: {hp: 1}}
  b: dummy
steps:
  - expect: {H: {step_time: 1250t, spear: {durability: 60}}}
  - H: move west
  - expect: {H: {hp: 30}}
  - H: move east
  - expect: {H: {hp: 28}}
---
name: Two pieces of one set give one more SP, for as long as both are in use
ruleset: weapons
map: H.a
actors:
  H:
    is: fighter
    equip:
      - {is: greatsword, abilities: [{is: set_piece, set: Aldric}]}
      - {is: plate, abilities: [{is: set_piece, set: Aldric}]}
  a: dummy
steps:
  - expect: {H: {armor: 2, greatsword: {max_sp: 4}}}
  - H: drop plate
  - expect: {H: {armor: 0, greatsword: {max_sp: 3}}}
  - H: pick_up
  - expect: {H: {greatsword: {max_sp: 4}}}
---
name: Pieces of different sets give nothing
ruleset: weapons
map: H.a
actors:
  H:
    is: fighter
    equip:
      - {is: greatsword, abilities: [{is: set_piece, set: Aldric}]}
      - {is: plate, abilities: [{is: set_piece, set: Brenna}]}
  a: dummy
steps:
  - expect: {H: {greatsword: {max_sp: 3}}}
---
name: With no affix, a rolled item is a plain weapon, and comes to hand for free
ruleset: weapons
chance: never
rolls: {loot: [1]}
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [club]}
  a: dummy
steps:
  - H: use roll_loot
  - expect: {H: {has: arming_sword, lacks: club, next_turn: 0}, log: finds Arming Sword.}
---
name: Every word of a rolled item's name stands for a rule
ruleset: weapons
# The first weapon; no set; then the first affix of each other table.
rolls: {loot: [1, false, true, 1, true, 1, true, 1, true, 1, true, 1]}
map: H.a
actors:
  H: fighter
  a: dummy
steps:
  - H: use roll_loot
  - expect: {log: Cursed Leaden Crude Flaming Black Knight Arming Sword of Undead Slaying}
  - expect: {H: {has: [curse, leaden, fire_brand, force, slaying, slash], arming_sword: {params: {quality: -1}}}}
---
name: A White Knight weapon fends
ruleset: weapons
rolls: {loot: [1, false, false, false, false, true, 2, false]}
map: H.a
actors:
  H: fighter
  a: dummy
steps:
  - H: use roll_loot
  - a: move west
  - expect: {a: {at: [2, 0]}, log: White Knight Arming Sword}
---
name: A hero's greatsword and plate are rolled as a set
ruleset: weapons
rolls: {loot: [1, true, 1, 1, false, false, false, false, false]}
map: H.a
actors:
  H: fighter
  a: dummy
steps:
  - H: use roll_loot
  - rolls: {loot: [1, true, 1, 2, false, false, false, false, false]}
  - H: use roll_loot
  - expect: {log: [Aldric's Greatsword, Aldric's Plate], H: {greatsword: {max_sp: 4}}}
