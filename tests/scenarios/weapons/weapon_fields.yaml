# Unless a test says otherwise, a plain blow deals 1 + min(3, 10) = 4 and takes 900 ticks.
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
  H: {is: fighter, stats: {strength: 10}, equip: [{is: club, damage: 1d1, weight: 3, critical_status: bleeding, sp: 3}]}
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
---
name: A tag that two abilities give is resisted once
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 20, abilities: [fire_brand, fire_brand]}}
  a: {is: dummy, resists: {fire: 50%}}
steps:
  - H: move east
  - expect: {a: {hp: 20}} # 30 - 20 × 50%
