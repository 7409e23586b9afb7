-- A bout with the master. It ends when either side would die.
local campaign = require("themes.progression.campaign")
local places = require("themes.environments.places")

---@param headline string
---@param color string
local function finish(headline, color)
  local master = campaign.stage().master
  campaign.begin("visit")
  campaign.announce(headline:format(master.name), master.params.lesson, color)
end

return {
  ---@param self Entity
  created = function(self)
    local stage = campaign.stage()
    local marks = places.load(self.owner, stage.environment.params.map)
    -- A lesson is for a beginner in its theme, so a master grows only each time that it comes round again.
    self.state.master = campaign.spawn_foe(stage.master, marks.M[1], 1, stage.round)
    self.owner:delay(self.params.countdown)
    self.state.master:delay(self.params.countdown)
    self:after(self.params.countdown, "start")
  end,

  ---@param self Entity
  start = function(self)
    pell.log("{master} bows, and the bout begins.", self.state, "orange")
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local left = self:timer("start")
    if left then
      local count = math.max(1, math.ceil(left / 1000))
      view:banner({ text = tostring(count), detail = self.state.master.params.lesson, color = "orange" })
    end
  end,

  ---@param self Entity
  ---@param hurt Damage
  on_any_dying = function(self, hurt)
    if hurt.target == self.state.master then
      hurt:cancel("it is only beaten")
      self:after(0, "won")
    end
  end,

  won = function()
    pell.measure("spars_won", 1)
    finish("%s yields", "gold")
  end,

  lost = function()
    finish("%s wins the bout", "red")
  end,
}
