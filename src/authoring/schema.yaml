# JSON Schema for what the engine itself reads. `schema.rs` adds what the packs declare: `content`, `stats`,
# `modifiers`, `expected_stats`, `*_name` and `instance.KIND`. Each entry with a `title` is a table in the reference.
# For short, `$ref`, `list_of` and `map_of` name an entry, and an entry with `properties` allows no others by default.

any: {}
text: {type: [string, number, boolean, "null"]}
texts: {type: [string, number, boolean, array, "null"], items: {$ref: text}}
boolean: {anyOf: [{type: [boolean, "null"]}, {type: string, pattern: '^([yY](es|ES)|[nN][oO]|[oO]([nN]|ff|FF)|true|false)$'}]}
integer: {type: [integer, string, "null"], pattern: '^\s*[-+−]?\d+\s*$'}
number: {type: [number, string, "null"], pattern: '^\s*[-+−]?[\d.][-+\d.eE]*\s*%?\s*$'}
percent:
  allOf: [{$ref: number}]
  exclusiveMinimum: -1
  exclusiveMaximum: 1
  examples: [25%]
duration:
  anyOf:
    - type: string
      pattern: '^\s*\+?[\d.][-+\d.eE]*\s*(t|ticks?|ms|s|sec|seconds?|turns?|rounds?|min|minutes?|h|hours?|[a-z]*[A-Z]\w*)\s*$'
      patternErrorMessage: Expected a duration such as 0.5s or 2turns.
    - enum: [0, null]
  examples: [1s, 1turn]
dice:
  type: [string, integer, object, "null"]
  pattern: '^\s*[-+−]?\s*(\d*\s*[dD]\s*\d+\s*([kKdD][hHlL]\s*\d*)?|\d+|[a-z_]\w*)(\s*[-+−]\s*(\d*\s*[dD]\s*\d+\s*([kKdD][hHlL]\s*\d*)?|\d+|[a-z_]\w*))*\s*$'
  patternErrorMessage: Expected dice such as 2d6, 1d8+strength or 2d20kh1.
  examples: [1d6]
cell: {type: [array, "null"], items: {$ref: integer}, minItems: 2, maxItems: 2}
color:
  anyOf:
    - enum: [red, orange, gold, green, teal, blue, violet, pink, brown, white, grey, black, null]
    - {type: string, pattern: '^#[0-9a-fA-F]{6}$'}
stat: {$ref: stat_name}
tag: {$ref: text}
formula: {type: [string, number, "null"]}

pack:
  title: A pack
  description: Under `pack`, in its `pack.yaml`.
  properties:
    description: {$ref: text, description: What it is for.}
    requires: {list_of: pack_name, description: The packs that load before it.}
    font: {$ref: texts, description: "One font file or several, beside this file, for the window."}
    sheets: {map_of: texts, description: "Each kind with its CSV file or files, beside this one: a row for each definition."}
    tags: {$ref: texts, description: "Its tags. With this list, `pell check` reports any other tag in the pack."}

shared:
  title: Any definition or instance
  description: "An instance is written `id` or `{is: id, field: value}`. It may also set its kind's fields and its params."
  additionalProperties: true
  type: [string, number, object, "null"]
  properties:
    name: {$ref: text, description: What people call it. By default it comes from the id.}
    description: {$ref: text, description: "What it does. `{field}` quotes a field or a param."}
    tags: {$ref: texts, description: More names that it answers to. They add to those inherited.}
    look: {$ref: look, description: How it is drawn.}
    stats: {$ref: stats, description: Its base values.}
    footprint: {$ref: cell, description: "How many cells wide and tall it is, as in `[2, 2]`. Its `at` is the top left."}

definition:
  title: Any definition
  description: "Under its kind. An id of the form `pack.id` patches that definition, and `field+` appends to a list."
  additionalProperties: true
  allOf: [{$ref: shared}]
  properties:
    extends: {$ref: text, description: The definition to inherit from.}
    abstract: {$ref: boolean, description: It is only for extending.}
    script: {$ref: text, description: "A path under `scripts/<pack>/`."}
    params: {type: [object, "null"], description: "Fields of its own, typed by their first value."}
    modifiers: {$ref: modifiers, description: What it does to the stats of its holder and each host above.}
    action: {$ref: action, description: The command that it offers.}
    every: {list_of: kind_name, description: It is attached to each instance of these kinds.}
    layer: {$ref: texts, description: The layer that it needs free to stand on a cell.}
    blocks: {$ref: texts, description: More layers that it blocks.}

look:
  title: A look
  properties:
    glyph: {$ref: text, description: A character or two.}
    color: {$ref: color, description: "A name from the palette, or `\"#rrggbb\"`."}
    shape: {enum: [tile, block, mark, token], description: What is drawn behind the glyph.}
    sprite: {anyOf: [{$ref: text}, {$ref: sheet_cell}], description: "A PNG file beside this one, or a cell of a sheet."}
