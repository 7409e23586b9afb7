name: The tactician kills from afar when it can
ruleset: arts
map: H....a
actors:
  H: {is: pupil, brain: tactician, abilities: [doom]}
  a: brute
steps:
  - advance: 1t
  - expect: {outcome: player, H: {hp: 30}}
---
name: The tactician takes the stronger of two attacks
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [poke, smite]}
  a: brute
steps:
  - advance: 1t
  - expect: {log: with Smite, a: {hp: 22}} # 40 - 3 × 6
---
name: The tactician heals itself when it is badly hurt
ruleset: arts
map: H....a
actors:
  H: {is: pupil, brain: tactician, abilities: [mend], stats: {hp: 5}}
  a: brute
steps:
  - advance: 1t
  - expect: {H: {hp: 20}, a: {hp: 40}} # 5 + 15
---
name: The tactician heals a hurt ally, and not a hurt foe
ruleset: arts
map: wH....a
actors:
  H: {is: pupil, brain: tactician, abilities: [mend]}
  w: {is: wolf, stats: {max_hp: 20, hp: 1}}
  a: {is: brute, stats: {hp: 20}}
steps:
  - advance: 1t
  - expect: {w: {hp: 16}, a: {hp: 20}} # 1 + 15
---
name: The tactician does not heal when nobody is hurt
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [mend]}
  a: brute
steps:
  - advance: 1t
  - expect: {H: {mend: {timers: {cooldown: null}}}, a: {hp: 34}} # 40 - 6
---
name: The tactician takes a buff before the fight
ruleset: arts
map: H..a
actors:
  H: {is: pupil, brain: tactician, abilities: [rage]}
  a: brute
steps:
  - advance: 2s
  - expect: {H: {has: raging}}
---
name: The tactician poisons the foe, and not itself
ruleset: arts
map: H..a
actors:
  H: {is: pupil, brain: tactician, abilities: [venom]}
  a: brute
steps:
  - advance: 2s
  - expect: {a: {has: envenomed}, H: {lacks: envenomed}}
---
name: The tactician summons help
ruleset: arts
map: |
  .....
  .H..a
  .....
actors:
  H: {is: pupil, brain: tactician, abilities: [call_wolf]}
  a: brute
steps:
  - advance: 2s
  - expect: {count: {wolf: 1}}
---
name: The tactician aims a burst where it catches both foes
ruleset: arts
map: |
  .....a
  H.....
  .....a
actors:
  H: {is: pupil, brain: tactician, abilities: [fireball]}
  a: brute
steps:
  - advance: 1t
  - expect: {a: {hp: 28}, a2: {hp: 28}, H: {hp: 30}} # 40 - 12
---
name: The tactician aims a burst past an adjacent foe, to spare itself
ruleset: arts
map: Ha..
actors:
  H: {is: pupil, brain: tactician, abilities: [fireball]}
  a: {is: dummy, stats: {max_hp: 40}}
steps:
  - advance: 1t
  - expect: {a: {hp: 28}, H: {hp: 30}}
---
name: The tactician chooses the best option
ruleset: arts
map: H....a
actors:
  H: {is: pupil, brain: tactician, abilities: [invoke]}
  a: brute
steps:
  - advance: 1t
  - expect: {a: {hp: 31}} # 40 - 9
---
name: The tactician holds an action that gains by it
ruleset: arts
map: H.......a
actors:
  H: {is: pupil, brain: tactician, abilities: [draw_bow]}
  a: brute
steps:
  - advance: 5500t
  - expect: {a: {hp: {max: 30}}, H: {hp: 30}}
---
name: The tactician leaves alone what would hurt it
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [bleed_out, aid_foe, reckless, poke], stats: {max_hp: 300}}
  a: {is: brute, stats: {max_hp: 400}}
steps:
  - advance: 2500t
  - expect: {not_log: [Bleed Out, Aid Foe, Reckless, Poke], a: {hp: 382}} # 400 - 3 × 6
---
name: The tactician takes a good gamble, though the real roll will fail
ruleset: arts
rolls: {gamble: [false]}
map: H....a
actors:
  H: {is: pupil, brain: tactician, abilities: [gamble]}
  a: brute
steps:
  - advance: 1t
  - expect: {log: gambles, outcome: enemy}
