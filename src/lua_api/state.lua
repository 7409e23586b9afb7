-- The `state` of entities and cells: lent to scripts as a table, and written back at the end of each step.
local cell = require("lua_api.cell")
local frozen = require("lua_api.frozen")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")

local state = { is_read_only = false }

---The fields of the entities whose state is out.
---@type table[]
local borrowers = {}
---@type Cell[]
local cells = {}
---@type table<Cell, table>
local cell_states = {}

local NOTHING = frozen.peek({})

---Sets whether the world may only be looked at.
---@param is_read_only boolean
---@return boolean was
function state.set_read_only(is_read_only)
  state.is_read_only = is_read_only
  return raw.read_only(is_read_only)
end

---@param lent table
---@return table
local function guarded(lent)
  return not state.is_read_only and lent or next(lent) == nil and NOTHING or frozen.peek(lent)
end

-- Most states are empty and stay so. Such a table is kept from step to step, and costs no call into Rust.
function handle.remembered._state(id, fields)
  local kept = fields.exists and raw.state(id)
  fields._was_empty = not kept
  return kept or {}
end

function handle.remembered._is_lent()
  return false
end

function handle.computed.state(_, fields)
  if not fields._is_lent then
    fields._is_lent, borrowers[#borrowers + 1] = true, fields
  end
  return guarded(fields._state)
end

---@param at Cell
---@return table<any, any>
function state.of_cell(at)
  if not cell_states[at] then
    cell_states[at], cells[#cells + 1] = raw.cell_state(cell.key(at)) or {}, at
  end
  return guarded(cell_states[at])
end

---Empties the cell states that are out, as their map is gone.
function state.clear_cells()
  for at in next, cell_states do
    cell_states[at] = {}
  end
end

---Takes back all that is out, and writes it to the world if `keep`.
---@param keep boolean
---@return string? problem
---@return Entity? holder whose state cannot be kept
---@return any key
function state.commit(keep)
  for index = #borrowers, 1, -1 do
    local fields = borrowers[index]
    borrowers[index], fields._is_lent = nil, false
    local lent = fields._state
    if not (fields._was_empty and next(lent) == nil) then
      fields._state = nil
      if keep and fields.exists then
        local problem, key = raw.keep_state(fields.id, nil, lent)
        if problem then
          return problem, fields._entity, key
        end
      end
    end
  end
  for index = #cells, 1, -1 do
    local at = cells[index]
    local lent = cell_states[at]
    cells[index], cell_states[at] = nil, nil
    if keep then
      local problem, key = raw.keep_state(nil, cell.keys[at], lent)
      if problem then
        return problem, nil, key
      end
    end
  end
end

function state.forget()
  borrowers, cells, cell_states, state.is_read_only = {}, {}, {}, false
end

return state
