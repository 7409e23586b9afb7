-- Keeps paying while a drill or a manager is at work. With neither, it sets no timer.
local panel = require("themes.training.training_panel")
local training = require("themes.training.training")

return {
  display = panel.show,

  ---@param self Entity
  created = function(self)
    self.state.hired, self.state.paid_until = {}, pell.now()
  end,

  pay = function()
    if next(training.rates()) then
      training.settle()
    end
  end,
}
