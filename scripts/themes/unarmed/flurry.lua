-- A run of quick punches. They are secondary strikes, which the combo chain does not count.
local actions = require("core.actions")
local channel = require("core.channel")
local space = require("core.space")
local strikes = require("core.strikes")
local teams = require("core.teams")

---The wanted foe if it is adjacent, or else any that is.
---@param actor Entity
---@param wanted Entity?
---@return Entity?
local function adjacent_foe(actor, wanted)
  local found
  for _, foe in ipairs(teams.foes_near(actor, 1)) do
    found = space.touch(actor, foe) and (foe == wanted or not found) and foe or found
  end
  return found
end

return actions.script({
  interrupted = channel.give_time_back,

  plan = function(_, action)
    action.target = action.target or adjacent_foe(action.actor)
    return select(2, action:strike(action.target, { role = "secondary" }))
  end,

  perform = function(self, action)
    local rest, data = self.params.hits - 1, { target = action.target, weapon = action.weapon }
    if rest > 0 then
      channel.start(self, { duration = rest * self.params.recovery, pulses = rest, data = data })
    end
  end,

  pulse = function(self, data)
    local foe = adjacent_foe(self.owner, data.target)
    if not foe then
      return channel.interrupt(self.owner, "no foe is adjacent")
    end
    strikes.make(self.owner, { target = foe, weapon = data.weapon, by = self, role = "secondary" })
  end,

  on_tactic = function(_, tactic)
    tactic.actor:try("flurry", { target = tactic.foe })
  end,
})
