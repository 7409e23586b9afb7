-- Stops one attack, and then needs both time and some more attacks to be ready again.
local cooldowns = require("core.cooldowns")
local strikes = require("core.strikes")

---@param self Entity
---@return boolean
local function is_ready(self)
  return not self.state.to_let_through and cooldowns.is_ready(self)
end

---@param self Entity
---@param count integer
local function let_through(self, count)
  self.state.to_let_through = count > 0 and count or nil
end

return {
  is_ready = is_ready,

  ---@param self Entity
  ---@param strike Strike
  on_defend = function(self, strike)
    if is_ready(self) and strikes.can_react(self.owner) then
      cooldowns.start(self, self.params.cooldown)
      let_through(self, self.params.lets_through)
      strike:cancel("the shield takes the blow")
    elseif self.state.to_let_through then
      let_through(self, self.state.to_let_through - 1)
    end
  end,

  on_combat_ended = function(self)
    let_through(self, 0)
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    cooldowns.display(self, view)
    if self.state.to_let_through then
      view:badge({
        label = ("Open to %d more"):format(self.state.to_let_through),
        detail = self.description,
        color = "grey",
      })
    end
  end,
}
