-- Ctrl and a direction: an attack that carries the weapon's specials, and spends its special points.
local actions = require("core.actions")
local equipment = require("core.equipment")
local space = require("core.space")
local teams = require("core.teams")

---The specials tagged "bump" that an actor has, on its weapon or of its own.
---@param actor Entity
---@return Entity[]
local function specials_of(actor)
  local specials, weapon = actor:all("bump"), equipment.weapon(actor)
  for _, special in ipairs(weapon and weapon:all("bump") or {}) do
    specials[#specials + 1] = special
  end
  return specials
end

---The foe that is first in a line, however far: whether the weapon reaches it is the plan's to say.
---@param action Action
---@return Entity?
local function first_in_line(action)
  local actor, direction, nearest = action.actor, assert(action.direction), nil
  for _, first in ipairs(space.ahead(actor, direction, action:origin())) do
    local line = pell.grid.ray(first - direction, first, math.max(pell.grid.size()), "body")
    local foe = line[1] and teams.foe_at(actor, line[#line])
    if foe and not (nearest and space.distance(actor, nearest) <= space.distance(actor, foe)) then
      nearest = foe
    end
  end
  return nearest
end

return actions.script({
  plan = function(_, action)
    local specials, cost = specials_of(action.actor), 0
    if not (specials[1] and action.weapon) then
      return "the weapon has no special to attack with"
    end
    for _, special in ipairs(specials) do
      cost = math.max(cost, special.params.cost or 0)
    end
    action.pool, action.payer, action.blow = "sp", action.weapon, { by = specials[1] }
    action:set("cost", cost)
    action.target = first_in_line(action)
  end,

  ---After the cost, which is the better reason to give when both apply.
  ---@param self Entity
  ---@param action Action
  on_check = function(self, action)
    if action.by == self and not action.target then
      action:cancel("there is no foe there")
    end
  end,

  ---Stowed weapons hear nothing, so their points are cleared from here.
  ---@param self Entity
  on_combat_ended = function(self)
    for _, weapon in ipairs(self.owner:all("weapon")) do
      weapon:set_stat("sp", 0)
    end
  end,

  ---A special's script may have `is_wasted_on(self, foe)`, to have a brain save its points.
  ---@param tactic Event
  on_tactic = function(_, tactic)
    local actor, foe = tactic.actor, tactic.foe
    local weapon = actor:has("bump") and equipment.weapon(actor)
    if not weapon then
      return
    end
    -- A plain blow draws the block first.
    local block = foe:find("shield_block")
    if block and block:call("is_ready") then
      return
    end
    for _, special in ipairs(specials_of(actor)) do
      if weapon:stat("sp") >= (special.params.cost or 0) and not special:call("is_wasted_on", foe) then
        local from, to = space.nearest_cells(actor, foe)
        return from and to and actor:try("special", { direction = from:toward(to) })
      end
    end
  end,
})
