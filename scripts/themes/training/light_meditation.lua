-- Each spell of stillness on the mat is a success.
local drills = require("themes.training.drills")

return drills.script({
  ---@param self Entity
  ---@param action Action
  on_acted = function(self, action)
    if action.free or action:is("wait") then
      return
    elseif self.state.streak > 0 then
      drills.fail(self, "restless")
    end
    self:after(self.params.stillness, "still")
  end,

  still = function(self)
    if drills.is_on(self.owner.at, "mat") then
      drills.succeed(self)
      self:after(self.params.stillness, "still")
    end
  end,
})
