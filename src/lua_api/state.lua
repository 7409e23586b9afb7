-- The `state` of entities and cells: lent to scripts as a table, and written back at the end of each step.
local access = require("lua_api.access")
local handle = require("lua_api.handle")
local kinds = require("lua_api.protection").kinds
local raw = require("lua_api.raw")
local views = require("lua_api.views")

local state = {}

---@class Entity
local Entity = handle.Entity

---The entities and cells whose state is out, in the order that it was lent.
---@type any[]
local holders = {}
---@type table<Entity|Cell, table>
local lent = {}
---The read-only view of each table that has one.
---@type table<table, table>|false
local known_views = false

-- Most states are empty and stay so, and then they cost no call into Rust.
function handle.cached._has_state(entity)
  return raw.has_state(entity.id)
end

---@param holder Entity|Cell
---@param contents table?
---@return table
local function lend(holder, contents)
  contents = contents or {}
  holders[#holders + 1], lent[holder] = holder, contents
  return contents
end

---An entity's own table, even while the world is read-only.
---@param entity Entity
---@return table
function state.of_entity(entity)
  return lent[entity] or lend(entity, entity._has_state and raw.state(entity.id) or nil)
end

---The table itself or, while the world is read-only, a view of it.
---@param contents table
---@return table
local function as_allowed(contents)
  if access.write == access.allowed then
    return contents
  end
  known_views = known_views or {}
  return views.read_only(contents, known_views)
end

function handle.computed.state(entity)
  local contents = lent[entity] or state.of_entity(entity)
  return access.write == access.allowed and contents or as_allowed(contents)
end

---One key of its `state`. This is quicker than `entity.state[key]` for a key that few entities have.
---@param key any
---@return any
function Entity:recall(key)
  if lent[self] or self._has_state ~= false then
    return handle.checked(self).state[key]
  end
  return nil
end

---@param at Cell
---@param key integer
---@return table<any, any>
function state.of_cell(at, key)
  return as_allowed(lent[at] or lend(at, raw.cell_state(key)))
end

---Empties the cell states that are out, as their map is gone.
function state.clear_cells()
  for holder in next, lent do
    if kinds[holder] == "cell" then
      lent[holder] = {}
    end
  end
end

---Takes back all that is out, and writes it to the world if `keep`.
---@param keep boolean
---@return string? problem
---@return Entity? holder whose state cannot be kept
---@return any key
function state.commit(keep)
  known_views = false
  for index = #holders, 1, -1 do
    local holder = holders[index]
    local contents, entity = lent[holder], kinds[holder] == "entity" and holder or nil
    holders[index], lent[holder] = nil, nil
    if keep and (not entity or entity.exists and (entity._has_state or next(contents) ~= nil)) then
      local problem, key = access.allowed.keep_state(entity and entity.id, not entity and holder._key or nil, contents)
      if problem then
        return problem, entity, key
      end
    end
  end
end

---Takes back all that is out, and writes what can be kept.
function state.flush()
  repeat
    state.commit(true)
  until not holders[1]
end

---Gives a future its own copy of each state that is out. The scripts that hold the originals get them back later.
---@return function put_back
function state.set_aside()
  local own_holders, own_lent, own_views = holders, lent, known_views
  if holders[1] then
    holders, lent = table.move(holders, 1, #holders, 1, {}), {}
    for holder, contents in next, own_lent do
      lent[holder] = contents
    end
    -- What cannot be kept is reported when the real step ends.
    state.flush()
  else
    holders, lent = {}, {}
  end
  return function()
    holders, lent, known_views = own_holders, own_lent, own_views
  end
end

return state
