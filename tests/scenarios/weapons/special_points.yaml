name: An action that hits earns one SP however many it hits, up to three
ruleset: weapons
map: |
  .b
  Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [sweep]}]}
  b: dummy
  a: dummy
steps:
  - H: move east
  - expect: {H: {spear: {sp: 1}}}
  - H: move east
  - H: move east
  - H: move east
  - expect: {H: {spear: {sp: 3}}}
---
name: A blocked blow earns nothing, and nor does a reaction
ruleset: weapons
map: Ha
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]
    abilities: [riposte]
  a: {is: dummy, equip: [shield]}
steps:
  - H: move east
  - a: move west
  - expect: {a: {hp: 26}, H: {spear: {sp: 0}}}
---
name: A special spends three SP and earns none
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], sp: 3}]}
  a: dummy
steps:
  - H: special east
  - expect: {a: {hp: 26}, H: {spear: {sp: 0}, next_turn: 900}}
---
name: A special is refused for free without the points, a foe or a special
ruleset: weapons
map: |
  HaG.
  ..J.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], sp: 2}]}
  G: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], sp: 3}]}
  J: {is: fighter, stats: {strength: 10}, equip: [{is: mail_breaker, damage: 1d1, weight: 3, sp: 3}]}
  a: dummy
steps:
  - H: special east
    refused: needs 3 sp
  - G: special east
    refused: no foe
  - J: special northwest
    refused: no special
  - expect: {a: {hp: 30}, H: {next_turn: 0, spear: {sp: 2}}, G: {spear: {sp: 3}}}
---
name: A charged special waits to be asked for
ruleset: weapons
chance: always
map: Ha..
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [force, stun, pin, dismember], sp: 3}]
  a: dummy
steps:
  - H: move east
  - expect: {a: {at: [1, 0], lacks: [stunned, pinned, dismembered]}, H: {spear: {sp: 3}}}
---
name: Several specials go off together, for one cost, on the bumped foe alone
ruleset: weapons
map: |
  .b..
  Ha..
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [sweep], specials: [force, stun], sp: 3}]
  b: dummy
  a: dummy
steps:
  - H: special east
  - expect: {a: {at: [3, 1], has: stunned}, b: {at: [1, 0], hp: 26, lacks: stunned}, H: {spear: {sp: 0}}}
---
name: A special goes as far as the weapon does
ruleset: weapons
map: H...a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: shortbow, damage: 1d1, weight: 3, specials: [pin], sp: 3}]}
  a: dummy
steps:
  - H: special east
  - expect: {a: {hp: 26, has: pinned}}
---
name: A special goes no farther than the weapon does
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], sp: 3}]}
  a: dummy
steps:
  - H: special east
    refused: out of reach
---
name: Stowing a weapon keeps its SP, and dropping it clears them
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], sp: 2}, club]}
  a: dummy
steps:
  - H: swap
  - expect: {H: {has: club, spear: {sp: 2}}}
  - H: swap
  - H: drop
  - H: pick_up
  - expect: {H: {has: spear, spear: {sp: 0}}}
---
name: Ten turns out of combat clear the SP of every weapon carried
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}, {is: club, sp: 2}]}
  a: dummy
steps:
  - H: move east
  - advance: 9999t
  - expect: {H: {spear: {sp: 1}, club: {sp: 2}}}
  - advance: 1t
  - expect: {H: {spear: {sp: 0}, club: {sp: 0}}}
---
name: A foe uses its special once it has charged it
ruleset: weapons
map: Ha
actors:
  a: {is: dummy, stats: {strength: 10}, equip: [{is: mace, damage: 1d1, weight: 3}], brain: chaser}
  H: fighter
steps:
  - advance: 2699t
  # It hits at 0, 900 and 1800.
  - expect: {H: {lacks: stunned}, a: {mace: {sp: 3}}}
  - advance: 2t
  - expect: {H: {has: stunned}, a: {mace: {sp: 0}}}
---
name: A foe saves its special until a shield has blocked
ruleset: weapons
map: Ha
actors:
  a: {is: dummy, stats: {strength: 10}, equip: [{is: club, damage: 1d1, weight: 3, sp: 3}], brain: chaser}
  H: {is: fighter, equip: [shield]}
steps:
  - advance: 899t
  - expect: {log: the shield takes the blow, H: {hp: 30, lacks: stunned}, a: {club: {sp: 3}}}
  - advance: 2t
  - expect: {H: {hp: 26, has: stunned}, a: {club: {sp: 0}}}
---
name: A foe saves its kill shot for the wounded
ruleset: weapons
map: Ha
actors:
  a: {is: dummy, stats: {strength: 10}, equip: [{is: saber, damage: 1d1, weight: 3, sp: 3}], brain: chaser}
  H: fighter
steps:
  - advance: 100t
  - expect: {H: {hp: 26}, a: {saber: {sp: 3}}}
  - set: {H: {hp: 7}}
  - advance: 900t
  - expect: {H: {hp: 0}}