sheet_cell:
  title: A cell of a sheet
  properties:
    sheet: {$ref: text, description: A PNG file beside this one.}
    size: {anyOf: [{$ref: integer}, {$ref: cell}], description: "Of each cell in pixels: one number, or a width and a height."}
    cell: {$ref: cell, description: "Its column and row, from 0."}

argument:
  enum: [direction, target, cell, option, number, optional direction, optional target, optional cell, optional option,
    optional number]
action:
  title: An action
  properties:
    takes: {list_of: argument, description: "Its arguments, in order."}
    key: {$ref: texts, description: "Its keys in the window, as in `Q` or `shift+direction`."}
    hold: {$ref: boolean, description: It can be begun and later released.}
    anytime: {$ref: boolean, description: It needs no turn.}
    hidden: {$ref: boolean, description: The action bar leaves it out.}
    for_designer: {$ref: boolean, description: "It is a tool, which playtesters and game engines do not get."}

modifier:
  title: A modifier
  description: Under a stat in `modifiers`, alone or in a list. A bare formula adds.
  type: [object, string, number, "null"]
  properties:
    add: {$ref: formula, description: Is added to the base.}
    highest: {$ref: formula, description: Only the highest in its bucket is added.}
    percent: {$ref: formula, description: "Those in one bucket add up, and buckets multiply."}
    multiply: {$ref: formula, description: Multiplies the value.}
    override: {$ref: formula, description: Replaces the value. The last attached wins.}
    bucket: {$ref: text, description: The group that it counts in.}

kind_declaration:
  title: A kind
  description: Under `kind`.
  properties:
    description: {$ref: text, description: What it is for.}
    extends: {$ref: kind_name, description: The kind whose fields it also has.}
    fields: {map_of: field, description: What its definitions may set.}
    defaults: {$ref: definition, description: What its definitions start from.}
    yields: {$ref: boolean, description: "A later pack may declare the same name, and then means its own."}

field:
  title: A field of a kind
  description: A type alone, or these.
  type: [object, string]
  properties:
    type:
      type: string
      description: "`boolean`, `text`, `integer`, `number`, `percent`, `duration`, `dice`, `cell`, `color`, `stat`, `tag`,
        `any`, a kind, `list of T`, `map of T` or `map by tag of T`."
    one_of: {$ref: texts, description: "Its only values, in place of a type."}
    default: {description: Its value where a definition gives none.}
    required: {$ref: boolean, description: Every definition must give it.}
    min: {$ref: formula, description: The least that it may be.}
    max: {$ref: formula, description: The most that it may be.}
    attach: {$ref: boolean, description: The definitions that it names are attached to each instance.}
    yields: {$ref: boolean, description: "A later pack may declare the same name, and then means its own."}
    description: {$ref: text, description: What it is for.}

stat_declaration:
  title: A stat
  description: Under `stat`.
  properties:
    description: {$ref: text, description: What it is for.}
    of: {$ref: kind_name, description: "The kind that has it. Without one, all do."}
    unit: {enum: [number, percent, duration], description: How its values are written.}
    pool: {$ref: boolean, description: "It takes its base once, and then changes only when it is set."}
    base: {$ref: formula, description: A number or a formula. It is 0 by default.}
    min: {$ref: formula, description: Its lower limit.}
    max: {$ref: formula, description: Its upper limit.}
    yields: {$ref: boolean, description: "A later pack may declare the same name, and then means its own."}

handler: {type: string, pattern: ^on_}
event_declaration:
  title: An event
  description: Under `event`.
  properties:
    description: {$ref: text, description: When it happens.}
    heard_by: {map_of: handler, description: "Which field of the payload hears it, through which handler."}
    numbers: {map_of: formula, description: "What handlers may change, with their starting values."}
    yields: {$ref: boolean, description: "A later pack may declare the same name, and then means its own."}

actor:
  allOf: [{$ref: instance.}]
  additionalProperties: true
  type: [string, number, object]
  properties:
    at: {type: [array, "null"], description: "Its cell or a list of cells, if its label is not on the map. `null` is nowhere."}
    count: {$ref: integer, description: How many there are. Those without a cell of their own stand nearby.}
