-- Commands: the one way in which a person or a brain makes an entity act.
local access = require("lua_api.access")
local cell = require("lua_api.cell")
local changes = require("lua_api.changes")
local dispatch = require("lua_api.dispatch")
local event = require("lua_api.event")
local handle = require("lua_api.handle")
local heard = require("lua_api.chains").of_event
local options = require("lua_api.options")
local protection = require("lua_api.protection")
local raw = require("lua_api.raw")
require("lua_api.offers")

local invoke, kinds = dispatch.invoke, protection.kinds

local command = {
  ---Set by `watch.lua`.
  ---@type fun(provider: Entity, given: Command)|false
  on_accepted = false,
  ---By the id of an actor, an action that a study has forbidden it.
  ---@type table<integer, string>|false
  forbidden = false,
  ---How many commands are running, one inside another.
  depth = 0,
}

---@class Entity
local Entity = handle.Entity

---What an action's `check`, `run`, `begin`, `release` and `aim` receive. `check` may leave notes on it for `run`.
---@class Command
---@field actor Entity who gives it
---@field phase "run"|"begin"|"release" `begin` and `release` are the two ends of a held action
---@field direction Cell? a step of one cell, if the action takes a direction
---@field target Entity? if the action takes a target; the first, if it takes several
---@field targets Entity[]? all of them, in order
---@field cell Cell? if the action takes a cell
---@field option string? the one chosen, if the action takes an option
---@field number number? if the action takes a number
---@field for_free boolean? it needs no turn, and should cost nothing and take no time
---@field [string] any

---@type table<string, fun(value: any): any>
local is_valid = {
  direction = function(value)
    return cell.facing[value]
  end,
  target = function(value)
    return kinds[value] == "entity" and value.exists
  end,
  cell = function(value)
    return kinds[value] == "cell"
  end,
  option = function(value)
    return type(value) == "string"
  end,
  number = function(value)
    return type(value) == "number" and value - value == 0
  end,
}
local PHASES = { run = true, begin = true, release = true }

local check_arguments = options.checker("argument", "direction target cell option number phase targets for_free")

local accepted = 0
---By the id of an actor, how many of its commands have been accepted. Only a study has it filled.
---@type table<integer, integer>|false
local counts = false

---Starts a new count of each actor's commands.
---@return table<integer, integer> counts the last one
function command.take_counts()
  local last = counts or {}
  counts = {}
  return last
end

---How many have been accepted since Lua started.
---@return integer
function command.accepted()
  return accepted
end

---For a future, whose commands are neither counted nor watched.
---@return function put_back
function command.set_aside()
  local so_far, own_counts, on_accepted, depth = accepted, counts, command.on_accepted, command.depth
  counts, command.on_accepted, command.depth = false, false, 0
  return function()
    accepted, counts, command.on_accepted, command.depth = so_far, own_counts, on_accepted, depth
  end
end

---A command as Rust passes it, with cells and entities as integers.
---@param phase string
---@param direction integer?
---@param target integer?
---@param at integer?
---@param option string?
---@param number number?
---@param targets integer[]?
---@return table
function command.from_raw(phase, direction, target, at, option, number, targets)
  return {
    targets = targets and handle.from_ids(targets),
    phase = phase,
    direction = direction and cell.by_key[direction],
    target = target and handle.by_id[target],
    cell = at and cell.by_key[at],
    option = option,
    number = number,
  }
end

---Fills in `target` and `targets` from whichever was given.
---@param spec table
---@param given Command
---@param is_used boolean whether it has been through a command before
---@return string? refusal
local function list_targets(spec, given, is_used)
  local targets = given.targets
  -- With one target, `target` is all that a script which gives a command again would think to change.
  if not targets or spec.most_targets == 1 and given.target and is_used then
    targets = { given.target }
  elseif type(targets) ~= "table" or kinds[targets] == "entity" then
    error("expected a list under `targets`; for one entity, use `target`", 0)
  end
  given.targets, given.target = targets, targets[1]
  local least, most = spec.least_targets, spec.most_targets
  if #targets > most then
    return ("it takes at most %d %s"):format(most, most == 1 and "target" or "targets")
  elseif #targets < least and least > 1 and given.phase ~= "release" then
    return ("it needs %d targets"):format(least)
  end
  for index = 2, #targets do
    if not is_valid.target(targets[index]) then
      return "there is no such target"
    end
  end
end

---@param name string of an argument that is given, or needed, or both
---@param takes table<string, boolean>
---@param given Command
---@return string|false
local function refusal_of(name, takes, given)
  local value = given[name]
  if value == nil then
    return given.phase ~= "release" and ("it needs %s %s"):format(name == "option" and "an" or "a", name)
  elseif takes[name] == nil then
    return "it takes no " .. name
  end
  return not is_valid[name](value) and "there is no such " .. name
