-- The turn of an actor that a brain controls.
local changes = require("lua_api.changes")
local command = require("lua_api.command")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")

local brains = {}

local MAX_FREE_COMMANDS = 100

---Has an actor's newest brain give commands until the turn is spent.
---@param actor Handle
function brains.think(actor)
  local before = command.accepted()
  while actor.ready do
    local thinkers, so_far = actor._listeners.think, command.accepted()
    local brain = thinkers and thinkers[#thinkers]
    if not brain then
      break
    elseif so_far - before > MAX_FREE_COMMANDS then
      dispatch.blame(brain.entity, "think")
      error("this brain keeps giving commands that take no time; end with one that does, such as `wait`", 0)
    end
    dispatch.invoke(brain, actor)
    changes.finish()
    if command.accepted() == so_far and actor.ready then
      actor:delay(handle.world.params.idle)
    end
  end
end

return brains
