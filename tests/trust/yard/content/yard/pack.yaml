pack:
  yard:
    description: A game with one field of each type. It loads in a moment, as it needs no other pack.

ruleset:
  yard: {}

kind:
  charm: {}
  thing:
    fields:
      damage: {type: dice, default: 1d4}
      pace: {type: duration, default: 1s}
      luck: {type: percent, default: 10%}
      weight: {type: number, min: 0, default: 1}
      count: {type: integer, default: 1}
      bold: {type: boolean, default: false}
      motto: text
      resists: map of percent
      charms: {type: list of charm, attach: true}

stat:
  vigour: {of: thing, base: 1000}
  might: {of: thing, base: 2 + vigour * 1%}
  rest: {of: thing, unit: duration, base: 0.5s + might * 10t}

terrain:
  floor: {symbol: "."}
  wall: {symbol: "#", blocks: body}
