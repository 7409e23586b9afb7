-- Refills a pool. `state.since` is the tick from which regeneration is owed: it lies ahead during a stall.
-- A full pool keeps no timer, so a fight in which nothing happens costs nothing.
local pools = require("core.pools")

---Pays what is owed, and sets the timer for more.
---@param self Entity
local function top_up(self)
  local holder, params, state, now = self.owner, self.params, self.state, pell.now()
  if state.since and state.since < now then
    pools.add(holder, params.pool, holder:stat(params.rate) * (now - state.since) / 1000)
  end
  if holder:stat(params.pool) < holder:stat(params.full) then
    state.since = math.max(now, state.since or now)
    self:after(state.since - now + params.period, "top_up")
  else
    state.since = nil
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
  ---@param spent Event
  on_spent = function(self, spent)
    if spent.pool == self.params.pool and not self.state.since then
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
