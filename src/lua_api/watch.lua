-- Tells whether a handler did anything: for "why didn't it fire?", and for the lab's list of what never fired.
local command = require("lua_api.command")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")

local watch = {}

local DEPTH = 4
local IGNORED = { cause = true, is_unexplained = true }

---Lists a table's keys and values, and those of the tables within it.
---@param value table
---@param depth integer
---@param items any[]
---@return any[] items
local function flatten(value, depth, items)
  for key, item in next, value do
    if not IGNORED[key] then
      items[#items + 1] = key
      items[#items + 1] = item
      if depth > 1 and type(item) == "table" then
        flatten(item, depth - 1, items)
      end
    end
  end
  return items
end

---@param entity Entity
---@param event Event
---@return any[]
local function condition(entity, event)
  local fields = handle.memory[entity]
  local _ = fields.state
  return flatten(fields._state, DEPTH, flatten(event, DEPTH, { raw.writes() }))
end

---Calls a listener, and says whether that changed the event, the listener's own state or the world.
---@param listener Listener
---@param event Event
---@return boolean
local function has_effect(listener, event)
  local before = condition(listener.entity, event)
  listener.handler(listener.entity, event)
  local after = condition(listener.entity, event)
  for index = 1, math.max(#before, #after) do
    if before[index] ~= after[index] then
      return true
    end
  end
  return false
end

---What `dispatch` calls in place of a handler while an entity is watched.
---@param watched Entity
---@return fun(listeners: Listener[], index: integer, event: Event)
local function spy_on(watched)
  return function(listeners, index, event)
    local listener = listeners[index]
    if listener.entity == watched then
      return raw.finding(listener.name, has_effect(listener, event) and "acted" or "idle", "")
    end
    listener.handler(listener.entity, event)
    for place, other in ipairs(event.cancelled and listeners or {}) do
      if other.entity == watched then
        local blame = string.format("%s: %s", listener.entity.name, event.cancelled)
        raw.finding(other.name, place > index and "forestalled" or "overruled", blame)
      end
    end
  end
end

---By "owner: name", whether each entity of a watched kind has fired.
---@type table<string, boolean>
local fired = {}
local is_watching_all = false

---Its name in `fired`, if it is one to watch. What everyone has is left out. So is a passive ability with modifiers
---or attachments, which works without firing.
---@param fields table
---@return string|false
function handle.remembered._title(_, fields)
  local can_fire, is_watched = fields._info.action, false
  local is_always_on = not can_fire and (fields._info.has_modifiers or fields.attachments[1])
  for _, kind in ipairs((is_always_on or fields._info.is_automatic) and {} or handle.world.params.watched) do
    is_watched = is_watched or fields._info.names[kind]
  end
  for name in next, is_watched and fields._info.script or {} do
    can_fire = can_fire or string.find(tostring(name), "^on_")
  end
  local owner = is_watched and can_fire and fields.owner
  return owner and string.format("%s: %s", owner.name, fields.name) or false
end

---@param listeners Listener[]
---@param index integer
---@param event Event
local function spy_on_all(listeners, index, event)
  local listener = listeners[index]
  local title = listener.fields._title
  if title and not fired[title] then
    fired[title] = has_effect(listener, event) or fired[title] or false
  else
    listener.handler(listener.entity, event)
  end
end

---@param provider Entity
local function note_command(provider)
  local title = handle.memory[provider]._title
  if title then
    fired[title] = true
  end
end

---@param watched Entity?
function watch.set(watched)
  dispatch.spy = watched and spy_on(watched) or is_watching_all and spy_on_all
  command.on_accepted = is_watching_all and note_command
end

---Has the lab's watch go on, and tells it of the entities that are active now.
function watch.for_effects()
  is_watching_all = true
  watch.set()
  for _, entity in ipairs(handle.from_ids(raw.entities())) do
    local title = handle.memory[entity]._title
    if title and entity.active then
      fired[title] = fired[title] or false
    end
  end
end

function watch.pause()
  is_watching_all = false
  watch.set()
end

---@return table<string, boolean> fired
function watch.finish()
  watch.pause()
  return fired
end

function watch.start_over()
  fired = {}
end

return watch
