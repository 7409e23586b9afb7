-- Waves without end. Each that is cleared pays, and a defeat in the newest environment opens the next.
local campaign = require("themes.progression.campaign")
local damage = require("core.damage")
local mastery = require("themes.mastery")
local places = require("themes.environments.places")
local space = require("core.space")
local themes = require("themes.themes")

---Adds the time since it last did so to the environment's record.
---@param self Entity
local function clock_time(self)
  local record = campaign.record(self.state.stage)
  local ticks = pell.now() - self.state.clocked
  record.ticks, self.state.clocked = record.ticks + ticks, pell.now()
  pell.measure("tournament_seconds", ticks / 1000)
end

---@param self Entity
---@param base number
---@param growth number from one environment to the next
---@return integer
local function prize(self, base, growth)
  local first_wave = campaign.grown(base, growth, self.state.stage)
  return math.floor(campaign.grown(first_wave, self.params.growth, self.state.wave) + 0.5)
end

---@param self Entity
local function call_wave(self)
  local state, params, environment = self.state, self.params, campaign.stage().environment.params
  state.wave, state.is_fighting = state.wave + 1, true
  pell.log("Wave {wave} comes in.", state, "orange")
  for index = 1, math.min(params.most_foes, environment.crowd + (state.wave - 1) // params.reinforce_every) do
    local place = state.wave + index - 2
    local foe = environment.foes[place % #environment.foes + 1]
    local cell = space.free_cell_near(state.gates[place % #state.gates + 1], space.footprint_of(foe))
    if cell then
      campaign.spawn_foe(foe, cell, campaign.grown(1, params.growth, state.wave))
      pell.flash({ cell }, "orange")
    end
  end
end

return {
  call_wave = call_wave,
  removed = clock_time,

  ---@param self Entity
  created = function(self)
    local state, stage = self.state, campaign.stage()
    state.gates = places.load(self.owner, stage.environment.params.map).G
    state.stage, state.wave, state.clocked = stage.number, 0, pell.now()
    call_wave(self)
  end,

  ---@param self Entity
  on_any_victory = function(self)
    local state, hero = self.state, self.owner
    -- One blow that kills several foes announces a victory for each.
    if not state.is_fighting then
      return
    end
    state.is_fighting = false
    local record, params = campaign.record(state.stage), self.params
    local gold, xp = prize(self, params.gold, params.prize_growth), prize(self, params.xp, params.xp_growth)
    local won = { wave = state.wave, gold = gold, xp = xp }
    clock_time(self)
    record.gold, record.best = record.gold + won.gold, math.max(record.best, state.wave)
    pell.log("Wave {wave} is cleared: {gold} gold and {xp} XP.", won, "gold")
    pell.measure("waves", 1)
    pell.measure("gold_won", gold)
    pell.measure("xp_won", xp)
    hero:add_stat("gold", won.gold)
    mastery.grant(hero, assert(themes.current(hero)).definition.id, won.xp)
    damage.heal(hero, math.floor(hero:stat("max_hp") * self.params.healing))
    self:after(self.params.pause, "call_wave")
  end,

  ---@param self Entity
  lost = function(self)
    local headline = ("Defeated in wave %d"):format(self.state.wave)
    if self.state.stage < campaign.rule().state.newest then
      campaign.begin("visit")
      return campaign.announce(headline, "Only a defeat in the newest environment opens another.", "red")
    end
    local stage = campaign.open_next()
    local news = "On to the %s, where %s teaches you %s. Enter starts its tournament."
    campaign.announce(headline, news:format(stage.name, stage.master.name, stage.theme.name), "gold")
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local left, pause = self:timer("call_wave"), self.params.pause
    view:badge({ label = ("Wave %d"):format(self.state.wave), detail = self.description, color = "orange" })
    if left then
      view:meter({ label = "Next wave", value = pause - left, max = pause, text = ("%.1fs"):format(left / 1000) })
      view:overlay({ cells = self.state.gates, color = "orange", label = "Gates" })
    end
  end,
}
