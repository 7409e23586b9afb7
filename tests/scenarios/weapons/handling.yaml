# Unless a test says otherwise, a plain blow deals 1 + min(3, 10) = 4 and takes 900 ticks.
name: A shield blocks one attack, and is ready again after three turns
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, equip: [spear, shield]}
  a: {is: dummy, stats: {strength: 10}, equip: [{is: club, damage: 1d1, weight: 4}]}
steps:
  - a: move west
  - expect: {H: {hp: 30}}
  - a: move west
  - a: move west
  # The blows at 1000 and 2000 deal 5 each.
  - expect: {H: {hp: 20}}
  - a: move west
  - expect: {tick: 3000, H: {hp: 20}}
---
name: A shield needs a free hand
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, grip: 2, equip: [spear, shield]}
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]}
steps:
  - a: move west
  - expect: {H: {hp: 26}}
  - H: grip
  - a: move west
  - expect: {H: {hp: 26}}
---
name: A weapon two sizes larger than its target glances
ruleset: weapons
map: aHb
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], size: large}]}
  a: {is: dummy, size: small}
  b: dummy
steps:
  - H: move west
  - H: move east
  - expect: {a: {hp: 27}, b: {hp: 26}}
---
name: A small weapon does not glance off a large foe
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], size: tiny}]}
  a: {is: dummy, size: huge}
steps:
  - H: move east
  - expect: {a: {hp: 26}}
---
name: With `misses`, a glancing blow misses or lands in full
ruleset: {is: weapons, handling: [{is: glancing, misses: true}]}
rolls: {glance: [true, false]}
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], size: large}]}
  a: {is: dummy, size: small}
steps:
  - H: move east
  - expect: {a: {hp: 30}}
  - H: move east
  - expect: {a: {hp: 26}}
---
name: Walls in a long-hafted weapon's arc cost it a quarter, once
ruleset: weapons
map: |
  ####
  .Ha.
  ####
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: halberd, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 27}}
---
name: A wall outside the arc costs nothing
ruleset: weapons
map: |
  ##.
  #Ha
  ##.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: halberd, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}}
---
name: A wall does not hinder a weapon without a long haft
ruleset: weapons
map: |
  ####
  .Ha.
  ####
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: longsword, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}}
---
name: A thrust down a corridor is not hindered
ruleset: weapons
map: |
  #####
  #Hab#
  #####
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: partisan, damage: 1d1, weight: 3}]}
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 26}}
---
name: Each tier of quality adds 10% damage and durability, and takes 5% off recovery
ruleset: weapons
map: HaG
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 6d1, weight: 4, quality: 3}]}
  G: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 6d1, weight: 4, quality: -1}]}
  a: dummy
steps:
  - H: move east
  # From 10 damage, 1000 ticks and 800 durability.
  - expect: {a: {hp: 17}, H: {next_turn: 850, spear: {max_durability: 1040}}}
  - G: move west
  - expect: {a: {hp: 8}, G: {next_turn: 1050, spear: {max_durability: 720}}}
---
name: A hit costs one durability, and one more for each ten damage
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3}]}
  a: dummy
steps:
  - H: move east
  # 200 × 3, less 2 for a lunge of 12.
  - expect: {H: {spear: {durability: 598}}}
  - H: move east
  - expect: {H: {spear: {durability: 597}}}
---
name: A blocked blow costs no durability
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]}
  a: {is: dummy, equip: [shield]}
steps:
  - H: move east
  - expect: {H: {spear: {durability: 600}}}
---
name: A warning comes at a fifth of full durability
ruleset: weapons
map: Ha
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], stats: {durability: 122}}]
  a: dummy
steps:
  - H: move east
  - expect: {not_log: close to breaking}
  - H: move east
  - expect: {log: close to breaking}
---
name: A weapon breaks after its action, and the next one comes to hand
ruleset: weapons
map: |
  .b
  Ha
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [sweep], stats: {durability: 1}}, club]
  b: dummy
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 26}, H: {lacks: spear, has: club, next_turn: 900}, log: Spear breaks}
---
name: A natural weapon never wears, and nor does a weightless one
ruleset: weapons
map: HaG
actors:
  H: {is: fighter, unarmed: {is: fists, weight: 1}}
  G: {is: fighter, equip: [{is: spear, weight: 0}]}
  a: dummy
steps:
  - H: move east
  - G: move west
  - expect: {H: {fists: {durability: 200}}, G: {has: spear}}
---
name: Without critical hits, the effect lands on the stunned and the unaware
ruleset: weapons
map: |
  aHb
  .c.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [stiletto]}
  a: {is: dummy, statuses: [stunned]}
  b: {is: dummy, statuses: [asleep]}
  c: dummy
steps:
  - H: move east
  - H: move west
  - H: move south
  - expect: {a: {has: bleeding}, b: {has: bleeding}, c: {lacks: bleeding}}
---
name: The blow that stuns does not have the critical effect too
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: club, damage: 1d1, weight: 3, critical: bleeding, sp: 3}]}
  a: dummy
steps:
  - H: special east
  - expect: {a: {has: stunned, lacks: bleeding}}
---
name: With critical hits, the effect lands on those alone
ruleset: {is: weapons, crit: chance}
rolls: {crit: [false, true]}
map: aHb
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [stiletto]}
  a: {is: dummy, statuses: [stunned]}
  b: dummy
steps:
  - H: move west
  - H: move east
  - expect: {a: {lacks: bleeding}, b: {has: bleeding}}
---
name: A weapon's `to_hit` counts under an opposed roll
ruleset: {is: weapons, hit: opposed}
dice: max
map: HaG
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]}
  G: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], to_hit: 1}]}
  a: dummy
steps:
  - H: move east
  # Both sides roll 20, and a tie misses.
  - expect: {a: {hp: 30}}
  - G: move west
  - expect: {a: {hp: 26}}
---
name: An axe fells what is wooden, in the time of an attack
ruleset: weapons
map: "#H+"
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: hand_axe, damage: 1d1, weight: 3}]}
steps:
  - H: move west
    refused: in the way
  - H: move east
  - expect: {H: {at: [1, 0], next_turn: 900, hand_axe: {sp: 0}}}
  - H: move east
  - expect: {H: {at: [2, 0]}}
---
name: A sword fells nothing
ruleset: weapons
map: "H+"
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [arming_sword]}
steps:
  - H: move east
    refused: Barricade is in the way
---
name: A weapon that is picked up comes to hand, and a swap brings back the other
ruleset: weapons
map: Hm.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [spear]}
  m: mace
  a: dummy
steps:
  - H: move east
  - H: pick_up
  - expect: {H: {has: stun, lacks: lunge}}
  - H: swap
  - expect: {H: {has: lunge, lacks: stun}}
