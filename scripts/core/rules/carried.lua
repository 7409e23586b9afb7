-- Keeps an item awake only while an actor has it in use.
local equipment = require("core.equipment")

return {
  ---@param self Entity
  created = function(self)
    local item = self.host --[[@as Entity]]
    if item.host and item.host:is("actor") then
      equipment.arrange(item.host)
    elseif not item.host then
      item:set_dormant(true)
    end
  end,

  ---@param self Entity
  removed = function(self)
    local actor = self.owner
    pell.defer(function()
      if actor.exists and actor:is("actor") then
        equipment.arrange(actor)
      end
    end)
  end,
}
