-- Keeps a moveset that needs one hand, or two, asleep in the other grip.
local equipment = require("core.equipment")

---@param self Entity
local function match_grip(self)
  local weapon = self.host --[[@as Entity]]
  for _, moveset in ipairs(weapon:all("moveset")) do
    if moveset.params.hands and self.owner:is("actor") then
      moveset:set_dormant(moveset.params.hands ~= equipment.grip(self.owner, weapon))
    end
  end
end

return { created = match_grip, on_equipped = match_grip }
