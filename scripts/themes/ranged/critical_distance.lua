-- Distance sets a shot's damage, and accuracy its chance.
local bow = require("themes.ranged.bow")
local space = require("core.space")

local BANDS = { "too_close", "close", "optimal", "far", "too_far" }

return {
  -- Last, as nothing makes a shot hit out of range.
  priority = { on_strike = "last" },

  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if not bow.is_used(strike) then
      return
    end
    local band = self.params.bands[bow.band(self.owner, strike.from:distance(strike.at))]
    if not band.multiplier then
      pell.log("The shot falls short: {target} is too far away.", strike, "grey")
      return strike:override("hit_chance", 0)
    end
    strike:multiply("damage", band.multiplier)
    strike:set("hit_chance", self.owner:stat("accuracy"))
    if bow.is_moving(self.owner, strike.target) then
      strike:add("hit_chance", -self.params.moving_penalty)
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local actor = self.owner
    if actor ~= view.player or not actor.at then
      return
    end
    local cells = { too_close = {}, close = {}, optimal = {}, far = {}, too_far = {} }
    for _, cell in ipairs(space.area(actor.at, math.floor(actor:stat("shot_range")) + 1, actor)) do
      table.insert(cells[bow.band(actor, actor:nearest(cell):distance(cell))], cell)
    end
    for _, id in ipairs(BANDS) do
      local band = self.params.bands[id]
      local label = pell.format(band.multiplier and "{name} ×{multiplier}" or "{name}: misses", band)
      view:overlay({ cells = cells[id], color = band.color, label = label })
    end
  end,
}
