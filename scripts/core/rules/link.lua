-- One end of a portal or a stair. It keeps the grid's links up to date, and gives every actor the means to use them.

---@param actor Entity
local function equip(actor)
  if actor:is("actor") and not actor:all("core.use_link")[1] then
    actor:attach("core.use_link")
  end
end

---Links an end to its `to` or, without one, to each other end of the same name.
---@param own Entity
---@param ends Entity[]
local function connect(own, ends)
  local from, to = own.at, own.params.to
  own:unlink()
  if from and to and (pell.grid.blocked(to, "wall") or not pell.grid.terrain(to)) and not own.state.was_open then
    local values = { name = own.name, to = to, fault = pell.grid.terrain(to) and "in a wall" or "off the map" }
    error(pell.format("the `to` of {name} is {to}, which is {fault}; choose an open cell", values), 0)
  elseif from and to then
    -- A wall that is built there later only closes it.
    own.state.was_open = true
    own:link(from, to)
    return own.params.one_way or own:link(to, from)
  end
  for _, other in ipairs(from and ends or {}) do
    if other.at and other.at ~= from and other.name == own.name and not other.params.to then
      own:link(from --[[@as Cell]], other.at)
    end
  end
end

local function connect_all()
  local ends = {}
  for _, other in ipairs(pell.entities("link")) do
    -- An entity also answers to its tags.
    ends[#ends + 1] = other:has_function("connect_all") and other or nil
  end
  for _, own in ipairs(ends) do
    connect(own, ends)
  end
end

return {
  connect_all = connect_all,

  created = function()
    connect_all()
    for _, actor in ipairs(pell.entities("actor")) do
      equip(actor)
    end
  end,

  removed = function()
    pell.defer(connect_all)
  end,

  ---@param spawned Event
  on_any_spawned = function(_, spawned)
    equip(spawned.subject)
  end,
}
