-- The call stack and its variables, while a step is halted. `halt.rs` calls these.
local access = require("lua_api.access")
local console = require("lua_api.console")
local describe = require("lua_api.describe")
local dispatch = require("lua_api.dispatch")
local frames = require("lua_api.frames")
local kinds = require("lua_api.protection").kinds
local raw = require("lua_api.raw")

---@type thread[]
local resumers = ...

local inspect = {}

local MOST_SHOWN <const> = 500

---Innermost first.
---@type Frame[]
local stack = {}
---By the text of an expression, its value.
---@type table<string, any>
local results = {}

---Takes note of the stack. The other functions read that note.
---@return Frame[]
function inspect.halt()
  stack, results = frames.of(coroutine.running(), {}), {}
  for index = #resumers, 1, -1 do
    frames.of(resumers[index], stack)
  end
  return stack
end

---@param frame Frame
---@return NamedValue[]
local function outer_locals(frame)
  local found = {}
  for index = 1, debug.getinfo(frame.callee, "u").nups do
    local name, value = debug.getupvalue(frame.callee, index)
    found[#found + 1] = frames.is_declared(name) and { name = name, value = value } or nil
  end
  return found
end

---The first local of a kind, in a frame or else in those that called it.
---@param depth integer
---@param is_wanted fun(variable: NamedValue): boolean
---@return any
local function nearest(depth, is_wanted)
  for index = depth, #stack do
    for _, variable in ipairs(stack[index].locals) do
      if is_wanted(variable) then
        return variable.value
      end
    end
  end
end

---@param variable NamedValue
---@return boolean
local function is_self(variable)
  return variable.name == "self" and kinds[variable.value] == "entity" and variable.value.exists
end

---An event's payload, or a command.
---@param variable NamedValue
---@return boolean
local function is_payload(variable)
  local value = variable.value
  return describe.is_payload(value) or type(value) == "table" and rawget(value, "actor") and rawget(value, "phase")
end

---@param entity Entity
---@return NamedValue[]
local function parts_of(entity)
  local stats, timers, parts = {}, {}, {}
  for place = 1, math.maxinteger do
    local name = raw.stat_at(place)
    if not name then
      break
    end
    local has_it, value = pcall(raw.stat, entity.id, name)
    stats[name] = has_it and value or nil
  end
  for _, name in ipairs(entity:timers()) do
    timers[name] = entity:timer(name)
  end
  local made = { is = entity.definition.key, stats = next(stats) and stats, timers = next(timers) and timers }
  for name in string.gmatch("is at state params stats timers attachments host source", "%a+") do
    local value = made[name] or not (name == "stats" or name == "timers") and entity[name]
    parts[#parts + 1] = value and { name = name, value = value } or nil
  end
  return parts
end

---@param value any
---@return boolean
local function has_parts(value)
  if kinds[value] == "entity" then
    return value.exists
  end
  return type(value) == "table" and kinds[value] ~= "cell" and (next(value) ~= nil or describe.entries(value)[1] ~= nil)
end

---@param value any
---@return NamedValue[]
local function within(value)
  return not has_parts(value) and {} or kinds[value] == "entity" and parts_of(value) or describe.entries(value)
end

---@type table<string, fun(depth: integer): NamedValue[]>
local SCOPES = {
  Locals = function(depth)
    return stack[depth].locals
  end,
  ["self.state"] = function(depth)
    local self = nearest(depth, is_self) or dispatch.context().entity
    return self and self.exists and within(self.state) or {}
  end,
  Payload = function(depth)
    return within(nearest(depth, is_payload) or select(2, dispatch.context()))
  end,
  ["Outer locals"] = function(depth)
    return outer_locals(stack[depth])
  end,
}

---A variable as `halt.rs` takes it.
---@param name string
---@param value any
---@return table
local function shown(name, value)
  local kind = kinds[value] == "entity" and "entity" or kinds[value] == "cell" and "cell" or type(value)
  return {
    name = name,
    text = describe.briefly(value),
    kind = kind,
    has_parts = has_parts(value),
    piece = kind == "entity" and value.exists and value.owner.id or nil,
    cell = kind == "cell" and value._key or nil,
  }
end

---@param depth integer of a frame, from 1
---@param path string[] a scope or an expression that has been evaluated, and then the names that lead down from it
---@return table[]
function inspect.variables(depth, path)
  local root = SCOPES[path[1]]
  local variables = root and root(depth) or within(results[path[1]])
  for index = 2, #path do
    local value
    for _, variable in ipairs(variables) do
      if variable.name == path[index] then
        value = variable.value
      end
    end
    variables = within(value)
  end
  local found = {}
  for index = 1, math.min(#variables, MOST_SHOWN) do
    found[index] = shown(variables[index].name, variables[index].value)
  end
  found[#found + 1] = variables[MOST_SHOWN + 1] and { name = "…", text = "and more", kind = "" } or nil
  return found
end

---Evaluates in a frame. The step can go on afterwards if it `is_read_only`.
---@param depth integer
---@param code string
---@param is_read_only boolean
---@return table variable its first result, with the text of them all, and whether it `is_true`
function inspect.evaluate(depth, code, is_read_only)
  local variables = {}
  for _, list in ipairs({ outer_locals(stack[depth]), stack[depth].locals }) do
    for _, variable in ipairs(list) do
      variables[variable.name] = variable
    end
  end
  local write, context, put_back = access.write, { dispatch.context() }, dispatch.set_aside()
  dispatch.set_context(table.unpack(context))
  access.write = is_read_only and access.refused or access.allowed
  local values = table.pack(pcall(console.evaluate, code, variables))
  put_back()
  dispatch.set_context(table.unpack(context))
  access.write = write
  if not values[1] then
    error(values[2], 0)
  end
  local variable = shown(code, values[2])
  for index = 3, values.n do
    variable.text = variable.text .. ", " .. describe.briefly(values[index])
  end
  results[code], variable.is_true, variable.in_full = values[2], values[2] and true or false, describe.fully(values[2])
  return variable
end

return inspect
