-- An entity's timers. It has at most one of each name, and its turn is the one named "turn".
local deferred = require("lua_api.deferred")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")

local fields_of, memory = handle.fields, handle.memory

---@class Entity
local Entity = handle.Entity

---@param self Entity
---@param name string
---@return table fields
local function check_function(self, name)
  local fields = memory[self] or fields_of(self)
  if type(fields._info.script[name]) ~= "function" then
    local known = {}
    for key, value in next, fields._info.script do
      known[#known + 1] = type(value) == "function" and key or nil
    end
    error(raw.unknown(("function of `%s`,"):format(self.definition.id), tostring(name), known), 3)
  end
  return fields
end

---Calls a function of its script after some ticks, as `name(self, data)`. Restarts the timer of that name.
---With the `priority` "first", the function comes before the other timers of its tick.
---@param ticks number
---@param name string
---@param data any plain data
function Entity:after(ticks, name, data)
  local fields = check_function(self, name)
  local priority = fields._info.script.priority
  raw.schedule(fields.id, name, ticks, data, priority and priority[name] == "first")
  if name == "turn" then
    fields.ready = nil
  end
end

---Calls a function of its script at this tick, once the current command is done and no other timer is due.
---@param name string
function Entity:when_settled(name)
  check_function(self, name)
  deferred.add(function()
    if self.exists and not raw.schedule_if_due(self.id, name) then
      self:call(name)
    end
  end)
end

---Runs, ahead of their place in the queue, those of its timers that are due at this very tick. Its turn is not one.
function Entity:run_due_timers()
  for _, name in ipairs(self:timers()) do
    if self.exists then
      local is_due, data = raw.take_if_due(self.id, name)
      if is_due and type(memory[self]._info.script[name]) == "function" then
        self:call(name, data)
      end
    end
  end
end

---Starts or restarts a timer that only runs out, such as a cooldown. It ends before the other timers of its tick.
---@param ticks number
---@param name string
function Entity:countdown(ticks, name)
  local fields = memory[self] or fields_of(self)
  raw.schedule(fields.id, name, ticks, nil, true)
  fields.ready = nil
end

---The ticks left on a timer, or nil if it is not running.
---@param name string
---@return integer?
function Entity:timer(name)
  return raw.timer(fields_of(self).id, name)
end

---The names of its timers.
---@return string[]
function Entity:timers()
  return raw.timers(fields_of(self).id)
end

---Moves a timer later or, with negative ticks, earlier. Delaying the turn of an entity that has none gives it one.
---@param ticks number
---@param name string? its turn by default
function Entity:delay(ticks, name)
  local fields = memory[self] or fields_of(self)
  name = name or "turn"
  raw.delay(fields.id, name, ticks)
  if name == "turn" then
    fields.ready = false
  end
end

---Cancels a timer, or all of them. Without its "turn", an entity takes no more turns.
---@param name string?
function Entity:cancel(name)
  local fields = memory[self] or fields_of(self)
  raw.cancel(fields.id, name)
  fields.ready = nil
end

---Holds a timer at the time that it has left, even if it is restarted. With no name it holds all of them, and those
---that are started before `resume`. A turn that has come is held too. Its attachments' timers are their own.
---@param name string?
function Entity:pause(name)
  local fields = fields_of(self)
  raw.pause(fields.id, name, true)
  fields.ready = nil
end

---Lets a paused timer, or all of them, run on.
---@param name string?
function Entity:resume(name)
  raw.pause(fields_of(self).id, name, false)
end

return {}
