-- Walks of several steps, as a player plans them. An actor knows nothing of a body that its team does not see.
local routes = require("core.routes")
local sight = require("core.sight")
local space = require("core.space")
local strikes = require("core.strikes")
local teams = require("core.teams")

local walks = {}

local SOLID = { "wall", "body" }
local MOST_STEPS = 100
-- What a step beside a foe costs extra. It only decides between walks of one length, even of the most steps.
local WARINESS = 0.005

---The entity or the terrain that, as far as an actor knows, keeps it off a cell.
---@param actor Entity
---@param cell Cell
---@return Entity|Definition|nil
function walks.known_obstacle(actor, cell)
  local blocker = pell.grid.blocker(cell, "body")
  if blocker then
    return blocker ~= actor and sight.sees(actor, blocker) and blocker or nil
  end
  return pell.grid.blocked(cell, SOLID) and (pell.grid.blocker(cell, "wall") or pell.grid.terrain(cell)) or nil
end

---@param actor Entity
---@param cell Cell
---@return boolean
local function is_known_to_block(actor, cell)
  return walks.known_obstacle(actor, cell) ~= nil or not pell.grid.terrain(cell)
end

---@param actor Entity
---@param steps number
---@return SearchOptions
local function search_options(actor, steps)
  steps = math.floor(math.min(steps, MOST_STEPS))
  local is_beside_a_foe = {}
  for _, foe in ipairs(teams.foes_near(actor, steps + 1)) do
    for _, cell in ipairs(sight.sees(actor, foe) and space.around(foe) or {}) do
      is_beside_a_foe[cell] = true
    end
  end
  return {
    blocked_by = sight.is_limited() and function(cell)
      return is_known_to_block(actor, cell)
    end or SOLID,
    cost = function(to)
      return is_beside_a_foe[to] and 1 + WARINESS or 1
    end,
    corners = "wall",
    mover = actor,
    limit = steps + WARINESS * MOST_STEPS,
  }
end

---The way to the nearest of some places. It ends short where a body that the actor had not seen is in the way.
---@param actor Entity
---@param places Cell[] for its top left
---@param options SearchOptions
---@return Cell[]?
local function path_to(actor, places, options)
  local path = pell.grid.path(assert(actor.at), places, options)
  for index = 2, path and #path or 0 do
    if path and routes.in_the_way(actor, path[index]) then
      return table.move(path, 1, index - 1, 1, {})
    end
  end
  return path
end

---The cells that an actor could come to cover within some steps, besides those that it covers now.
---@param actor Entity
---@param steps number
---@return Cell[]
function walks.in_range(actor, steps)
  local cells, seen = {}, {}
  for index, at in ipairs((pell.grid.flood(assert(actor.at), search_options(actor, steps)))) do
    for _, cell in ipairs(actor:cells(at)) do
      cells[#cells + 1], seen[cell] = index > 1 and not seen[cell] and cell or nil, true
    end
  end
  return cells
end

---The shortest way for an actor to come to cover a free cell, if it is within some steps. Of those that are as short,
---it is the one that passes the fewest foes.
---@param actor Entity
---@param goal Cell
---@param steps number
---@return Cell[]?
function walks.to_cell(actor, goal, steps)
  local places = {}
  for index, cell in ipairs(actor:cells(goal)) do
    places[index] = goal - (cell - goal)
  end
  return not is_known_to_block(actor, goal) and path_to(actor, places, search_options(actor, steps)) or nil
end

---The shortest way to where an actor could strike a blow, if it is within some steps.
---@param actor Entity
---@param blow Blow
---@param steps number
---@return Cell[]?
function walks.to_strike(actor, blow, steps)
  local options = search_options(actor, steps)
  for _, at in ipairs((pell.grid.flood(assert(actor.at), options))) do
    if not strikes.refusal(at, blow, nil, actor) then
      return path_to(actor, { at }, options)
    end
  end
end

return walks
