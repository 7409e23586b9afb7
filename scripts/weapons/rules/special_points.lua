-- A weapon charges as it hits.
local pools = require("core.pools")
local wield = require("weapons.wield")

return {
  ---@param self Entity
  created = function(self)
    self.host:add_stat("sp", self.host.params.sp)
  end,

  ---@param self Entity
  ---@param action Action
  on_acted = function(self, action)
    local weapon = action.weapon
    local has_room = weapon and weapon.exists and weapon:stat("sp") < weapon:stat("max_sp")
    if has_room and wield.is_own_attack(self, action) and action:has_hit() and not action:is("special") then
      pools.add(weapon --[[@as Entity]], "sp", self.params.per_hit)
    end
  end,

  ---@param self Entity
  on_dropped = function(self)
    self.host:set_stat("sp", 0)
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local weapon = self.host --[[@as Entity]]
    local special = weapon:find("charged")
    if special then
      view:meter({
        label = special.name .. " SP",
        value = weapon:stat("sp"),
        max = weapon:stat("max_sp"),
        color = "violet",
        on_board = true,
      })
    end
  end,
}
