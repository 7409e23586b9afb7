-- Empties the pool, unless something has made it free.
local pools = require("core.pools")

return require("themes.energy.spells").script({
  perform = function(self, action)
    if action:get("cost") > 0 then
      pools.add(action.actor, self.params.pool, -action.actor:stat(self.params.pool))
    end
  end,
})
