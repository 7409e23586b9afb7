-- Holding a spell: its damage grows, and past full it burns the caster.
local channel = require("core.channel")
local damage = require("core.damage")

---For how long it has been charging. That is read off its timer, which stands still during a pause.
---@param self Entity
---@return number
local function held(self)
  local longest, left = math.floor(self.state.full + self.params.limit + 0.5), self:timer("go_off")
  return left and longest - left or self.state.stopped_at or longest
end

---@param self Entity
---@return number
local function multiplier(self)
  local share = math.min(1, held(self) / self.state.full)
  return 1 + (self.params.multiplier - 1) * share
end

---Deals the whole points that are owed by now, so that the total does not depend on how often this runs.
---@param self Entity
local function burn(self)
  local state = self.state
  local seconds = (held(self) - state.full - self.params.grace) / 1000
  local owed = math.floor(seconds * self.params.burn * self.owner:stat("max_hp") + 1e-9) - state.burnt
  if owed > 0 then
    state.burnt = state.burnt + owed
    damage.deal(self.owner, owed, { by = self, tags = { "pure", "overcharge" } })
  end
end

---@param self Entity
---@return number multiplier
---@return Entity? target
local function stop(self)
  self.state.stopped_at = held(self)
  self:cancel()
  self.state.spell = nil
  burn(self)
  return multiplier(self), self.state.target
end

return {
  stop = stop,
  interrupted = stop,

  ---@param self Entity
  ---@param spell Entity
  ---@param target Entity?
  start = function(self, spell, target)
    channel.start(self, { leaves_turn = true })
    local state = self.state
    state.spell, state.target, state.burnt = spell, target, 0
    state.stopped_at, state.full = nil, self.owner:stat("charge_time")
    self:after(state.full + self.params.grace + self.params.burn_period, "overcharge")
    self:after(state.full + self.params.limit, "go_off")
  end,

  ---@param self Entity
  overcharge = function(self)
    self:after(self.params.burn_period, "overcharge")
    burn(self)
  end,

  ---@param self Entity
  go_off = function(self)
    self.owner:try(self.state.spell.definition.id, { phase = "release" })
  end,

  ---@param strike Strike
  on_strike = function(_, strike)
    strike:multiply("damage", strike.action and strike.action.charge or 1)
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local state = self.state
    if state.spell then
      local ticks = held(self)
      local color = ticks > state.full + self.params.grace and "red" or ticks >= state.full and "gold" or "blue"
      local label, text = state.spell.name .. " charge", ("×%.1f"):format(multiplier(self))
      local value = math.min(ticks, state.full)
      view:meter({ label = label, value = value, max = state.full, text = text, color = color, on_board = true })
    end
  end,
}
