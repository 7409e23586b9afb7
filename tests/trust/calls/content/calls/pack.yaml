pack:
  calls:
    description: Nearly everything is called `x`, so that `"x"` is a good name for any function.

ruleset:
  calls: {}

kind:
  x: {fields: {x: text}}

stat:
  x: {base: 1}

event:
  x: {heard_by: {subject: on_x}, numbers: {x: 1}}

terrain:
  floor: {symbol: "."}
  wall: {symbol: "#", blocks: x}

x:
  x:
    script: x.lua
    layer: x
    action: {anytime: true}
  call:
    description: Calls one function of the API. Its option is `Owner function parameters spoilt_parameter`.
    script: call.lua
    action: {takes: [option, number], anytime: true}
