-- Commands: the one way in which a person or a brain makes an entity act.
local cell = require("lua_api.cell")
local changes = require("lua_api.changes")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")
local options = require("lua_api.options")
local raw = require("lua_api.raw")
local state = require("lua_api.state")

local memory, call = handle.memory, dispatch.call

local command = {
  ---Set by `pell.watch`.
  ---@type fun(provider: Entity)|false
  on_accepted = false,
}

---@class Entity
local Entity = handle.Entity

---What an action's `check`, `run`, `begin`, `release` and `aim` receive. `check` may leave notes on it for `run`.
---@class Command
---@field actor Entity who gives it
---@field phase "run"|"begin"|"release" `begin` and `release` are the two ends of a held action
---@field direction Cell? a step of one cell, if the action takes a direction
---@field target Entity? if the action takes a target
---@field cell Cell? if the action takes a cell
---@field option string? the one chosen, if the action takes an option
---@field number number? if the action takes a number
---@field [string] any

---@type table<string, fun(value: any): any>
local is_valid = {
  direction = function(value)
    return cell.facing[value]
  end,
  target = function(value)
    return handle.memory[value] and value.exists
  end,
  cell = function(value)
    return cell.keys[value]
  end,
  option = function(value)
    return type(value) == "string"
  end,
  number = function(value)
    return type(value) == "number" and value - value == 0
  end,
}
local ARGUMENTS = { "direction", "target", "cell", "option", "number" }
local PHASES = { run = true, begin = true, release = true }

local check_arguments = options.checker("argument", table.concat(ARGUMENTS, " ") .. " phase")

local accepted = 0
---How many commands are running, one inside another.
local depth = 0

---After a step, whether or not it failed.
function command.reset()
  depth = 0
end

---The actors whose commands have been accepted since `take_givers`. It is only filled for the lab.
---@type table<Entity, true>|false
local givers = false

---Starts a new list of the actors who give a command.
---@return integer[] ids those on the last list
function command.take_givers()
  local ids = {}
  for actor in next, givers or {} do
    ids[#ids + 1] = actor.id
  end
  givers = {}
  return ids
end

---How many have been accepted since Lua started.
---@return integer
function command.accepted()
  return accepted
end

---A command as Rust passes it, with cells and entities as integers.
---@param phase string
---@param direction integer?
---@param target integer?
---@param at integer?
---@param option string?
---@param number number?
---@return table
function command.from_raw(phase, direction, target, at, option, number)
  return {
    phase = phase,
    direction = direction and cell.by_key[direction],
    target = target and handle.by_id[target],
    cell = at and cell.by_key[at],
    option = option,
    number = number,
  }
end

handle.remember_by_name("_actions", function(fields, name)
  local found, is_qualified = false, string.find(name, ".", 1, true)
  for _, member in ipairs(fields._family) do
    local info = member._info
    if info.action and (info.shown.id == name or (is_qualified and info.names[name])) then
      found = member._entity
    end
  end
  return found
end)

---The attachment that gives an actor an action. Of several, the newest wins.
---@param actor Entity
---@param name string
---@return Entity?
function command.provider(actor, name)
  return (memory[actor] or handle.fields(actor))._actions[name] or nil
end

---@param provider Entity
---@param takes table<string, boolean> for each argument, whether it is needed
---@param given Command
---@return string?
local function argument_refusal(provider, takes, given)
  for index = 1, #ARGUMENTS do
    local name = ARGUMENTS[index]
    local value = given[name]
    if value == nil then
      if takes[name] and given.phase ~= "release" then
        return ("it needs %s %s"):format(name == "option" and "an" or "a", name)
      end
    elseif takes[name] == nil then
      return "it takes no " .. name
    elseif not is_valid[name](value) then
      return "there is no such " .. name
    end
  end
  local choices = given.option and dispatch.call(provider, "options", given.actor)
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
  local phase = given.phase or "run"
  given.actor, given.phase = actor, phase
  if not actor.active then
    return "it can no longer act"
  end
  local provider = command.provider(actor, name)
  if not provider then
    return ("it has no action `%s`"):format(name)
  end
  local spec = memory[provider]._info.action
  if phase ~= "run" and not (PHASES[phase] and spec.hold) then
    return "it cannot be held"
  elseif not (ignore_turn or spec.anytime or phase == "release" or actor.ready) then
    return "it is not its turn"
  end
  local was_read_only = state.set_read_only(true)
  local refusal = argument_refusal(provider, spec.takes, given) or call(provider, "check", given)
  state.set_read_only(was_read_only)
  if refusal and type(refusal) ~= "string" then
    dispatch.set_context(provider, "check")
    error("`check` returned neither a reason nor nothing; return text to refuse, and nothing to accept", 0)
  end
  return refusal or nil, provider
end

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
  if givers then
    givers[actor] = true
  end
  ---@cast provider Entity
  if command.on_accepted then
    command.on_accepted(provider)
  end
  -- A script may give several commands in one step, and each is an action of its own.
  if depth == 0 then
    changes.settle()
  end
  depth = depth + 1
  call(provider, given.phase, given)
  depth = depth - 1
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
---@param arguments table? any of `direction`, `target`, `cell`, `option`, `number` and `phase`
---@return boolean
---@return string? refusal
function Entity:can(action, arguments)
  local refusal = command.check(self, action, checked(arguments))
  return not refusal, refusal
end

---Gives it a command, just as a person would. A refused one changes nothing.
---@param action string
---@param arguments table? any of `direction`, `target`, `cell`, `option`, `number` and `phase`
---@return boolean accepted
---@return string? refusal
function Entity:try(action, arguments)
  local refusal = command.give(self, action, checked(arguments))
  return not refusal, refusal
end

return command
