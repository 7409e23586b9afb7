-- An actor sees as far as its vision, unless the layer `sight` is in the way. It sees what is invisible only by touch.
local sight = require("core.sight")
local space = require("core.space")

return sight.script({
  sees = function(_, watcher, cell)
    local eye = watcher:nearest(cell) --[[@as Cell]]
    return eye:distance(cell) <= watcher:stat("vision") and space.sees(eye, cell)
  end,

  notices = function(_, watcher, entity)
    return not entity:has("invisible") or space.distance(watcher, entity) <= 1
  end,
})
