-- Things that take a while: wind-ups, beams, charges. Moving, being stunned, dying or acting again interrupts them.
--
-- The ability that starts one is called back, if its script has the function:
--   pulse(self, data, count)                at even intervals, the last at the very end
--   finish(self, data)                      when the time is up
--   interrupted(self, data, reason, left)   instead of that, with the ticks that it still had to go
local channel = {}

---@class ChannelOptions
---@field duration number? without one, it goes on until it is stopped
---@field pulses integer? how many times `pulse` is called over the duration
---@field data any plain data for the callbacks
---@field cells Cell[]? shown as threatened
---@field follows Entity[]? shown as threatened, wherever they go
---@field finish string? the function to call instead of `finish`
---@field leaves_turn boolean? the actor may act meanwhile, where any action but `wait` or a free one interrupts

local check_options = pell.option_checker("channel option", "duration pulses data cells follows finish leaves_turn")

---For how many ticks a channel has run, less those for which it was paused.
---@param status Entity its `channelling`
---@return integer
function channel.elapsed(status)
  local state, now = status.state, pell.now()
  local paused_for = state.due and math.max(0, now + (status:timer("beat") or 0) - state.due) or 0
  return now - (state.started or now) - paused_for
end

---Starts a channel for an ability's owner, in place of any that it has.
---@param ability Entity
---@param options ChannelOptions
function channel.start(ability, options)
  local actor = ability.owner
  check_options(options)
  channel.interrupt(actor, "it turns to something else")
  local status = actor:attach({ is = "core.channelling", name = ability.name }, ability)
  for key, value in pairs(options) do
    status.state[key] = value
  end
  status.state.started = pell.now()
  status:call("proceed", 0)
  if options.duration and not options.leaves_turn then
    actor:delay(options.duration)
  end
end

---The ability that an actor is channelling, and for how many ticks it has been.
---@param actor Entity
---@return Entity? ability
---@return integer ticks
function channel.current(actor)
  local status = actor:find("channelling")
  return status and status.source, status and channel.elapsed(status) or 0
end

---Ends an actor's channel, if it has one, and calls nothing back.
---@param actor Entity
---@return any data
function channel.stop(actor)
  local status = actor:find("channelling")
  if status then
    status.state.is_over = true
    status:remove()
    return status.state.data
  end
end

---Ends an actor's channel, if it has one, and calls its ability's `interrupted`.
---@param actor Entity
---@param reason string
function channel.interrupt(actor, reason)
  local ability, elapsed = channel.current(actor)
  local left = ability and (actor:find("channelling").state.duration or elapsed) - elapsed
  local data = channel.stop(actor)
  if ability and ability.exists and ability.owner == actor then
    pell.log("{actor} is interrupted: {reason}.", { actor = actor, reason = reason }, "orange")
    ability:call("interrupted", data, reason, left)
  end
end

---An `interrupted` for a channel that holds its actor's turn, and should hold it no longer once it is over.
---@param ability Entity
---@param left number
function channel.give_time_back(ability, _, _, left)
  ability.owner:delay(-left)
end

return channel