---
name: The tactician refuses a bad gamble, though the real roll would succeed
ruleset: arts
rolls: {gamble: [true]}
map: H....a
actors:
  H: {is: pupil, brain: tactician, abilities: [{is: gamble, chance: 1%}]}
  a: brute
steps:
  - advance: 2s
  - expect: {not_log: gambles, outcome: null}
---
name: The tactician plays a foe as well as a hero
ruleset: arts
map: H....a
actors: {H: pupil, a: {is: brute, brain: tactician, abilities: [doom]}}
steps:
  - advance: 1t
  - expect: {outcome: enemy}
---
name: The tactician leaves an action that is tagged by_hand to a person
ruleset: arts
with: {doom.tags+: [by_hand]}
map: H....a
actors: {H: {is: pupil, brain: tactician, abilities: [doom]}, a: brute}
steps:
  - advance: 1t
  - expect: {outcome: null, H: {at: [1, 0]}}
---
name: The tactician saves a heal while its wound is only a scratch
ruleset: arts
map: H....a
actors:
  H: {is: pupil, brain: tactician, abilities: [mend], stats: {hp: 25}}
  a: brute
steps:
  - advance: 1t
  - expect: {H: {hp: 25}}
---
name: The tactician aims a burst that comes later where it will do good
ruleset: arts
map: Ha..
actors:
  H: {is: pupil, brain: tactician, abilities: [{is: fireball, amount: 25, fuse: 1500}]}
  a: {is: dummy, stats: {max_hp: 90}}
steps:
  - advance: 1600t
  - expect: {a: {hp: {max: 65}}, H: {hp: 30}} # 90 - 25, and perhaps a punch
---
name: The tactician finds the one good buff among many abilities, with no credit to spare
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [bleed_out, aid_foe, poke, mend, rage], stats: {max_hp: 300}}
  a: {is: brute, stats: {max_hp: 400}}
steps:
  - advance: 1t
  - expect: {H: {has: raging, hp: 292}, a: {lacks: raging}} # 300 - 8
---
name: The tactician passes over a buff that ends before its next blow
ruleset: arts
dice: max
with: {raging.duration: 500t}
map: Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [bleed_out, aid_foe, poke, mend, rage], stats: {max_hp: 300}}
  a: {is: brute, stats: {max_hp: 400}}
steps:
  - advance: 1t
  - expect: {H: {lacks: raging}, a: {hp: 394}} # 400 - 6
---
name: The tactician does not dash away from plain blows in a fight that it is winning
ruleset: arts
dice: max
map: ...Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [dash], stats: {max_hp: 300}}
  a: brute
steps:
  - advance: 3500t
  - expect: {H: {at: [3, 0]}, a: {hp: 16}} # 40 - 4 × 6
---
name: The tactician uses a good attack while a poison is hurting it more than that
ruleset: arts
dice: max
map: Ha
actors:
  H:
    is: pupil
    brain: tactician
    abilities: [{is: smite, cooldown: 0s}]
    statuses: [{is: envenomed, amount: 40}]
    stats: {max_hp: 400}
  a: {is: brute, stats: {max_hp: 400}}
steps:
  - advance: 4500t
  - expect: {a: {hp: 310}} # 400 - 5 × 18
---
name: The tactician sees a finishing blow as soon as it would work
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [finish], stats: {max_hp: 400}}
  a: {is: brute, stats: {max_hp: 180}}
steps:
  # 18 blows leave 72 of 180 health, the first figure under 41%.
  - advance: 17500t
  - expect: {a: {hp: 72}}
  - advance: 1s
  - expect: {outcome: player}
---
name: The tactician thinks again of a burst when a crowd gathers, with no credit to spare
ruleset: arts
dice: max
map: |
  ......
  aH....
  ......
actors:
  H:
    is: pupil
    brain: {is: tactician, steps: 0.01}
    abilities: [fireball]
    unarmed: {is: fists, damage: 20}
    stats: {max_hp: 400}
  a: {is: dummy, stats: {max_hp: 400}}
steps:
  - advance: 2500t
  - expect: {a: {hp: 340}} # 400 - 3 × 20, as a burst of 12 is less than a blow
  - lua: for y = 0, 2 do pell.spawn({ is = "dummy", stats = { max_hp = 12 } }, pell.cell(3, y)) end
  - advance: 1s
  - expect: {a: {hp: 340}, H: {hp: 400, fireball: {timers: {cooldown: 2500t}}}}
