-- Tells whether a handler did anything: for "why didn't it fire?", and for the lab's list of what never fired.
local command = require("lua_api.command")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")
local protection = require("lua_api.protection")
local raw = require("lua_api.raw")
local referee = require("lua_api.referee")
local state = require("lua_api.state")

local watch = {
  ---Whether a study is watching every entity.
  is_on = false,
}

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
      if depth > 1 and type(item) == "table" and not protection.is_read_only(item) then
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
  return flatten(state.of_entity(entity), DEPTH, flatten(event, DEPTH, { raw.writes() }))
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
---@param watched integer its id
---@return fun(listeners: Listener[], index: integer, event: Event)
local function spy_on(watched)
  return function(listeners, index, event)
    local listener = listeners[index]
    if listener.entity.id == watched then
      return raw.finding(listener.name, has_effect(listener, event) and "acted" or "idle", "")
    end
    listener.handler(listener.entity, event)
    for place, other in ipairs(event.cancelled and listeners or {}) do
      if other.entity.id == watched then
        local blame = string.format("%s: %s", listener.entity.name, event.cancelled)
        raw.finding(other.name, place > index and "forestalled" or "overruled", blame)
      end
    end
  end
end

---By "owner: name", whether each entity of a watched kind has fired.
---@type table<string, boolean>
local fired = {}

---Its name in `fired`, if it is one to watch. What everyone has is left out, as is what is tagged "unwatched". So is
---a passive ability with modifiers or attachments, which works without firing.
---@param entity Entity
---@return string|false
local function title_of(entity)
  local info, is_watched = entity._info, false
  for _, kind in ipairs(info.is_automatic and {} or handle.world.params.watched) do
    is_watched = is_watched or info.names[kind]
  end
  if not is_watched or entity:is("unwatched") or not info.action and (info.has_modifiers or entity._attachments[1]) then
    return false
  end
  local can_fire = info.action ~= nil
  for name in next, info.functions do
    can_fire = can_fire or string.find(name, "^on_") ~= nil
  end
  return can_fire and string.format("%s: %s", entity.owner.name, entity.name) or false
end

---@param listeners Listener[]
---@param index integer
---@param event Event
local function spy_on_all(listeners, index, event)
  local listener = listeners[index]
  local title = title_of(listener.entity)
  if title and not fired[title] then
    fired[title] = has_effect(listener, event) or fired[title] or false
  else
    listener.handler(listener.entity, event)
  end
end

---@param provider Entity
local function note_command(provider)
  referee.note_taken(provider)
  local title = title_of(provider)
  if title then
    fired[title] = true
  end
end

---@param watched integer? the id of the one entity to watch
function watch.set(watched)
  dispatch.set_spy(watched and spy_on(watched) or watch.is_on and spy_on_all)
  command.on_accepted = watch.is_on and note_command
end

---Turns a study's watch on or off. It starts with the entities that are active now.
---@param is_on boolean
function watch.for_effects(is_on)
  watch.is_on = is_on
  watch.set()
  for _, entity in ipairs(is_on and handle.from_ids(raw.entities()) or {}) do
    local title = title_of(entity)
    if title and entity.active then
      fired[title] = fired[title] or false
    end
  end
end

---@param starts_over boolean
---@return table<string, boolean> fired
function watch.take_fired(starts_over)
  local so_far = fired
  fired = starts_over and {} or fired
  return so_far
end

return watch
