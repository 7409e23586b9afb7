-- Spells that can be held: `begin` starts the caster's `charged_casting`, and `release` casts.
local actions = require("core.actions")
local channel = require("core.channel")
local plan = require("core.plan")
local rounds = require("core.rounds")

local spells = {}

---@param spell Entity
---@param command Command
---@return string?
local function check(spell, command)
  local charge = command.actor:find("charged_casting")
  if command.phase == "release" then
    return not (charge and charge.state.spell == spell) and "it is not charging that" or nil
  elseif command.phase == "begin" and not charge then
    return "it cannot charge spells"
  end
  local refusal
  command.plan, refusal = plan.make(spell, command)
  return refusal
end

---@param spell Entity
---@param command Command
local function begin(spell, command)
  command.actor:find("charged_casting"):call("start", spell, command.target)
end

---A release is never refused, as that would leave the charge burning. A spell that cannot be cast fizzles, unpaid.
---@param spell Entity
---@param command Command
local function release(spell, command)
  local actor = command.actor
  local multiplier, target = actor:find("charged_casting"):call("stop")
  channel.stop(actor)
  command.target = command.target or target
  local action, refusal = plan.make(spell, command)
  if not action then
    return pell.log("{spell} fizzles: {refusal}.", { spell = spell, refusal = refusal }, "grey")
  end
  -- All that can be left of the turn is a wait made while charging. In rounds, turns keep their places.
  if not rounds.are_on() then
    actor:cancel("turn")
  end
  action.charge = multiplier
  actions.run(action)
end

---Completes the script of a spell with `hold: true`.
---@param script ActionScript
---@return table
function spells.script(script)
  script.check, script.begin, script.release = check, begin, release
  local aim = actions.script(script).aim
  script.aim = function(self, command)
    return command.plan and aim(self, command) or {}
  end
  return script
end

return spells
