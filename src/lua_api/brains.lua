-- The turn of an actor that a brain controls.
local accepted = require("lua_api.command").accepted
local changes = require("lua_api.changes")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")

local brains = {
  ---Set by `pell.end_step`.
  is_step_over = false,
  ---Set by the debugger, to hear `pell.consider`.
  ---@type fun(command: table|string, score: number?, note: string?)|false
  on_considered = false,
}

local MAX_FREE_COMMANDS = 100

---Has an actor's newest brain give commands until the turn is spent, or a script ends the step.
---@param actor Entity
function brains.think(actor)
  local before = accepted()
  local so_far = before
  while actor.ready do
    local thinkers = actor._listeners.think
    local brain = thinkers and thinkers[#thinkers]
    if not brain then
      break
    elseif so_far - before > MAX_FREE_COMMANDS then
      dispatch.blame(brain.entity, "think")
      error("this brain keeps giving commands that take no time; end with one that does, such as `wait`", 0)
    end
    brains.is_step_over = false
    dispatch.invoke(brain, actor)
    changes.finish()
    if actor.ready then
      if accepted() == so_far then
        actor:delay(handle.world.params.idle)
      elseif brains.is_step_over then
        break
      end
      so_far = accepted()
    end
  end
end

---For a future, whose commands end no step of the real fight.
---@return function put_back
function brains.set_aside()
  local was_over = brains.is_step_over
  return function()
    brains.is_step_over = was_over
  end
end

return brains
