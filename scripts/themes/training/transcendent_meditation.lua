-- On the mat, a direction no longer moves the player: it answers the light.
local drills = require("themes.training.drills")

local SIDES = { pell.cell(0, -1), pell.cell(1, 0), pell.cell(0, 1), pell.cell(-1, 0) }

---Never to the same side, so that holding a key cannot keep a streak.
---@param self Entity
local function move_light(self)
  local others = {}
  for _, side in ipairs(SIDES) do
    others[#others + 1] = side ~= self.state.light and side or nil
  end
  self.state.light = pell.pick("light", others)
end

return drills.script({
  started = move_light,

  ---@param self Entity
  ---@param action Action
  on_intent = function(self, action)
    if action.path[1] and drills.is_on(self.owner.at, "mat") then
      action.path, action.performer = {}, self
    end
  end,

  ---@param self Entity
  ---@param action Action
  perform = function(self, action)
    drills.judge(self, action.direction == self.state.light, "distracted")
    move_light(self)
  end,

  show = function(self, view)
    if drills.is_on(self.owner.at, "mat") then
      view:overlay({ cells = { self.owner.at + self.state.light }, color = "gold", glyph = "*", label = "The light" })
    end
  end,
})
