name: Each accepted command and each change of cell is an event, and a refused command is none
ruleset: table
map: H..#
actors: {H: {is: fighter, abilities: [nosy]}}
steps:
  - lua: H:find("nosy").state.placed = nil
  - H: move east
  - H: wait
  - place: {H: [2, 0]}
  - H: move east
    refused: true
  - spawn: {c: {is: dummy, at: [0, 0]}}
  - expect: {H: {nosy: {state: {commands: 2, finished: 2, placed: 2, newest: c}}}}
---
name: A clone has the overrides and base stats, and none of the wounds or statuses
ruleset: table
map: H.a
actors: {H: fighter, a: {is: dummy, name: Twin, equip: [bow], stats: {max_hp: 12}}}
steps:
  - set: {a: {hp: 3}}
  - attach: {a: [poisoned]}
  - lua: a:clone(pell.cell(1, 0))
  - expect: {"@1:0": {hp: 12, has: bow, lacks: poisoned, params: {name: Twin}}, a: {hp: 3}}
---
name: A suspended actor takes no turn and hears nothing, and then goes on where it stopped
ruleset: table
dice: max
map: Ha
actors: {H: fighter, a: {is: hunter, abilities: [counter]}}
steps:
  - advance: 0.25turns
  - lua: a:set_suspended(true)
  - H: attack a
  - advance: 5turns
  - save
  - expect: {H: {hp: 28}}
  - lua: a:set_suspended(false)
  - expect: {a: {next_turn: 6turns}}
---
name: A swap is refused whole if one cannot move or does not fit
ruleset: table
map: |
  HO.G
  #...
actors: {H: fighter, O: ogre, G: {is: fighter, statuses: [pinned]}}
steps:
  - lua: local swap = require("core.movement").swap; assert(not swap(H, O) and not swap(G, H))
  - expect: {H: {at: [0, 0]}, O: {at: [1, 0]}, G: {at: [3, 0]}}
---
name: A push that nothing stops reports nothing
ruleset: table
map: Ha..
actors: {H: fighter, a: dummy}
steps:
  - lua: local cells, obstacle = require("core.movement").push(a, pell.cell(1, 0), 2); assert(cells == 2 and not obstacle)
  - expect: {a: {at: [3, 0]}}
