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
name: The caster answers a crowd with Nova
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
  - advance: 1t
  - expect: {a: {hp: 800}, e: {hp: 800}}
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
name: The caster charges at a safe distance, and lets go before it burns
ruleset: themes
chance: never
map: H...a
actors:
  H: {is: fighter, theme: energy, brain: by_theme, stats: {energy: 45}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - advance: 3s
  - expect: {a: {hp: 940}, H: {hp: 100}}
---
name: The caster walks up to a lone foe that a charged Surge would kill
ruleset: themes
chance: never
map: H.a
actors:
  H: {is: fighter, theme: energy, brain: by_theme}
  a: {is: dummy, stats: {max_hp: 900}}
steps:
  # A step of 0.5s and a charge of 3s, and then 300 × 3.
  - advance: 3499t
  - expect: {a: {hp: 900}, H: {at: [1, 0]}}
  - advance: 2t
  - expect: {a: {hp: 0}, H: {hp: 100, energy: 0}}
---
name: The caster charges no Surge that its foe would survive
ruleset: themes
chance: never
map: H.a
actors:
  H: {is: fighter, theme: energy, brain: by_theme}
  a: {is: dummy, stats: {max_hp: 901}}
steps:
  - advance: 1t
  - expect: {H: {at: [0, 0], energy: 20}} # a Nova, the most damage for its cost
---
name: The caster charges no Surge while a second foe is about
ruleset: themes
chance: never
map: H.a......b
actors:
  H: {is: fighter, theme: energy, brain: by_theme}
  a: {is: dummy, stats: {max_hp: 900}}
  b: dummy
steps:
  - advance: 1t
  - expect: {H: {at: [0, 0], energy: 20}} # a Nova, the most damage for its cost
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
