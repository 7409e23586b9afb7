-- Strikes back from each stage of its owner's own action.
local strikes = require("core.strikes")

local function strike(self)
  strikes.react(self, pell.labelled("a"), { dice = { count = 0, sides = 0, flat = 1 } })
end

return { on_turn = strike, on_commit = strike, on_recover = strike, on_acted = strike }
