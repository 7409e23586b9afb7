-- It burns friends too, at once or after its fuse.
local actions = require("core.actions")
local damage = require("core.damage")

local function burst(self, cell)
  for _, victim in ipairs(pell.grid.within(cell, 1)) do
    damage.deal(victim, self.params.amount, { source = self.owner, by = self })
  end
end

return actions.script({
  burst = burst,

  perform = function(self, action)
    if self.params.fuse > 0 then
      self:after(self.params.fuse, "burst", action.cell)
    else
      burst(self, action.cell)
    end
  end,
})
