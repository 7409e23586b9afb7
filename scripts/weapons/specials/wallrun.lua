-- Walk into a wall to run up it and flip back over whoever is behind you. Those that you land next to strike for free.
local equipment = require("core.equipment")
local movement = require("core.movement")
local space = require("core.space")
local strikes = require("core.strikes")
local teams = require("core.teams")

---@param actor Entity
---@param direction Cell
---@return boolean
local function faces_wall(actor, direction)
  for _, cell in ipairs(space.ahead(actor, direction)) do
    if not pell.grid.blocked(cell, "wall") then
      return false
    end
  end
  return true
end

return {
  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    local from, heading = action:origin(0), action:step() and action:heading(1)
    if not (heading and action.weapon and faces_wall(action.actor, heading)) then
      return
    end
    action.path, action.blows, action.performer = {}, {}, self
    action.cell = from - heading * self.params.distance
    action.cells, action.pool, action.payer = { action.cell }, "sp", action.weapon
    action:set("cost", self.params.cost)
    local refusal = movement.refusal(action.actor, action.cell, "leap")
    if refusal or not space.open_for_blow(from, action.cell) then
      action:cancel(refusal or "a wall is in the way")
    end
  end,

  ---@param action Action
  perform = function(_, action)
    local actor = action.actor
    if movement.move(actor, action.cell, "leap", { action = action }) then
      pell.log("{actor} runs up the wall and flips back.", action, "violet")
      for _, foe in ipairs(teams.foes_near(actor, 1)) do
        strikes.react(equipment.weapon(foe) or foe, actor)
      end
    end
  end,

  ---A brain leaps when it would land next to fewer foes.
  ---@param self Entity
  on_tactic = function(self)
    local actor = self.owner
    local pressing = #teams.foes_near(actor, 1)
    for _, direction in ipairs(pressing > 1 and pell.directions or {}) do
      local is_wall = actor.ready and faces_wall(actor, direction)
      if is_wall and #teams.foes_beside(actor, actor.at - direction * self.params.distance) < pressing then
        actor:try("move", { direction = direction })
      end
    end
  end,
}
