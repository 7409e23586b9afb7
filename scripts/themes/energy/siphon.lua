-- Moves energy from a foe's pool to the caster's.
local actions = require("core.actions")
local pools = require("core.pools")
local space = require("core.space")
local teams = require("core.teams")

return actions.script({
  plan = function(self, action)
    local target = action.target --[[@as Entity]]
    if not (target.at and teams.are_foes(action.actor, target)) then
      return "there is no foe to drain"
    elseif target:stat("max_energy") == 0 then
      return "the target has no energy pool"
    end
    local from, to = action:nearest_cells()
    action.cells = { to }
    return space.reach_refusal(from, to, { max = self.params.range, shot = true })
  end,

  perform = function(self, action)
    action.taken = -pools.add(action.target, "energy", -self.params.amount)
    pools.add(action.actor, "energy", action.taken)
    pell.log("{actor} siphons {taken} energy from {target}.", action, "violet")
  end,

  on_tactic = function(self, tactic)
    local actor, foe = tactic.actor, tactic.foe
    local room = actor:stat("max_energy") - actor:stat("energy")
    if math.min(room, foe:stat("energy")) >= self.params.amount / 2 then
      actor:try("siphon", { target = foe })
    end
  end,
})
