-- Tries every command in imagined futures, and gives the one that turns out best.
local choices = require("core.search.choices")
local explain = require("core.search.explain")
local footwork = require("core.search.footwork")
local habit = require("core.search.habit")
local lingering = require("core.search.lingering")
local look = require("core.search.look")
local rank = require("core.search.rank")
local rounds = require("core.rounds")
local sequences = require("core.search.sequences")
local setups = require("core.search.setups")
local turn = require("core.search.turn")

-- It leaves its habit only for a command that is better by this much.
local MARGIN = 1e-6
-- After this many turns in which nobody is hurt, it no longer puts off a fight that it expects to lose.
local PATIENCE = 10
-- After this many the fight is stuck, and it searches only on every few turns.
local STUCK, STUCK_PERIOD = 40, 8
-- Two who both look ahead would each wait for the other to step up. So within this distance it waits only for its
-- patience and then follows its habit until somebody is hurt. Each time, its patience is halved, down to the least.
local STAND_OFF, LEAST_PATIENCE = 3, 2
-- In rounds it searches about this often on a turn. Each turn holds more, so a share of the horizon is enough.
local SEARCHES_A_TURN, ROUNDS_HORIZON = 3, 0.5

---For how many of its turns the fight's total health has reached no new low.
---@param search Search
---@return integer
local function idle_turns(search)
  local memory, health, count = search.memory, 0, 0
  for _, side in ipairs({ search.sides.allies, search.sides.foes }) do
    for _, each in ipairs(side.health) do
      health, count = health + each, count + 1
    end
  end
  if count ~= memory.count or health < memory.lowest then
    memory.count, memory.lowest, memory.idle = count, health, -1
  end
  -- In rounds, one turn has many commands.
  memory.idle = memory.idle + ((memory.commands == 1 or not rounds.are_on()) and 1 or 0)
  return memory.idle
end

---Whether it has faced a foe for too long with nobody hurt.
---@param search Search
---@param idle integer
---@return boolean
local function is_stand_off(search, idle)
  local memory = search.memory
  local patience = memory.patience or PATIENCE
  if idle == 0 then
    memory.patience = (memory.faced or 0) > patience and math.max(LEAST_PATIENCE, patience // 2) or memory.patience
    memory.faced = nil
  elseif memory.commands == 1 and search.sides.distance <= STAND_OFF then
    memory.faced = (memory.faced or 0) + 1
  end
  -- If the habit has had as long again and hurt nobody, only a search can help.
  return (memory.faced or 0) > patience and memory.faced <= patience + PATIENCE
end

---The next command of a sequence, which is kept for as long as it can be followed.
---@param search Search
---@param budget number
---@return Choice?
local function next_in_sequence(search, budget)
  local memory = search.memory
  local choice = memory.plan and table.remove(memory.plan, 1)
  if not (choice and search.actor:can(choice.action, choices.arguments(choice))) then
    local best = sequences.best(search, search.brain.params.depth, budget)
    memory.plan = best.commands
    choice = table.remove(memory.plan, 1)
    explain.score(choice or "habit", best.worth - search.worth, "as the start of its best sequence")
  end
  -- Where others act too, the rest of the plan is only a guess.
  memory.plan = not search.sides.foes.actors[1] and memory.plan[1] and memory.plan or nil
  return choice
end

---Whether it is an attack that would pay as well on every turn. A poison does not, nor does what needs a setup.
---@param search Search
---@param choice Choice
---@return boolean
local function is_repeatable(search, choice)
  return not choices.is_plain(choice.action)
    and not setups.needs_one(search, choice.action)
    and not lingering.is_only_a_dose(search, choice)
end

---@param search Search
---@return Choice?
---@return boolean? is_favourite
local function decide(search)
  local params, idle = search.brain.params, idle_turns(search)
  local budget = params.steps * search.actors
  if idle > STUCK and idle % STUCK_PERIOD ~= 0 and not search.memory.plan then
    pell.consider("its habit", nil, "as the fight is stuck")
    return nil
  elseif params.depth > 1 then
    return next_in_sequence(search, budget)
  elseif is_stand_off(search, idle) then
    pell.consider("its habit", nil, "to end a stand-off")
    return nil
  elseif footwork.rest_of_turn(search) then
    return footwork.rest_of_turn(search)
  elseif rounds.are_on() then
    search.leaves_steps_to_habit, search.horizon = true, search.horizon * ROUNDS_HORIZON
    budget = budget / SEARCHES_A_TURN
  end
  local ranked, usual = rank.all(search, budget)
  for _, candidate in ipairs(usual.score and ranked or {}) do
    local looks = #candidate.scores == 1 and "after 1 look" or ("after %d looks"):format(#candidate.scores)
    explain.score(candidate.choice, usual.score + candidate.edge - search.worth, looks)
  end
  local best = ranked[1]
  local keeps_habit = best == usual or best.edge <= MARGIN or idle > PATIENCE and best.score <= search.worth
  local choice = best.choice --[[@as Choice]]
  footwork.note(search, not keeps_habit and choice or nil)
  if keeps_habit then
    return nil
  end
  local pays_well = look.is_faster(best.glance.rate, math.max(0, usual.glance.rate))
  return choice, pays_well and is_repeatable(search, choice)
end

local script = habit.script(function(self, actor)
  return not pell.outcome() and turn.think(self, actor, decide) or nil
end)

---What it thinks of each command, for the window. The habit is listed as the command that it comes to.
---@param self Entity
---@param actor Entity
---@return table[] commands best first, each with its `score`
function script.advise(self, actor)
  local search, advice = turn.begin(self, actor, {}), {}
  local budget = self.params.steps * search.actors
  if self.params.depth > 1 then
    local best = sequences.best(search, self.params.depth, budget)
    return { best.commands[1] and choices.with(best.commands[1], "score", best.worth - search.worth) }
  end
  local ranked, usual = rank.all(search, budget)
  for _, candidate in ipairs(ranked) do
    local choice = candidate == usual and candidate.glance.twin or candidate.choice
    local score = usual.score + candidate.edge - search.worth
    advice[#advice + 1] = choice ~= "habit" and choices.with(choice --[[@as Choice]], "score", score) or nil
  end
  -- The first is the one that it would give. The others were dropped on different dice, so their order says little.
  local chosen = table.remove(advice, 1)
  table.insert(look.sort(advice, "score"), 1, chosen)
  return advice
end

return script
