-- An entity's timers. It has at most one of each name, and its turn is the one named "turn".
local access = require("lua_api.access")
local changes = require("lua_api.changes")
local deferred = require("lua_api.deferred")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")
local read_record = require("lua_api.journal").read

local checked, function_of, type = handle.checked, handle.function_of, type

---@class Entity
local Entity = handle.Entity

---Calls a function of its script after some ticks, as `name(self, data)`. Restarts the timer of that name.
---With the `priority` "first", the function comes before the other timers of its tick.
---@param ticks number
---@param name string
---@param data any plain data
function Entity:after(ticks, name, data)
  local is_first = function_of(self, name).priority == 1
  access.write.schedule(self.id, name, ticks, data, is_first)
end

---Calls a function of its script at this tick, once the current command is done and no other timer is due.
---@param name string
function Entity:when_settled(name)
  function_of(self, name)
  deferred.add(function()
    if self.exists and not access.write.schedule_if_due(self.id, name) then
      self:call(name)
    end
  end)
end

---Runs, ahead of their place in the queue, those of its timers that are due at this very tick. Its turn is not one.
function Entity:run_due_timers()
  for _, name in ipairs(self:timers()) do
    if self.exists then
      local is_due, data = access.write.take_if_due(self.id, name)
      if is_due and checked(self)._info.functions[name] then
        self:call(name, data)
      end
    end
  end
end

---Starts or restarts a timer that only runs out, such as a cooldown. It ends before the other timers of its tick.
---@param ticks number
---@param name string
function Entity:countdown(ticks, name)
  access.write.schedule(checked(self).id, name, ticks, nil, true)
end

-- Most entities that are asked for a cooldown have never had one. It may stay true after the last timer has gone.
function handle.cached._has_timers(entity)
  return raw.has_timers(entity.id)
end

---The ticks left on a timer, or nil if it is not running.
---@param name string
---@return integer?
function Entity:timer(name)
  if self._has_timers == false and name ~= "turn" and type(name) == "string" then
    return nil
  end
  return raw.timer(checked(self).id, name)
end

---The names of its timers.
---@return string[]
function Entity:timers()
  return raw.timers(checked(self).id)
end

---Those among it and its attachments, at any depth, that have a timer or a turn that has come. Dormant ones count.
---@return Entity[]
function Entity:with_timers()
  return handle.from_ids({ raw.with_timers(checked(self).id) })
end

---Moves a timer later or, with negative ticks, earlier. Delaying the turn of an entity that has none gives it one.
---@param ticks number
---@param name string? its turn by default
function Entity:delay(ticks, name)
  read_record(access.write.delay(checked(self).id, ticks, name or nil))
end

---Cancels a timer, or all of them. Without its "turn", an entity takes no more turns.
---@param name string?
function Entity:cancel(name)
  access.write.cancel(checked(self).id, name)
end

---Holds a timer at the time that it has left, even if it is restarted. With no name it holds all of them, and those
---that are started before `resume`. A turn that has come is held too. Its attachments' timers are their own.
---@param name string?
function Entity:pause(name)
  access.write.pause(checked(self).id, name, true)
end

---Lets a paused timer, or all of them, run on.
---@param name string?
function Entity:resume(name)
  access.write.pause(checked(self).id, name, false)
end

---Takes it out of the fight for now, with all that it hosts: it is dormant, it hears nothing at all, and every timer in
---it is held. With `false` it goes on as it was. It keeps its cell.
---@param suspended boolean
function Entity:set_suspended(suspended)
  access.write.set_suspended(checked(self).id, suspended)
  changes.note(self, true)
end

return {}
