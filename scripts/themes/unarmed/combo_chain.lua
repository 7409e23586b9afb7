-- Melee hits in a row grow stronger. The chain is the attacker's, so it survives a change of target.
local combos = require("core.combos")

---@param self Entity
---@return integer
local function length(self)
  return #self.params.multipliers + math.floor(self.owner:stat("extra_combo_hits"))
end

---@param self Entity
---@param place integer
---@return number
local function multiplier(self, place)
  local listed, finisher = self.params.multipliers, self.owner:stat("finisher")
  return place == length(self) and finisher > 0 and finisher or listed[math.min(place, #listed)]
end

return {
  on_theme_left = combos.reset,

  ---@param self Entity
  ---@param strike Strike
  on_scale = function(self, strike)
    if strike.role == "primary" and strike:is("melee") then
      local place = combos.advance(self, length(self), self.owner:stat("combo_window"))
      strike:multiply("damage", multiplier(self, place))
      pell.measure("combos", place == 1 and 1 or 0)
      pell.measure("finishers", place == length(self) and 1 or 0)
    end
  end,

  ---@param self Entity
  on_damaged = function(self)
    if combos.count(self) > 0 then
      pell.log("{owner}'s combo is broken.", self, "grey")
      combos.reset(self)
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local count, left = combos.count(self), self:timer("combo")
    local values = { next = multiplier(self, math.min(count + 1, length(self))), seconds = left and left // 100 / 10 }
    local text = pell.format(left and "next ×{next}, within {seconds}s" or "next ×{next}", values)
    view:meter({ label = "Combo", value = count, max = length(self), text = text, color = "orange", on_board = true })
  end,
}
