-- Starts a campaign, and keeps it from ending: the hero never dies, and no victory is final.
local campaign = require("themes.progression.campaign")
local journey = require("themes.progression.journey_panel")
local places = require("themes.environments.places")
local themes = require("themes.themes")

---@param self Entity
local function start(self)
  local state, hero = self.state, places.hero()
  state.hero, state.newest, state.records = hero, 0, {}
  for _, command in ipairs(self.params.commands) do
    hero:attach(command)
  end
  for _, id in ipairs(themes.ids()) do
    themes.lock(hero, id)
  end
  repeat
    campaign.open_next()
  until state.newest >= self.params.opened
  local help = "Enter: the tournament. M: spar with %s. The Journey and Training tabs have the rest."
  campaign.announce(campaign.stage().name, help:format(campaign.stage().master.name), "gold")
end

return {
  priority = { on_any_victory = "last", on_any_dying = "last" },

  ---@param self Entity
  created = function(self)
    -- Deferred, as the scenario's actors are made after its rules.
    pell.defer(function()
      start(self)
    end)
  end,

  ---@param victory Event
  on_any_victory = function(_, victory)
    victory:cancel("the campaign goes on")
  end,

  ---@param self Entity
  ---@param hurt Damage
  on_any_dying = function(self, hurt)
    if hurt.target == self.state.hero then
      hurt:cancel("it is only beaten")
      local bout = hurt.target:find("bout")
      if bout then
        -- A timer, so that the blow's action ends before its map is taken away.
        bout:after(0, "lost")
      end
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local hero = self.state.hero
    if self:timer("banner") then
      view:banner(self.state.banner)
    end
    view:badge({ entity = hero, label = campaign.stage().name, color = "teal" })
    view:badge({ entity = hero, label = ("%.0f gold"):format(hero:stat("gold")), color = "gold" })
    journey.show(self, view)
  end,
}
