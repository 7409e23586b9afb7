-- What stands in the way of a query of the grid, from the form that a script gives to the one that Rust takes.
local cell = require("lua_api.cell")
local handle = require("lua_api.handle")
local option_checker = require("lua_api.options").checker
local raw = require("lua_api.raw")

---What stops a query: a layer, a list of layers, or a function that is true for a cell that blocks.
---@alias Obstacle string|string[]|fun(at: Cell): any

---@class SearchOptions
---@field blocked_by Obstacle? a path may still end on its goal
---@field corners Obstacle? closes a diagonal step when it is on either cell beside that step
---@field cost (fun(to: Cell, from: Cell): number?)? of one step, at least 1; nil forbids it
---@field limit number? the most that a route may cost
---@field passes string? a kind of entity that does not block, though it is on one of those layers
---@field passing_cost number? of a step onto such an entity; 1 by default
---@field mover Entity? if it covers several cells, each of them must be free, even at the goal
---@field links boolean? with false, it follows no links

local check_search = option_checker("search option", "blocked_by corners cost limit passes passing_cost mover links")

---@type table<string, integer>
local masks = {}

---@param layers string|string[]|nil
---@return integer
local function mask_of(layers)
  if masks[layers] then
    return masks[layers]
  elseif type(layers) == "string" then
    masks[layers] = raw.layer_mask(layers)
    return masks[layers]
  end
  local mask = 0
  for _, layer in ipairs(layers or {}) do
    mask = mask | mask_of(layer)
  end
  return mask
end

---@param given Obstacle?
---@return integer|function
local function obstacle(given)
  if masks[given] then
    return masks[given]
  elseif type(given) ~= "function" then
    return mask_of(given)
  end
  return function(at)
    return given(cell.by_key[at])
  end
end

---@param options SearchOptions?
---@return table
local function search_terms(options)
  options = check_search(options or {})
  local cost = options.cost and function(to, from)
    return options.cost(cell.by_key[to], cell.by_key[from])
  end
  return {
    blocked_by = obstacle(options.blocked_by),
    corners = options.corners and obstacle(options.corners),
    cost = cost,
    limit = options.limit,
    passes = options.passes,
    passing_cost = options.passing_cost,
    mover = options.mover and handle.checked(options.mover).id,
    follows_links = options.links ~= false,
  }
end

return { mask_of = mask_of, obstacle = obstacle, search_terms = search_terms }
