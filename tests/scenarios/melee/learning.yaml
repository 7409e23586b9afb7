name: Learning works at once, out of turn and for no time
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 1}}
  a: dummy
steps:
  - H: wait
  - H: learn power
  - expect: {tick: 0, H: {has: power, next_turn: 1000}}
  - H: attack a
  - expect: {a: {hp: 18}} # 2d6
  - H: unlearn power
  - H: attack a
  - expect: {a: {hp: 8}, H: {lacks: power}}
---
name: A refusal names everything that is missing
ruleset: melee
dice: max
map: H
actors:
  H: {is: fighter, abilities: [finesse], stats: {melee: 4}}
steps:
  - H: learn controlled_fury
    refused: Controlled Fury needs melee 9 (it has 4), and Polearm Mastery, and Follow-Through
  - expect: {H: {lacks: controlled_fury}}
---
name: Any one of an `any` list will do
ruleset: melee
dice: max
map: HF
actors:
  H: {is: fighter, stats: {melee: 20}}
  F: {is: fighter, abilities: [finesse], stats: {melee: 20}}
steps:
  - H: learn follow_through
    refused: needs Power or Finesse
  - H: learn power
  - H: learn follow_through
  - F: learn follow_through
  - expect: {H: {has: follow_through}, F: {has: follow_through}}
---
name: Each ability opens at its level and not before
ruleset: melee
dice: max
map: H
actors:
  H: fighter
steps:
  - set: {H: {melee: 0}}
  - H: learn power
    refused: needs melee 1
  - set: {H: {melee: 1}}
  - H: learn power
  - set: {H: {melee: 1}}
  - H: learn finesse
    refused: needs melee 2
  - set: {H: {melee: 2}}
  - H: learn finesse
  - set: {H: {melee: 2}}
  - H: learn knock_back
    refused: needs melee 3
  - set: {H: {melee: 3}}
  - H: learn knock_back
  - set: {H: {evasion: 2}}
  - H: learn blocking
    refused: needs evasion 3
  - set: {H: {evasion: 3}}
  - H: learn blocking
  - set: {H: {melee: 3}}
  - H: learn polearm_mastery
    refused: needs melee 4
  - set: {H: {melee: 4}}
  - H: learn polearm_mastery
  - set: {H: {melee: 4}}
  - H: learn charge
    refused: needs melee 5
  - set: {H: {melee: 5}}
  - H: learn charge
  - set: {H: {melee: 5}}
  - H: learn follow_through
    refused: needs melee 6
  - set: {H: {melee: 6}}
  - H: learn follow_through
  - set: {H: {melee: 6}}
  - H: learn opening_strike
    refused: needs melee 7
  - set: {H: {melee: 7}}
  - H: learn opening_strike
  - set: {H: {stealth: 6}}
  - H: learn opportunist
    refused: needs stealth 7
  - set: {H: {stealth: 7}}
  - H: learn opportunist
  - set: {H: {melee: 7}}
  - H: learn subtlety
    refused: needs melee 8
  - set: {H: {melee: 8}}
  - H: learn subtlety
  - set: {H: {melee: 8}}
  - H: learn controlled_fury
    refused: needs melee 9
  - set: {H: {melee: 9}}
  - H: learn controlled_fury
  - set: {H: {melee: 9}}
  - H: learn zone_of_control
    refused: needs melee 10
  - set: {H: {melee: 10}}
  - H: learn zone_of_control
  - set: {H: {melee: 10}}
  - H: learn mighty_blow
    refused: needs melee 11
  - set: {H: {melee: 11}}
  - H: learn mighty_blow
  - set: {H: {melee: 11}}
  - H: learn defensive_stance
    refused: needs melee 12
  - set: {H: {melee: 12}}
  - H: learn defensive_stance
  - set: {H: {melee: 12}}
  - H: learn swift_strikes
    refused: needs melee 13
  - set: {H: {melee: 13}}
  - H: learn swift_strikes
  - set: {H: {melee: 19}}
  - H: learn strength
    refused: needs melee 20
  - set: {H: {melee: 20}}
  - H: learn strength
  - expect: {H: {has: [controlled_fury, swift_strikes], strength: 1}}
---
name: Every one of an `all` list is needed
ruleset: melee
dice: max
map: H
actors:
  H: {is: fighter, stats: {melee: 20}}
steps:
  - H: learn opening_strike
    refused: needs Finesse
  - H: learn subtlety
    refused: needs Finesse
  - H: learn zone_of_control
    refused: needs Finesse, and Polearm Mastery
  - H: learn mighty_blow
    refused: needs Knock Back, and Charge
  - H: learn defensive_stance
    refused: needs Finesse, and Blocking
  - H: learn swift_strikes
    refused: needs Subtlety, and Opportunist
  - H: learn charge
  - H: learn mighty_blow
    refused: needs Knock Back
---
name: Nothing is learned twice, or unlearned before it is known
ruleset: melee
dice: max
map: H
actors:
  H: {is: fighter, abilities: [power], stats: {melee: 20}}
steps:
  - H: learn power
    refused: already knows
  - H: unlearn finesse
    refused: has not learned
---
name: A prerequisite cannot be unlearned while it is the only one
ruleset: melee
dice: max
map: H
actors:
  H: {is: fighter, abilities: [power, finesse, follow_through], stats: {melee: 20}}
steps:
  - H: unlearn power
  - H: unlearn finesse
    refused: needed for Follow-Through
  - H: unlearn follow_through
  - H: unlearn finesse
  - expect: {H: {lacks: [power, finesse, follow_through]}}
---
name: The removed abilities cannot be learned
ruleset: melee
dice: max
map: H
actors:
  H: {is: fighter, stats: {melee: 20}}
steps:
  - H: learn impale
    refused: unknown option
  - H: learn two_weapon_fighting
    refused: unknown option

---
name: Without stealth or evasion, no skill in melee leads to Swift Strikes or Defensive Stance
ruleset: melee
map: H
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 20, evasion: 2}}
steps:
  - H: learn finesse
  - H: learn subtlety
  - {H: learn blocking, refused: needs evasion 3} # the sword's parry does not count
  - {H: learn opportunist, refused: needs stealth 7}
  - {H: learn swift_strikes, refused: needs Opportunist}
  - {H: learn defensive_stance, refused: needs Blocking}
