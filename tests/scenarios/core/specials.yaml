name: Stun puts off the next turn by 1500 ticks and spends 3 SP
ruleset: weapons
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [{is: mace, sp: 3}]}
  a: dummy
steps:
  - H: special east
  - expect: {a: {hp: 24, has: stunned, next_turn: 1500t}, H: {mace: {sp: 0}}}
  - H: special east
    refused: needs 3 sp
