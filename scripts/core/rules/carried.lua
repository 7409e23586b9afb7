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
    local actor, was_in_use = self.owner, self.active
    pell.defer(function()
      if actor.exists and actor:is("actor") then
        equipment.arrange(actor, nil, was_in_use)
      end
    end)
  end,
}
