-- A breath of the right length is a success.
local channel = require("core.channel")
local drills = require("themes.training.drills")

---@param self Entity
---@param held integer
---@return boolean
local function is_full(self, held)
  return held >= self.params.shortest and held <= self.params.longest
end

return drills.script({
  exhaled = function(self, held)
    drills.judge(self, is_full(self, held), held < self.params.shortest and "too shallow" or "held too long")
  end,

  ---@param self Entity
  on_moved = function(self)
    if self.state.streak > 0 then
      drills.fail(self, "restless")
    end
  end,

  show = function(self, view)
    local _, held = channel.current(self.owner)
    local text, color = is_full(self, held) and "let go" or "hold Space", is_full(self, held) and "gold" or "grey"
    view:meter({
      label = "Breath",
      value = held,
      max = self.params.longest,
      text = text,
      color = color,
      on_board = true,
    })
    if is_full(self, held) then
      view:overlay({ cells = drills.cells_of("mat"), color = color, glyph = "~", label = "Breathe out" })
    end
  end,
})
