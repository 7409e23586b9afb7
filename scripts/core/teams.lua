-- Who is on whose side, and finding them on the grid.
local space = require("core.space")

local find, within_unlike = pell.grid.find, pell.grid.within_unlike

local teams = {}

---The name of an actor's team.
---@param actor Entity
---@return string
function teams.of(actor)
  return actor.params.team
end

---The team that an actor wins or loses with. That is not one which it has joined only until a status runs out.
---@param actor Entity
---@return string
function teams.true_team(actor)
  local holder = actor:find("teams.switch")
  return holder and holder:timer("expire") and holder.state["teams.before"] or actor.params.team
end

---Puts an attachment's owner on another team, for as long as that attachment lasts.
---@param holder Entity
---@param team string
function teams.switch(holder, team)
  holder.state["teams.before"] = holder.state["teams.before"] or teams.true_team(holder.owner)
  holder:tag("teams.switch")
  holder:override("team", team)
  pell.emit("roll_call")
end

---The same, and the owner also takes its orders from whoever gives its master's. One that has no brain gets a `chaser`,
---for when those orders do not come from a person.
---@param holder Entity
---@param master Entity
function teams.enthral(holder, master)
  teams.switch(holder, teams.of(master))
  holder:set_controller(master)
  if not holder.owner:has("brain") then
    holder:attach("core.chaser")
  end
end

---Whether something is an actor that is alive and on the grid.
---@param entity Entity?
---@return boolean
function teams.is_standing(entity)
  return entity and entity.at and entity.names.actor or false
end

---Whether both are actors, of different teams.
---@param a Entity
---@param b Entity
---@return boolean
function teams.are_foes(a, b)
  return a.names.actor and b.names.actor and a.params.team ~= b.params.team or false
end

---The actor on a cell, of any team.
---@param cell Cell
---@return Entity?
function teams.actor_at(cell)
  return find(cell, "actor")
end

---The actor on a cell, if it is a foe of `actor`.
---@param actor Entity
---@param cell Cell
---@return Entity?
function teams.foe_at(actor, cell)
  local other = find(cell, "actor")
  return other and teams.are_foes(actor, other) and other or nil
end

---The actors on some cells, each once, in the order of the cells.
---@param cells Cell[]
---@return Entity[]
function teams.actors_in(cells)
  local actors, seen = {}, {}
  for index = 1, #cells do
    local actor = teams.actor_at(cells[index])
    if actor and not seen[actor] then
      actors[#actors + 1], seen[actor] = actor, true
    end
  end
  return actors
end

---An actor's foes on some cells, each once, in the order of the cells.
---@param actor Entity
---@param cells Cell[]
---@return Entity[]
function teams.foes_in(actor, cells)
  local foes = {}
  for _, other in ipairs(teams.actors_in(cells)) do
    foes[#foes + 1] = teams.are_foes(actor, other) and other or nil
  end
  return foes
end

---The foe that an actor would bump into with a step.
---@param actor Entity
---@param direction Cell
---@param at Cell? where it is taken to stand
---@return Entity?
function teams.foe_ahead(actor, direction, at)
  if actor.large then
    return teams.foes_in(actor, space.ahead(actor, direction, at))[1]
  end
  return teams.foe_at(actor, (at or actor.at) + direction)
end

---@param actor Entity
---@param radius number
---@return Entity[]
local function foes_near_large(actor, radius)
  local foes = {}
  for _, foe in ipairs(teams.foes_near(actor, radius + math.max(actor.footprint.x, actor.footprint.y), actor.at)) do
    foes[#foes + 1] = space.distance(actor, foe) <= radius and foe or nil
  end
  table.sort(foes, function(a, b)
    return space.distance(actor, a) < space.distance(actor, b)
  end)
  return foes
end

---An actor's foes within some steps, nearest first. None, if it is off the grid.
---@param actor Entity
---@param radius number
---@param center Cell? where the actor stands by default
---@return Entity[]
function teams.foes_near(actor, radius, center)
  if actor.large and actor.at and not center then
    return foes_near_large(actor, radius)
  end
  center = center or actor.at
  return center and actor.names.actor and within_unlike(center, radius, "actor", "team", actor.params.team) or {}
end

---The foes that would be next to an actor if it stood on a cell.
---@param actor Entity
---@param at Cell
---@return Entity[]
function teams.foes_beside(actor, at)
  return actor.large and teams.foes_in(actor, space.around(actor, at)) or teams.foes_near(actor, 1, at)
end

return teams
