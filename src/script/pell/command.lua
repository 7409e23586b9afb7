-- Commands: the one way in which a person or a brain makes an entity act.
local cell = require("pell.cell")
local dispatch = require("pell.dispatch")
local handle = require("pell.handle")
local raw = require("pell.raw")

local command = {}

local MAX_FREE_COMMANDS = 100

---What an action's `check`, `run`, `begin`, `release` and `aim` receive. `check` may leave notes on it for `run`.
---@class Command
---@field actor Entity
---@field phase "run"|"begin"|"release"
---@field direction Cell?
---@field target Entity?
---@field cell Cell?
---@field option string?
---@field number number?
---@field [string] any

---@type table<string, fun(value: any): any>
local is_valid = {
  direction = function(value)
    return cell.keys[value] and value:distance(cell.new(0, 0)) == 1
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

local accepted = 0

---How many have been accepted since Lua started.
---@return integer
function command.accepted()
  return accepted
end

---The attachment that gives an actor an action. Of several, the newest wins.
---@param actor Entity
---@param name string
---@return Entity?
function command.provider(actor, name)
  local family = handle.fields(actor).family
  if family.actions[name] == nil then
    family.actions[name] = false
    for _, member in ipairs(family.members) do
      local info = handle.memory[member].info
      if info.action and (info.shown.id == name or (info.names[name] and name:find(".", 1, true))) then
        family.actions[name] = member
      end
    end
  end
  return family.actions[name] or nil
end

---@param provider Entity
---@param given Command
---@return string?
local function argument_refusal(provider, given)
  local takes = handle.memory[provider].info.action.takes
  for index = 1, #ARGUMENTS do
    local name = ARGUMENTS[index]
    if given[name] == nil then
      if takes[name] and given.phase ~= "release" then
        return ("it needs %s %s"):format(name == "option" and "an" or "a", name)
      end
    elseif takes[name] == nil then
      return "it takes no " .. name
    elseif not is_valid[name](given[name]) then
      return "there is no such " .. name
    end
  end
  local options = given.option and dispatch.call(provider, "options", given.actor)
  if options then
    for _, option in ipairs(options) do
      if option == given.option then
        return nil
      end
    end
    return raw.unknown("option", given.option, table.move(options, 1, #options, 1, {}))
  end
end

---Fills in a command, and says why it would be refused. Nothing may change the world meanwhile.
---@param actor Entity
---@param name string
---@param given table
---@param ignore_turn boolean?
---@return string? refusal
function command.check(actor, name, given, ignore_turn)
  given.actor, given.phase = actor, given.phase or "run"
  if not actor.active then
    return "it can no longer act"
  end
  local provider = command.provider(actor, name)
  if not provider then
    return ("it has no action `%s`"):format(name)
  end
  local spec = handle.memory[provider].info.action
  if not PHASES[given.phase] or (given.phase ~= "run" and not spec.hold) then
    return "it cannot be held"
  elseif not (ignore_turn or spec.anytime or given.phase == "release" or actor.ready) then
    return "it is not its turn"
  end
  local was_read_only = handle.set_read_only(true)
  local refusal = argument_refusal(provider, given) or dispatch.call(provider, "check", given)
  handle.set_read_only(was_read_only)
  if refusal and type(refusal) ~= "string" then
    dispatch.running, dispatch.doing = provider, "check"
    error("`check` returned neither a reason nor nothing; return text to refuse, and nothing to accept", 0)
  end
  return refusal or nil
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
  local refusal = command.check(actor, name, given)
  if refusal then
    if trace_end then
      raw.retract(trace_end)
    end
    return refusal
  end
  accepted = accepted + 1
  dispatch.call(command.provider(actor, name) --[[@as Entity]], given.phase, given)
  if dispatch.tracing then
    raw.close(traced_cause)
  end
end

---Has an actor's newest brain give commands until the turn is spent.
---@param actor Entity
function command.think(actor)
  local before = accepted
  while actor.ready do
    local brains, so_far = dispatch.listeners(actor, "think"), accepted
    local brain = brains[#brains]
    if not brain then
      break
    elseif so_far - before > MAX_FREE_COMMANDS then
      dispatch.running, dispatch.doing = brain.entity, "think"
      error("this brain keeps giving commands that take no time; end with one that does, such as `wait`", 0)
    end
    dispatch.call(brain.entity, "think", actor)
    dispatch.drain()
    if accepted == so_far and actor.ready then
      raw.delay(actor.id, "turn", handle.by_id[1].params.idle)
    end
  end
end

return command
