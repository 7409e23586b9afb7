-- A free blow at a foe that steps into reach, once for each foe in a fight.
local equipment = require("core.equipment")
local fight = require("themes.fight")
local space = require("core.space")
local strikes = require("core.strikes")

return {
  ---@param self Entity
  ---@param move Move
  on_nearby_moved = function(self, move)
    local at, met, foe = self.owner.at, fight.recall(self) or {}, tostring(move.mover.id)
    local weapon = self.host:is("weapon") and self.host or equipment.weapon(self.owner)
    local was_away = at and weapon and space.reach_refusal(at, move.from, { max = weapon.params.reach })
    if move.kind == "step" and was_away and not met[foe] and strikes.react(self, move.mover) then
      met[foe] = true
      fight.remember(self, met)
    end
  end,
}
