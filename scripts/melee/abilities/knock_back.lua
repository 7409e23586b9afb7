-- A hit that wins a contest of Strength against Constitution drives its target back, and costs it a turn.
local hands = require("melee.hands")
local movement = require("core.movement")
local skills = require("core.skills")
local statuses = require("core.statuses")
local weight = require("core.weight")

---Straight back or, failing that, to either side of it.
---@param strike Strike
---@param distance integer
---@return boolean moved
local function drive_back(strike, distance)
  local side = pell.pick("knock_back_side", { 1, -1 })
  for _, turn in ipairs({ 0, side, -side }) do
    if movement.push(strike.target, strike.direction:rotate(turn), distance, strike.attacker) > 0 then
      return true
    end
  end
  return false
end

return {
  ---@param self Entity
  ---@param strike Strike
  on_hit = function(self, strike)
    local params, target = self.params, strike.target
    if not (target.at and strike:is("melee")) or (strike.by and strike.by:is("no_knock_back")) then
      return
    end
    local force = weight.usable_strength(strike) + (hands.on(self.owner, strike.weapon) == 2 and params.two_hands or 0)
    local wins = skills.check("knock_back", params.per_point * force, params.per_point * target:stat("constitution"))
    if wins and drive_back(strike, params.distance) then
      statuses.apply(target, "core.lost_turn", self.owner)
    end
  end,
}
