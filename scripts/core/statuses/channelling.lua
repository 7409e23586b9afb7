-- The running half of `core.channel`. Its source is the ability that started it.
local channel = require("core.channel")
local equipment = require("core.equipment")
local rounds = require("core.rounds")

---The ticks for which it has yet to hold its owner's turn.
---@param self Entity
---@return number
local function hold_left(self)
  local state = self.state
  return state.duration and not state.leaves_turn and math.floor(state.duration - channel.elapsed(self) + 0.5) or 0
end

return {
  ---Schedules what follows the pulse of this count.
  ---@param self Entity
  ---@param count integer
  proceed = function(self, count)
    local state = self.state
    if state.duration then
      state.started = pell.now() - channel.elapsed(self)
      self:after(state.started + state.duration * (count + 1) / (state.pulses or 1) - pell.now(), "beat", count + 1)
      state.due = pell.now() + self:timer("beat")
    end
  end,

  ---@param self Entity
  ---@param count integer
  beat = function(self, count)
    local state, ability = self.state, self.source
    if not (ability and equipment.wields(self.owner, ability) and ability.active) then
      return channel.interrupt(self.owner, "it has lost the means")
    elseif state.pulses then
      ability:call("pulse", state.data, count)
    end
    if self.exists and count < (state.pulses or 1) then
      self:call("proceed", count)
    elseif self.exists then
      state.is_over = true
      self:remove()
      ability:call(state.finish or "finish", state.data)
    end
  end,

  ---Taken away from outside, as by a dispel, it gives back the time that it had left.
  ---@param self Entity
  removed = function(self)
    local actor, ability, data = self.owner, self.source, self.state.data
    if self.state.is_over then
      return
    elseif actor:timer("turn") then
      actor:delay(-math.max(0, hold_left(self)))
    end
    pell.defer(function()
      if ability and ability.exists and ability.owner == actor then
        ability:call("interrupted", data, "it is cut short", 0)
      end
    end)
  end,

  ---The turn comes too soon if the channel has been paused.
  ---@param self Entity
  on_turn = function(self)
    if hold_left(self) > 0 then
      self.owner:delay(hold_left(self))
    end
  end,

  ---@param self Entity
  on_moved = function(self)
    channel.interrupt(self.owner, "it has moved")
  end,

  ---@param self Entity
  on_died = function(self)
    channel.interrupt(self.owner, "it is dead")
  end,

  ---@param self Entity
  ---@param action Action
  on_commit = function(self, action)
    if not (action.free or action:is("wait")) then
      channel.interrupt(self.owner, "it turns to something else")
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local state, look = self.state, self.params.look
    view:badge({ label = self.name, detail = self.description, glyph = look.glyph, color = look.color })
    if state.duration then
      local elapsed = channel.elapsed(self)
      local text = rounds.show(state.duration - elapsed)
      view:meter({ label = self.name, value = elapsed, max = state.duration, text = text, color = look.color })
    end
    local cells = table.move(state.cells or {}, 1, #(state.cells or {}), 1, {})
    for _, target in ipairs(state.follows or {}) do
      local own = target.exists and target:cells() or {}
      table.move(own, 1, #own, #cells + 1, cells)
    end
    if cells[1] then
      view:overlay({ cells = cells, color = look.color, label = "About to be struck" })
    end
  end,
}
