-- Swapping the map under the player.
local places = {}

---The first actor of the player's team.
---@return Entity
function places.hero()
  for _, actor in ipairs(pell.entities("actor")) do
    if actor.params.team == "player" then
      return actor
    end
  end
  error("this rule needs someone to play; add an actor of the `player` team, such as an `adept`")
end

---Replaces the map, removes all that stood or lay on the old one, and puts the hero on the mark H.
---@param hero Entity
---@param map string
---@return table<string, Cell[]> marks by letter
function places.load(hero, map)
  for _, entity in ipairs(pell.grid.within(pell.cell(0, 0), math.max(pell.grid.size()))) do
    if entity ~= hero then
      entity:remove()
    end
  end
  local marks = {}
  for _, mark in ipairs(pell.grid.load(map)) do
    marks[mark.symbol] = marks[mark.symbol] or {}
    table.insert(marks[mark.symbol], mark.at)
  end
  hero:place(marks.H[1])
  return marks
end

---@param marks table<string, Cell[]>
---@param cast table<string, Reference>? what to make at each letter
function places.populate(marks, cast)
  for letter, what in pairs(cast or {}) do
    for _, cell in ipairs(marks[letter] or {}) do
      pell.spawn(what, cell)
    end
  end
end

---For `validate`: reports each of these marks that a definition's map lacks.
---@param definition Definition
---@param letters string
function places.require_marks(definition, letters)
  for letter in letters:gmatch(".") do
    if not definition.params.map:find(letter, 1, true) then
      definition:error("map", ("this map has no `%s`; put one on a cell of floor"):format(letter))
    end
  end
end

return places