end

---@param provider Entity
---@param takes table<string, boolean> for each argument, whether it is needed
---@param given Command
---@return string?
local function argument_refusal(provider, takes, given)
  -- Written out, as a loop over the five is slower.
  local refusal = (given.direction ~= nil or takes.direction) and refusal_of("direction", takes, given)
    or (given.target ~= nil or takes.target) and refusal_of("target", takes, given)
    or (given.cell ~= nil or takes.cell) and refusal_of("cell", takes, given)
    or (given.option ~= nil or takes.option) and refusal_of("option", takes, given)
    or (given.number ~= nil or takes.number) and refusal_of("number", takes, given)
  if refusal then
    return refusal
  end
  local choices = given.option and provider:call("options", given.actor)
  if choices then
    for _, option in ipairs(choices) do
      if option == given.option then
        return nil
      end
    end
    return raw.unknown("option", given.option, table.move(choices, 1, #choices, 1, {}))
  end
end

---Fills in a command, and says why it would be refused. Nothing may change the world meanwhile.
---@param actor Entity
---@param name string
---@param given table
---@param ignore_turn boolean?
---@return string? refusal
---@return Entity? provider
function command.check(actor, name, given, ignore_turn)
  local phase, forbidden, is_used = given.phase or "run", command.forbidden, given.actor ~= nil
  given.actor, given.phase = actor, phase
  local provider = (actor._actions or handle.checked(actor))[name]
  if not actor.active then
    return "it can no longer act"
  elseif not provider then
    return ("it has no action `%s`"):format(name)
  elseif forbidden and forbidden[actor.id] == provider.definition.id then
    return "the study forbids it"
  end
  local spec = provider._info.action --[[@as table]]
  if phase ~= "run" and not (PHASES[phase] and spec.hold) then
    return "it cannot be held"
  elseif not (ignore_turn or spec.anytime or phase == "release" or actor.ready or given.for_free) then
    return "it is not its turn"
  end
  local write = access.write
  access.write = access.refused
  local refusal = spec.most_targets > 0 and list_targets(spec, given, is_used)
    or argument_refusal(provider, spec.takes, given)
    or invoke(provider._functions.check, given)
  access.write = write
  if refusal and type(refusal) ~= "string" then
    dispatch.blame(provider, "check")
    error("`check` returned neither a reason nor nothing; return text to refuse, and nothing to accept", 0)
  end
  return refusal or nil, provider
end

---What `Entity:can` calls. The console and the debugger put their own in its place.
command.can = command.check

---Checks a command and, if it is accepted, runs it.
---@param actor Entity
---@param name string
---@param given table
---@return string? refusal
function command.give(actor, name, given)
  -- Opened before the check, as planning is part of the command's story.
  local trace_end = dispatch.tracing and raw.trace_end()
  local traced_cause = dispatch.tracing and raw.open(string.format("%s: %s", actor, name), true)
  local refusal, provider = command.check(actor, name, given)
  if refusal then
    if trace_end then
      raw.retract(trace_end)
    end
    return refusal
  end
  accepted = accepted + 1
  if counts then
    counts[actor.id] = (counts[actor.id] or 0) + 1
  end
  ---@cast provider Entity
  if command.on_accepted then
    command.on_accepted(provider, given)
  end
  -- A script may give several commands in one step, and each is an action of its own.
  local outer_depth = command.depth
  if outer_depth == 0 then
    changes.settle()
  end
  command.depth = outer_depth + 1
  if heard["pell.command"] then
    event.emit("pell.command", { actor = actor, by = provider, command = given })
  end
  invoke(provider.exists and provider._functions[given.phase], given)
  if heard["pell.commanded"] and actor.exists then
    event.emit("pell.commanded", { actor = actor, by = provider, command = given })
  end
  command.depth = outer_depth
  if dispatch.tracing then
    raw.close(traced_cause)
  end
end

---@param arguments table?
---@return table
local function checked(arguments)
  -- One that has been through a command before has that command's notes on it.
  return type(arguments) == "table" and arguments.actor and arguments or check_arguments(arguments or {})
end

---Whether it could be given a command now, and if not, why.
---@param action string
---@param arguments table? any of `direction`, `target`, `targets`, `cell`, `option`, `number`, `phase` and `for_free`
---@return boolean
---@return string? refusal
function Entity:can(action, arguments)
  local refusal = command.can(self, action, checked(arguments))
  return not refusal, refusal
end

---Gives it a command, just as a person would. A refused one changes nothing.
---@param action string
---@param arguments table? any of `direction`, `target`, `targets`, `cell`, `option`, `number`, `phase` and `for_free`
---@return boolean accepted
---@return string? refusal
function Entity:try(action, arguments)
  local refusal = command.give(self, action, checked(arguments))
  return not refusal, refusal
end

return command
