-- One swing in the last `window` of each beat.
local drills = require("themes.training.drills")
local mining = require("themes.training.mining")

---@param self Entity
---@return boolean
local function is_glowing(self)
  return not self.state.has_swung and (self:timer("beat") or 0) <= self.params.window
end

---@param self Entity
local function beat(self)
  self.state.has_swung = nil
  self:after(self.params.beat, "beat")
end

return mining.script({
  started = beat,
  beat = beat,

  swung = function(self)
    local is_in_time = is_glowing(self)
    self.state.has_swung = self.state.has_swung or is_in_time
    drills.judge(self, is_in_time, "off the beat")
  end,

  show = function(self, view)
    local length, color = self.params.beat, is_glowing(self) and "gold" or "grey"
    local text = is_glowing(self) and "now" or "wait"
    view:meter({
      label = "Beat",
      value = length - self:timer("beat"),
      max = length,
      text = text,
      color = color,
      on_board = true,
    })
    if is_glowing(self) then
      view:overlay({ cells = drills.cells_of("rock"), color = color, glyph = "!", label = "Strike now" })
    end
  end,
})
