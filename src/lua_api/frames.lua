-- The scripts' part of the call stack, with the variables that a designer declared. An error reports some of these.
local describe = require("lua_api.describe")
local raw = require("lua_api.raw")

local frames = {
  ---Off while a study plays, where it would slow every step.
  notes_locals = true,
  ---Set by the debugger. It is called where an error is raised, before the stack unwinds.
  ---@type function|false
  on_error = false,
}

local MOST_LEVELS <const> = 500
local MOST_LOCALS_NOTED <const> = 20

---One call of a script's function that has not yet returned.
---@class (private) Frame
---@field path string of the script
---@field line integer
---@field first_line integer of the function
---@field callee function
---@field locals NamedValue[]

---Whether a designer wrote this variable, and not Lua or `compile.rs`.
---@param name string
---@return boolean
function frames.is_declared(name)
  return string.find(name, "^[%a_][%w_]*$") ~= nil
    and name ~= "_ENV"
    and name ~= "_"
    and string.sub(name, 1, #raw.own_prefix) ~= raw.own_prefix
end

---Adds the frames of a thread to a list, innermost first.
---@param thread thread
---@param found Frame[]
---@return Frame[] found
function frames.of(thread, found)
  for level = 0, MOST_LEVELS do
    local about = debug.getinfo(thread, level, "Slf")
    local path = about and string.match(about.source, "^@(scripts/.*)")
    if not about then
      break
    elseif path then
      local locals, places = {}, {}
      for index = 1, math.maxinteger do
        local name, value = debug.getlocal(thread, level, index)
        if not name then
          break
        elseif frames.is_declared(name) then
          -- A later local hides an earlier one of the same name.
          places[name] = places[name] or #locals + 1
          locals[places[name]] = { name = name, value = value }
        end
      end
      found[#found + 1] =
        { path = path, line = about.currentline, first_line = about.linedefined, callee = about.func, locals = locals }
    end
  end
  return found
end

---The latest error, and the locals where it was raised.
---@type { message: string, place: string?, locals: string[] }?
local noted

---@param message string
local function note(message)
  -- An error in a future passes through here again on its way out.
  if noted and string.find(message, noted.message, 1, true) then
    return
  end
  noted = { message = string.match(message, "^[^\n]*"), locals = {} }
  if frames.on_error then
    frames.on_error()
  end
  local stack = frames.of(coroutine.running(), {})
  local innermost = stack[1]
  for index = #stack, 1, -1 do
    innermost = raw.is_designers(stack[index].path) and stack[index] or innermost
  end
  for index = 1, innermost and math.min(#innermost.locals, MOST_LOCALS_NOTED) or 0 do
    local variable = innermost.locals[index]
    noted.place = ("%s:%d"):format(innermost.path, innermost.line)
    noted.locals[index] = ("%s = %s"):format(variable.name, describe.briefly(variable.value))
  end
end

---@param problem any
---@return any problem with its traceback, which an error from Rust has already
local function handle(problem)
  local message = tostring(problem)
  pcall(note, message)
  return type(problem) == "userdata" and problem or debug.traceback(message, 2)
end

---@param ok boolean
---@param ... any
---@return any ...
local function pass_on(ok, ...)
  if not ok then
    error((...), 0)
  end
  return ...
end

---Calls a function. If it fails, the locals are noted and the error goes on.
---@param run function
---@param ... any
---@return any ...
function frames.call_noting(run, ...)
  noted = nil
  return pass_on(xpcall(run, handle, ...))
end

---After an error: the designer's innermost frame, or else any script's.
---@return string? place
---@return string[]? locals each as `name = value`
function frames.take_noted()
  local last = noted or {}
  noted = nil
  return last.place, last.locals
end

return frames
