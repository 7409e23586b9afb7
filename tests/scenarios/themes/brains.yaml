name: The brawler walks up and lands a whole chain
ruleset: themes
chance: never
map: H...a
actors:
  H: {is: fighter, theme: unarmed, brain: by_theme}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - advance: 3.5s
  - expect: {metrics: {finishers: 0}}
  - advance: 0.5s
  - expect: {metrics: {finishers: 1}} # three steps, a wait and five punches
---
name: The duelist draws the axe for an armoured foe
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [dagger, axe], brain: by_theme}
  a: {is: dummy, stats: {max_hp: 1000, armor: 20}}
steps:
  - advance: 1.2s
  - expect: {a: {hp: 980}} # 30 - 10
---
name: The duelist keeps a weapon that is good enough
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [sword, axe], brain: by_theme}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - advance: 1t
  - expect: {a: {hp: 982}}
---
name: The marksman backs into the optimal band, and loads Piercing for armour
ruleset: themes
with: {explosive.capacity: 0}
chance: never
map: ...H..a
actors:
  H: {is: fighter, theme: ranged, brain: by_theme, stats: {dexterity: 20}}
  a: {is: dummy, stats: {max_hp: 1000, armor: 20}}
steps:
  - advance: 1s
  - expect: {H: {at: [1, 0]}, a: {hp: 974}}
---
name: The marksman closes on a foe out of range, and loads Explosive for a crowd
ruleset: themes
chance: never
map: H........ab
actors:
  H: {is: fighter, theme: ranged, brain: by_theme, stats: {dexterity: 20}}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - advance: 0.5s
  - expect: {a: {hp: 955}, b: {hp: 978}}
---
name: The caster answers a crowd with a charged Nova
ruleset: themes
chance: never
map: |
  aHb
  cde
actors:
  H: {is: fighter, theme: energy, brain: by_theme}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
  c: {is: dummy, stats: {max_hp: 1000}}
  d: {is: dummy, stats: {max_hp: 1000}}
  e: {is: dummy, stats: {max_hp: 1000}}
steps:
  - advance: 3001t
  - expect: {a: {hp: 550}, e: {hp: 550}} # 150 × 3
---
name: The caster does not overheat without a kill
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, brain: by_theme}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - advance: 20s
  - expect: {not_log: overheats, a: {hp: {max: 700}}}
---
name: The caster walks up to a foe that stands off, charges a Blast in full, and lets go before it burns
ruleset: themes
chance: never
map: H...a
actors:
  H: {is: fighter, theme: energy, brain: by_theme}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - advance: 3999t # two steps of 0.5s, and a charge of 3s
  - expect: {a: {hp: 1000}}
  - advance: 2t
  - expect: {a: {hp: 730}, H: {hp: 100, at: [2, 0]}} # 90 × 3
---
name: The caster empties its pool into a Surge that ends the fight
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, brain: by_theme}
  a: {is: dummy, stats: {max_hp: 600}}
steps:
  - advance: 3001t
  - expect: {a: {has: dead}, H: {energy: 0}} # 200 × 3
---
name: The caster spends no Surge on a foe that would survive it
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, brain: by_theme}
  a: {is: dummy, stats: {max_hp: 601}}
steps:
  - advance: 3001t
  - expect: {a: {hp: {max: 600}}, not_log: Surge}
---
name: The caster stops charging once a charge has been broken
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, brain: by_theme}
  a: {is: ogre, stats: {armor: 0}}
steps:
  - advance: 1s
  - expect: {a: {hp: 910}} # a plain Blast
---
name: The brain follows a change of theme
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, brain: by_theme}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: choose_theme energy
  - expect: {H: {has: caster, lacks: brawler}}
---
name: The caster judges a spell that rolls dice by its mean
ruleset: themes
dice: max
chance: never
map: Ha
actors:
  H:
    is: fighter
    theme: {is: energy, abilities: [energy_pool, spellcasting, bolt, {is: blast, damage: 10d20}]}
    brain: by_theme
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - advance: 1t
  - expect: {a: {hp: 800}} # a mean of 105 for 30 energy beats Bolt's 20 for 10

---
name: The marksman spends no special arrow where a plain one kills
ruleset: themes
chance: never
map: H....a
actors:
  H: {is: fighter, theme: ranged, brain: by_theme, stats: {dexterity: 20}}
  a: {is: dummy, stats: {max_hp: 45}}
steps:
  - advance: 1t
  - expect: {a: {has: dead}, not_log: loads}

---
name: The marksman snipes while three plain shots would take longer
ruleset: themes
chance: never
map: H....a
actors:
  H: {is: fighter, theme: ranged, brain: by_theme, stats: {dexterity: 20, ranged_mastery: 50, endurance: 0}}
  a: {is: dummy, stats: {max_hp: 9000}}
steps:
  - advance: 7s
  - expect: {log: with Sniper Mode}
---
name: The marksman does not snipe once it reloads quickly
ruleset: themes
chance: never
map: H....a
actors:
  H: {is: fighter, theme: ranged, brain: by_theme, stats: {dexterity: 20, ranged_mastery: 50, endurance: 100}}
  a: {is: dummy, stats: {max_hp: 9000}}
steps:
  - advance: 7s
  - expect: {not_log: with Sniper Mode}

---
name: The caster steps out of a foe's Beam
ruleset: themes
chance: never
map: |
  .......
  H.....a
  .......
actors:
  a: {is: dummy, theme: energy}
  H: {is: fighter, theme: energy, brain: by_theme, statuses: [{is: stunned, duration: 0.1s}]}
steps:
  - a: use beam H
  - advance: 1s
  - expect: {H: {hp: 100}}
---
name: The tactician sprints out of a beam once it is hit
ruleset: themes
chance: never
map: |
  .........
  .........
  .........
  H.....a..
  .........
  .........
  .........
actors:
  H: {is: energy_challenger, brain: tactician}
  a: {is: energy_challenger, team: enemy}
steps:
  - advance: 1600t
  - expect: {H: {hp: 70}} # 100 - 30, from the first of three pulses by then
