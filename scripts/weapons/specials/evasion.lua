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

---The free neighbour that is out of reach and farthest from the threat; of equals, the first clockwise from north.
---@param actor Entity
---@param threat Cell
---@param reach Reach
---@return Cell?
local function refuge(actor, threat, reach)
  local best
  for _, cell in ipairs(pell.grid.neighbors(actor.at)) do
    local is_safe = space.reach_refusal(threat, cell, reach) and not movement.refusal(actor, cell, "step")
    if is_safe and (not best or cell:distance(threat) > best:distance(threat)) then
      best = cell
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
    local actor, threat, reach = self.owner, strike.attacker.at, reach_of(strike)
    if not (strikes.can_react(actor) and threat) or space.reach_refusal(threat, actor.at, reach) then
      return
    end
    local cell, weapon = refuge(actor, threat, reach), equipment.weapon(actor)
    if cell and weapon and pools.spend(weapon, "sp", self.params.cost) and movement.move(actor, cell, "step") then
      pell.log("{target} slips out of reach.", strike, "violet")
    end
  end,
}
