name: Focus adds 5 energy and 0.5 a second a point, and raising it refills nothing
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {focus: 10}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {energy: 150, max_energy: 150}}
  - H: use nova
  - advance: 1s
  - expect: {H: {energy: 80}}
  - set: {H: {focus: 20}}
  - expect: {H: {energy: 80, max_energy: 200}}
---
name: Focus adds 0.5% a point to an Armed fighter's weapon and armour
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [axe], stats: {focus: 100, armor: 4}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - a: attack H
  - expect: {a: {hp: 955}, H: {hp: 96}} # 30 × 1.5, and 10 - 6
---
name: Endurance adds 0.5s a point to the combo window, and Focus 0.5% of the whole
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {endurance: 4, focus: 100, unarmed_mastery: 10}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {combo_window: 6.75s}} # (2 + 2 + 0.5) × 1.5
  - H: attack a
  - advance: 6749t
  - H: attack a
  - expect: {a: {hp: 979}}
---
name: Focus adds 1% training speed a point
ruleset: themes
chance: never
map: H.
actors:
  H: {is: fighter, stats: {focus: 25}}
steps:
  - expect: {H: {training_speed: 125%}}
---
name: Endurance takes 1% a point off a spell's cooldown
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {endurance: 25, energy_mastery: 20}}
  a: {is: dummy, theme: energy}
steps:
  - H: use siphon a
  - expect: {H: {siphon: {timers: {cooldown: 6s}}}}
---
name: Endurance shortens the overheat stall
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {endurance: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use surge a
  - advance: 3s
  - expect: {H: {energy: 5}} # 3s / 1.5, then a second
---
name: Endurance takes 1% a point off damage to an Armed fighter, after armour and up to 40%
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [axe], stats: {endurance: 25, armor: 5}}
  a: {is: dummy, equip: [hammer]}
steps:
  - a: attack H
  - expect: {H: {hp: 95}} # 125 - (45 - 5) × 0.75
  - set: {H: {endurance: 100}}
  - a: attack H
  - expect: {H: {hp: 71}} # 95 - 40 × 0.6
---
name: The other curve for damage reduction is x / (1 + x)
ruleset: themes
chance: never
map: H.
actors:
  H: {is: fighter, theme: {is: armed, effects: [{is: endurance_armed, diminishing: true}]}, stats: {endurance: 25}}
steps:
  - expect: {H: {damage_reduction: 20%}}
---
name: Endurance reduces neither damage nor cooldowns in Unarmed
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {endurance: 50, unarmed_mastery: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - a: attack H
  - H: use flurry
  - expect: {H: {hp: 140, flurry: {timers: {cooldown: 30s}}}}
---
name: Endurance speeds the reload by 1% a point, and not the draw
ruleset: themes
chance: never
map: H....a
actors:
  H: {is: fighter, theme: ranged, stats: {endurance: 100}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {H: {next_turn: 700}} # 0.2s + 1s / 2
---
name: Endurance adds 1 health and 1% stamina regeneration a point, and sprinting spends stamina
ruleset: themes
chance: never
map: H....
actors:
  H: {is: fighter, abilities: [sprint], stats: {endurance: 50}}
steps:
  - expect: {H: {hp: 150}}
  - H: sprint east
  - expect: {H: {at: [2, 0], stamina: 75}}
  - advance: 1s
  - expect: {H: {stamina: 90}}
  - set: {H: {stamina: 24}}
  - H: sprint east
    refused: stamina

---
name: Focus adds to what Strength gives an Armed fighter, and does not multiply it
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [axe], stats: {strength: 50, focus: 100}}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 25}} # 30 × (1 + 1 + 0.5)
