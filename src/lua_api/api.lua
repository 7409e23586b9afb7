-- The global `pell`.
local access = require("lua_api.access")
local brains = require("lua_api.brains")
local cell = require("lua_api.cell")
local chains = require("lua_api.chains")
local deferred = require("lua_api.deferred")
local definition = require("lua_api.definition")
local dice = require("lua_api.dice")
local dispatch = require("lua_api.dispatch")
local entity = require("lua_api.entity")
local event = require("lua_api.event")
local fill = require("lua_api.template").fill
local fog = require("lua_api.fog")
local future = require("lua_api.future")
local handle = require("lua_api.handle")
local options = require("lua_api.options")
local protection = require("lua_api.protection")
local raw = require("lua_api.raw")
local subjects = require("lua_api.template").subjects

---@class Pell
---@field world Entity the instance of the ruleset: its `params` are the ruleset's fields, its `state` the fight's
---@field grid Grid the map, and what stands on it
---@field directions Cell[] the eight, clockwise from north
local api = {
  world = handle.world,
  cell = cell.new,
  emit = event.emit,
  is_heard = chains.is_heard,
  grid = protection.constant(require("lua_api.grid")),
  directions = protection.constant(cell.directions),
}

---The current tick. A second and a turn are both 1000 ticks.
---@return integer
function api.now()
  return raw.now()
end

---Makes an entity, on a cell or nowhere.
---@param what Reference
---@param at Cell?
---@param source Entity?
---@return Entity
function api.spawn(what, at, source)
  return entity.create(what, nil, source, at)
end

---The entity that a scenario gave this label.
---@param label string
---@return Entity?
function api.labelled(label)
  return handle.by_id[raw.labelled(label)]
end

---Every entity that `is` this, oldest first.
---@param name string
---@return Entity[]
function api.entities(name)
  return handle.from_ids(raw.entities(name or false))
end

---A definition, by `id`, `pack.id`, `kind.id` or `pack.kind.id`, or the one that a reference names.
---@param name string|table<string, any>
---@return Definition
function api.definition(name)
  return definition.info[raw.find(type(name) == "table" and name.is or name, dispatch.pack())].shown
end

---The definitions of a kind that are not abstract, by pack, then file, then line.
---@param kind string
---@return Definition[]
function api.definitions(kind)
  local found = raw.keys_of_kind(kind)
  for index, key in ipairs(found) do
    found[index] = definition.info[key].shown
  end
  return found
end

---Makes a payload, to be emitted later.
---@param name string
---@param fields table?
---@return Event
function api.event(name, fields)
  return event.classes[name].new(fields)
end

---A class of payloads for a declared event. Add methods to it, and make a payload with its `new(fields)`.
---@param name string
---@return any
function api.event_type(name)
  return event.class(name)
end

---The event being handled now. Its `cause` leads back along the chain.
---@return Event?
function api.cause()
  return select(2, dispatch.context()) or nil
end

---Runs a function when the current command or timer is otherwise done.
---@param run function
function api.defer(run)
  deferred.add(run)
end

---Has a brain stop after the command that it is giving, and go on in a step of its own. Where a turn has several
---commands, the window can then show them one by one.
function api.end_step()
  brains.is_step_over = true
end

---Tells "Why did it do that?" what a brain thinks of a command. It does nothing in the fight.
---@param command table|string an `action` with the arguments that `try` takes, or any words
---@param score number? higher is better
---@param note string?
function api.consider(command, score, note)
  if brains.on_considered then
    brains.on_considered(command, score, note)
  end
end

---Runs a function on a copy of the fight, and returns what it returns. The copy is then thrown away, so nothing that
---happens in it is kept, logged or measured. Its dice come from the seed, and never from the fight's own.
---@param seed number? without one, a future within a future keeps the dice that it has
---@param play fun(future: Future): ...
---@return any ...
function api.imagine(seed, play)
  return future.imagine(seed, play)
end

