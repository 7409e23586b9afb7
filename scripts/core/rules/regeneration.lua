-- Refills a pool. `state.since` is the tick from which regeneration is owed: it lies ahead during a stall.
-- A full pool keeps no timer, so a fight in which nothing happens costs nothing.
local pools = require("core.pools")

---Pays what is owed, and sets the timer for more.
---@param self Entity
local function top_up(self)
  local holder, params, state, now = self.owner, self.params, self.state, pell.now()
  if state.since then
    -- The timer is later than it was set for by the time that it has been paused.
    local due = now + (self:timer("top_up") or 0)
    state.since = state.since + math.max(0, due - (state.due or due))
  end
  if state.since and state.since < now then
    pools.add(holder, params.pool, (state.rate or holder:stat(params.rate)) * (now - state.since) / 1000)
  end
  if holder:stat(params.pool) < holder:stat(params.full) then
    state.since, state.rate = math.max(now, state.since or now), holder:stat(params.rate)
    state.due = state.since + params.period
    self:after(state.due - now, "top_up")
  else
    state.since, state.rate, state.due = nil, nil, nil
    self:cancel("top_up")
  end
end

return {
  top_up = top_up,
  -- So that an action sees the exact amount, wherever it falls between two periods.
  on_turn = top_up,

  ---@param self Entity
  created = function(self)
    -- Deferred, as the owner's pools are filled after its attachments are made.
    pell.defer(function()
      if self.exists then
        top_up(self)
      end
    end)
  end,

  ---@param self Entity
  stats_changed = function(self)
    local holder, params = self.owner, self.params
    local is_short = holder:stat(params.pool) < holder:stat(params.full)
    if is_short and self.state.rate ~= holder:stat(params.rate) then
      top_up(self)
    end
  end,

  ---@param self Entity
  ---@param edit Event
  on_edited = function(self, edit)
    if edit.stat == self.params.pool and self.state.since then
      self.state.since = math.max(pell.now(), self.state.since)
    end
    top_up(self)
  end,

  ---Stops regeneration for some ticks from now.
  ---@param self Entity
  ---@param ticks number
  stall = function(self, ticks)
    top_up(self)
    self.state.since = math.max(self.state.since or 0, pell.now() + math.floor(ticks + 0.5))
    top_up(self)
  end,
}
