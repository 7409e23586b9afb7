-- Who is on whose side, and finding them on the grid.
local teams = {}

---The name of an actor's team.
---@param actor Entity
---@return string
function teams.of(actor)
  return actor.params.team
end

---Whether something is an actor that is alive and on the grid.
---@param entity Entity?
---@return boolean
function teams.is_standing(entity)
  return entity ~= nil and entity.at ~= nil and entity:is("actor")
end

---Whether both are actors, of different teams.
---@param a Entity
---@param b Entity
---@return boolean
function teams.are_foes(a, b)
  return a ~= b and a:is("actor") and b:is("actor") and a.params.team ~= b.params.team
end

---The actor on a cell, of any team.
---@param cell Cell
---@return Entity?
function teams.actor_at(cell)
  return pell.grid.find(cell, "actor")
end

---The actor on a cell, if it is a foe of `actor`.
---@param actor Entity
---@param cell Cell
---@return Entity?
function teams.foe_at(actor, cell)
  local other = teams.actor_at(cell)
  return other and teams.are_foes(actor, other) and other or nil
end

---An actor's foes on some cells, in the order of the cells.
---@param actor Entity
---@param cells Cell[]
---@return Entity[]
function teams.foes_in(actor, cells)
  local foes = {}
  for index = 1, #cells do
    foes[#foes + 1] = teams.foe_at(actor, cells[index])
  end
  return foes
end

---An actor's foes within some steps, nearest first. None, if it is off the grid.
---@param actor Entity
---@param radius number
---@param center Cell? where the actor stands by default
---@return Entity[]
function teams.foes_near(actor, radius, center)
  center = center or actor.at
  return center and actor:is("actor") and pell.grid.within_unlike(center, radius, "actor", "team", actor.params.team)
    or {}
end

return teams