---Whether this is a future that `pell.imagine` is playing, and not the fight itself.
---@return boolean
function api.is_imagined()
  return future.is_imagined()
end

---Makes a function that checks a table of options and returns it. A key that is not among the names is an error.
---@param what string what to call a key in the message
---@param names string separated by spaces
---@return fun(given: table?): any
function api.option_checker(what, names)
  return options.checker(what, names)
end

---Rolls dice from a named stream: `roll("fall", 2, 6)`, or `roll("fall", dice)` with dice from YAML.
---A stat in those is that of the running script's owner, or of an entity that is given after them.
---@param stream string
---@param count integer|Dice
---@param sides integer|Entity|nil
---@return integer
function api.roll(stream, count, sides)
  if type(count) == "table" then
    return dice.roll(stream, count, sides --[[@as Entity?]])
  end
  return access.write.roll(stream, count, sides)
end

---True with a probability from 0 to 1.
---@param stream string
---@param probability number
---@return boolean
function api.chance(stream, probability)
  return access.write.chance(stream, probability)
end

---One item of a list, or one whole number from 1 to a count. A scenario's `dice` setting does not fix it.
---@generic T
---@param stream string
---@param from T[]|integer
---@return T
function api.pick(stream, from)
  if type(from) == "table" then
    return from[access.write.pick(stream, #from)]
  end
  return access.write.pick(stream, from)
end

---Writes a line in the log. Each `{name}` is replaced by that field of `values`, which may be an event.
---@param template string
---@param values table?
---@param color string?
function api.log(template, values, color)
  if dispatch.logging then
    raw.log(fill(template, values), color)
    fog.veil(template, values)
  end
end

---Replaces each `{name}` by that field of `values`. An entity shows its name, and a number at most two decimals.
---@param template string
---@param values table?
---@return string
function api.format(template, values)
  return fill(template, values)
end

---Says that something came about, or did not. A preview shows how often it does, as in "Hit on Goblin: 80%".
---Each entity that the template names is counted by itself.
---@param template string
---@param values table?
---@param came_about boolean
function api.observe(template, values, came_about)
  if dispatch.tracing then
    raw.observe(fill(template, values), came_about, subjects(template, values))
  end
end

---Lights up cells for a moment.
---@param cells Cell[]|Cell
---@param color string?
function api.flash(cells, color)
  if dispatch.tracing then
    raw.flash(cell.to_keys(protection.kinds[cells] == "cell" and { cells } or cells), color)
  end
end

---Has text rise from a cell.
---@param at Cell?
---@param text string|number
---@param color string?
function api.float(at, text, color)
  if dispatch.tracing and at then
    raw.float(cell.key(at), text, color)
  end
end

local MOTIONS = { jab = true, shot = true, thrown = true }

---Has the window show an entity jab toward a cell, shoot at it, or be thrown there by its next move. Its moves, and its
---leaving the grid, are shown without this.
---@param motion "jab"|"shot"|"thrown"
---@param mover Entity
---@param toward Cell
function api.animate(motion, mover, toward)
  if not MOTIONS[motion] then
    error(raw.unknown("motion", tostring(motion), { "jab", "shot", "thrown" }), 2)
  elseif dispatch.tracing then
    raw.animate(motion, handle.checked(mover).id, cell.key(toward))
  end
end

---Says how the fight came out or, with nil, that it is on again.
---@param outcome string?
function api.finish(outcome)
  access.write.finish(outcome)
end

---What `pell.finish` was last given; nil while the fight is on.
---@return string?
function api.outcome()
  return raw.outcome()
end

---Adds to one of the fight's metrics, and to a part of it and a part of that, such as a side and a source.
---@param metric string
---@param amount number
---@param part string?
---@param subpart string?
function api.measure(metric, amount, part, subpart)
  access.write.measure(metric, amount, part, subpart)
end

return protection.constant(api, function(_, name)
  local known = {}
  for key in next, api do
    known[#known + 1] = key
  end
  error(raw.unknown("field of `pell`,", tostring(name), known), 2)
end)
