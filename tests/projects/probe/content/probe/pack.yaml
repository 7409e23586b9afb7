pack:
  probe:
    description: Exercises each primitive of the engine from Lua, without `core`.

ruleset:
  probe: {}

kind:
  thing:
    fields:
      parts: {type: list of thing, attach: true}
      note: text

stat:
  might: {base: 10}
  reach: {base: 2 + might / 2, max: 12}
  tank: {base: might * 10}
  fuel: {pool: true, base: tank, min: 0, max: tank}
  sums: {base: "-2 ^ 2 + min(3, 1, 2) * (4 - 1) + if(might >= 10, 0.5s, 0) + floor(7 / 2) + 50%"}

event:
  ping:
    heard_by: {sender: on_ping, receiver: on_pinged}
    numbers: {volume: 1}

terrain:
  floor: {symbol: "."}
  wall: {symbol: "#", blocks: [solid, sight]}

thing:
  prove:
    layer: solid
    script: prove.lua
    action: {takes: option, anytime: true}
  blank: {}
  post: {layer: solid}
  units:
    params: {wait: 0.5 s, turns: 2turns, tiny: 0.0001s, share: 25%, dice: 2D6 + 1, quoted: "3", flag: no, word: abc}
  parent:
    tags: [old]
    parts: [blank]
    params: {size: 1, table: {a: 1, b: 2}}
  child:
    extends: parent
    description: Size {size}.
    tags: [young]
    parts+: [units]
    size: 2
    table: {b: 3}
  ring:
    params: {bonus: 2}
    modifiers:
      might: [bonus, {percent: 50%, bucket: gear}]
  ear:
    script: ear.lua
  eager_ear:
    script: eager_ear.lua
