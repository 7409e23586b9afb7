local damage = require("core.damage")
local teams = require("core.teams")

---@param self Entity
---@param at Cell
local function blast(self, at)
  local details = { by = self }
  for _, foe in ipairs(teams.foes_near(self.owner, 1, at)) do
    damage.deal(foe, self.params.amount, details)
  end
end

return {
  blast = blast,

  on_dying = function(self, hurt)
    blast(self, hurt.at)
  end,

  on_died = function(self, hurt)
    self:after(self.params.fuse, "blast", hurt.at)
  end,
}
