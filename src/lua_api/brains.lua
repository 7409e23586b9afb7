-- The turn of an actor that a brain controls.
local accepted = require("lua_api.command").accepted
local changes = require("lua_api.changes")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")

local brains = {}

local MAX_FREE_COMMANDS = 100

---Has an actor's newest brain give commands until the turn is spent.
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
    dispatch.invoke(brain, actor)
    changes.finish()
    if actor.ready then
      if accepted() == so_far then
        actor:delay(handle.world.params.idle)
      end
      so_far = accepted()
    end
  end
end

return brains
