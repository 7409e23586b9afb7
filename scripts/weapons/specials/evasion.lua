-- When hit, step out of the attacker's reach.
local equipment = require("core.equipment")
local movement = require("core.movement")
local pools = require("core.pools")
local space = require("core.space")
local strikes = require("core.strikes")

---Not judged as a shot, or the evader's own body would pass for cover.
---@param strike Strike
---@return Reach
local function reach_of(strike)
  local blow, weapon = strike.action and strike.action.blow or {}, strike.weapon
  return {
    max = math.max(blow.reach or weapon and weapon.params.reach or 1, strike.from:distance(strike.at)),
    min = blow.min_reach or weapon and weapon.params.min_reach,
  }
end

---How far from a threat an actor would be on a cell, if it is out of reach there.
---@param actor Entity
---@param at Cell
---@param threat Entity
---@param reach Reach
---@return integer?
local function safe_distance(actor, at, threat, reach)
  local own, other = space.nearest_cells(actor, threat, at)
  return own and other and space.reach_refusal(other, own, reach) and own:distance(other) or nil
end

---The free neighbour that is out of reach and farthest from the threat; of equals, the first clockwise from north.
---@param actor Entity
---@param threat Entity
---@param reach Reach
---@return Cell?
local function refuge(actor, threat, reach)
  local best, farthest = nil, 0
  for _, cell in ipairs(pell.grid.neighbors(actor.at)) do
    local distance = safe_distance(actor, cell, threat, reach)
    if distance and distance > farthest and not movement.refusal(actor, cell, "step") then
      best, farthest = cell, distance
    end
  end
  return best
end

return {
  -- After any push, which may have done the job for free.
  priority = { on_hit_taken = "late" },

  ---@param self Entity
  ---@param strike Strike
  on_hit_taken = function(self, strike)
    local actor, threat, reach = self.owner, strike.attacker, reach_of(strike)
    if not (strikes.can_react(actor) and threat.at) or safe_distance(actor, actor.at, threat, reach) then
      return
    end
    local cell, weapon = refuge(actor, threat, reach), equipment.weapon(actor)
    if cell and weapon and pools.spend(weapon, "sp", self.params.cost) and movement.move(actor, cell, "step") then
      pell.log("{target} slips out of reach.", strike, "violet")
    end
  end,
}