attachments: {list_of: instance.}
cells: {list_of: cell}
scenario:
  title: A scenario
  required: [ruleset]
  properties:
    format: {$ref: integer, description: "The version of this format, which is 1."}
    name: {$ref: text, description: Its title.}
    description: {$ref: text, description: What it is for.}
    default: {$ref: boolean, description: It is the one that `pell` opens.}
    ruleset: {$ref: instance.ruleset, description: The game to play.}
    packs: {list_of: pack_name, description: Packs to lay over the ruleset's.}
    seed: {$ref: integer, description: Where the random streams start. It is 0 by default.}
    dice: {enum: [random, max, min], description: The face that every die shows.}
    chance: {enum: [random, never, always], description: How every chance strictly between 0 and 1 comes out.}
    rolls: {map_of: texts, description: The next results of some streams.}
    map: {$ref: text, description: "Rows of terrain symbols and actors' labels, or a Tiled map beside this file."}
    legend: {map_of: instance.terrain, description: "More symbols for this map, each with its terrain."}
    actors: {map_of: actor, description: "Each label, with what it is an instance of."}
    with: {map_of: any, description: "Changes for this scenario alone, as in `LABEL.STAT: 3` or `ID.FIELD: 1d8`."}
    player: {$ref: texts, description: "The label of whom the window controls, or a list for a party."}
    steps: {list_of: step, description: "What happens, and what to expect."}

step:
  title: A step
  description: "One of these, or a command, as in `H: move east`."
  type: [object, string]
  additionalProperties: {type: string}
  properties:
    refused: {$ref: text, description: "Beside a command: `true`, or text that the reason for refusing it holds."}
    expect: {$ref: expectation, description: Checks the fight as it stands.}
    advance: {$ref: duration, description: Lets so much time pass.}
    until: {$ref: duration, description: Lets time pass up to this time.}
    await: {$ref: text, description: Lets time pass until it is this actor's turn.}
    step: {$ref: integer, description: Runs so many timers and turns.}
    answer: {$ref: text, description: "Answers the question that waits: `yes`, `no` or one of its options."}
    control: {$ref: texts, description: "Rests the brains of these actors. `null` is nobody."}
    set: {map_of: stats, description: "Sets the base of stats, by label."}
    spawn: {map_of: actor, description: "Adds actors, by label."}
    attach: {map_of: attachments, description: "Attaches new instances, by label."}
    place: {map_of: cell, description: "Puts entities on cells, by label."}
    remove: {$ref: texts, description: Removes entities.}
    paint: {map_of: cells, description: "Changes cells, by terrain."}
    lua: {$ref: text, description: "Runs Lua, in which each label names its entity."}
    rolls: {map_of: texts, description: Queues more results of some streams.}
    save: {type: [boolean, "null"], description: "Written alone, as `- save`. Saves the fight and goes on from that save."}
    reload: {type: [boolean, "null"], description: "Written alone, as `- reload`. Reloads the content under the fight."}

range:
  type: [object, string, number, "null"]
  properties: {min: {$ref: formula}, max: {$ref: formula}}
expectation:
  title: An expectation
  description: "Under `expect`: these, a label, or `world`. A number may be a range, as in `{min: 1, max: 4}`."
  additionalProperties: {$ref: expected_entity}
  properties:
    tick: {$ref: range, description: The time.}
    outcome: {$ref: text, description: "The outcome. `null` is none."}
    question: {$ref: text, description: "The text of the question that waits. `null` is no question."}
    log: {$ref: texts, description: Some line since the start holds each text.}
    not_log: {$ref: texts, description: No line holds any of these texts.}
    board: {$ref: text, description: "The whole board, as `pell run` prints it."}
    metrics: {map_of: range, description: "Totals from `pell.measure`, or their parts, as in `damage/player`."}
    count: {map_of: range, description: "How many entities have each id, kind or tag."}
    terrain: {map_of: cells, description: "Cells that have each terrain."}
    overlays: {map_of: cells, description: "All the cells that are tinted, by the overlay's label."}

expected_entity:
  title: An expectation of an entity
  description: These, a stat with its value, or an attachment with expectations of its own.
  allOf: [{$ref: expected_stats}]
  additionalProperties: true
  properties:
    at: {$ref: cell, description: "Its cell. `null` is off the grid."}
    has: {$ref: texts, description: "Ids, kinds or tags that it or an active attachment has."}
    lacks: {$ref: texts, description: Those that none has.}
    controller: {$ref: text, description: "The label of who gives its commands."}
    sees: {$ref: texts, description: The labels of entities that its side sees.}
    not_sees: {$ref: texts, description: Those that are hidden from its side.}
    next_turn: {$ref: range, description: "The tick of its next turn. `null` is none."}
    state: {type: object, description: The exact values of these keys.}
    params: {type: object, description: The exact values of these fields.}
    timers: {map_of: range, description: "The time left on each. `null` is not running."}
    meters: {map_of: range, description: "The value of each of its meters, by label. `null` is not shown."}
    badges: {$ref: texts, description: One of its badges holds each text.}
    not_badges: {$ref: texts, description: None of its badges holds any of these texts.}
    actions: {$ref: texts, description: The ids of actions that it has.}
    not_actions: {$ref: texts, description: Those that it lacks.}
