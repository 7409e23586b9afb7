-- The running half of `core.channel`. Its source is the ability that started it.
local channel = require("core.channel")
local equipment = require("core.equipment")

return {
  ---Schedules what follows the pulse of this count.
  ---@param self Entity
  ---@param count integer
  proceed = function(self, count)
    local state = self.state
    if state.duration then
      local due = state.started + state.duration * (count + 1) / (state.pulses or 1)
      self:after(due - pell.now(), "beat", count + 1)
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
      self:remove()
      ability:call(state.finish or "finish", state.data)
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
      local elapsed = pell.now() - state.started
      local text = ("%.1fs"):format((state.duration - elapsed) / 1000)
      view:meter({ label = self.name, value = elapsed, max = state.duration, text = text, color = look.color })
    end
    if state.cells then
      view:overlay({ cells = state.cells, color = look.color, label = "About to be struck" })
    end
  end,
}
