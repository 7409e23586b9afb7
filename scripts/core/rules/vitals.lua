-- What makes an actor alive: it takes turns, has health to show, and enters combat.
local damage = require("core.damage")
local statuses = require("core.statuses")

---@param self Entity
local function enter_combat(self)
  local status = self.owner:find("in_combat")
  if status then
    status:after(status.params.duration, "expire")
  else
    statuses.apply(self.owner, "core.in_combat")
  end
end

---For health that is gone by other ways than damage, such as a cost.
---@param self Entity
local function die_if_drained(self)
  if self.owner:stat("hp") <= 0 then
    damage.kill(self.owner)
  end
end

return {
  priority = { on_strike = "first", on_targeted = "first", display = "first" },
  on_strike = enter_combat,
  on_targeted = enter_combat,
  stats_changed = die_if_drained,

  ---@param self Entity
  created = function(self)
    self.owner:delay(0)
  end,

  ---@param self Entity
  removed = function(self)
    damage.bequeath(self.owner)
    if self.owner.at then
      pell.emit("roll_call")
    end
  end,

  ---@param self Entity
  on_died = function(self)
    -- A scenario may still ask after an actor that it has named.
    if not self.owner.label then
      self:after(self.params.corpse_time, "decay")
    end
  end,

  ---@param self Entity
  decay = function(self)
    if self.owner:is("dead") then
      self.owner:remove()
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local health, full = self.owner:stat("hp"), self.owner:stat("max_hp")
    local color = health > full / 2 and "green" or health > full / 4 and "gold" or "red"
    view:meter({ label = "Health", value = health, max = full, color = color, on_board = true })
  end,
}
