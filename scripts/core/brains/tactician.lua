-- Follows its habit, unless one of its other actions looks better. Each such action is an idea.
--
-- An idea that pays at once is left to `trust`. Any other is probed once against each sort of foe, and gets long looks
-- as credit allows. After each test, it rests for some turns.
local choices = require("core.search.choices")
local credit = require("core.search.credit")
local explain = require("core.search.explain")
local habit = require("core.search.habit")
local ideas = require("core.search.ideas")
local lingering = require("core.search.lingering")
local look = require("core.search.look")
local notes = require("core.search.notes")
local trial = require("core.search.trial")
local trust = require("core.search.trust")
local turn = require("core.search.turn")

-- A long look reaches the fight if the foe is this near.
local NEAR = 6
-- About how many commands a probe takes, for each actor.
local PROBE_COST = 8

---Gives a long look to an idea that may pay later.
---@param search Search
---@param idea Idea
---@param forms Glance[]
---@param rival Glance
---@return Glance? winner
local function try_out(search, idea, forms, rival)
  local note, winner, lead, reach = idea.note, trial.challenge(search, forms, rival, false)
  local has_won = winner ~= nil and (note.has_won or trial.holds_up(search, winner, rival, lead, reach))
  note.is_tried = true
  notes.put_to_rest(search, idea, has_won and rival)
  return has_won and winner or nil
end

---Without the credit for a long look, it goes by the probe alone.
---@param search Search
---@param idea Idea
---@param forms Glance[]
---@param rival Glance
---@param can_pay boolean
---@return Glance? winner
local function probe(search, idea, forms, rival, can_pay)
  local hint, is_likely = trial.probe(search, forms, rival)
  -- An effect may be too slow for a probe to see, so even an idea with no hint gets a long look once.
  if can_pay and (hint or not idea.note.is_tried) then
    return try_out(search, idea, hint and { hint } or forms, rival)
  end
  notes.put_to_rest(search, idea, is_likely and rival)
  return is_likely and hint or nil
end

---Whether a move escapes more harm than a rival does good. It needs no long look, in which the habit might only walk
---back into that harm.
---@param search Search
---@param glance Glance
---@param rival Glance?
---@return boolean
local function is_dodge(search, glance, rival)
  return glance.has_moved and glance.drift < 0 and glance.gain > 0 and trust.pays_more(search, glance, rival)
end

---Gives an idea that does not pay at once whatever test is due and can be afforded.
---@param search Search
---@param idea Idea
---@param best Glance? the rival, if that is not the habit
---@param reserve number the credit to keep for probing the others
---@return Glance? winner
local function test(search, idea, best, reserve)
  local note, is_engaged, sides = idea.note, search.memory.is_engaged, search.sides
  local can_pay = notes.is_due(search, note) and credit.left(search, "tests") > reserve
  local is_wanted = notes.needs_probe(search, note) or note.has_won and notes.is_due(search, note)
  local is_in_reach = is_engaged or sides.distance <= NEAR or not sides.foes.actors[1]
  local may_probe = is_engaged and not (note.moves or idea.has_echo)
  local is_probed = may_probe and (can_pay or is_wanted and (not note.probed or credit.can_borrow(search)))
  if not (is_probed or idea.has_echo or can_pay and is_in_reach) then
    note.best_rate = best and note.best_rate or 0
    return nil
  elseif is_probed then
    notes.mark_probed(search, note)
  end
  local forms = trial.forms_with_effect(search, idea)
  if not forms[1] then
    return notes.put_to_rest(search, idea, false)
  elseif is_probed then
    return probe(search, idea, forms, best or look.at_habit(search), can_pay)
  end
  return try_out(search, idea, forms, best or look.at_habit(search))
end

---Gives again an effect that has run out, if it has beaten the same rival before. That needs no test.
---@param search Search
---@param idea Idea
---@param best Glance?
---@return Glance?
local function renew(search, idea, best)
  local note, effect = idea.note, idea.note.lingers
  if not (effect and effect.ticks > 0 and search.memory.is_engaged and note.beats == notes.name_of(best)) then
    return nil
  elseif notes.needs_probe(search, note) or not notes.is_due(search, note) then
    return nil
  end
  for _, glance in ipairs(idea.glances) do
    local choice = glance.choice --[[@as Choice]]
    if choice.option == effect.option and not lingering.is_too_late(search, choice) then
      note.due = search.memory.turn + notes.FIRST_REST
      return glance
    end
  end
end

---The credit that it would take to probe all the others.
---@param search Search
---@param doubtful Idea[]
---@param idea Idea
---@return number
local function reserve_for_others(search, doubtful, idea)
  local count = 0
  for _, other in ipairs(doubtful) do
    count = count + (other ~= idea and other.note.is_quiet and not (other.note.probed or other.note.moves) and 1 or 0)
  end
  return count * PROBE_COST * search.actors
end

---@param search Search
---@param found Idea[]
---@return Glance? best nil for the habit
local function choose(search, found)
  local best, doubtful = trust.best_known(search, found)
  for _, idea in ipairs(doubtful) do
    -- An attack that is weaker than the one chosen can wait for a turn when that one is not to be had.
    local is_outdone = best and best.ticks > 0 and idea.note.best_rate > 0
    if is_dodge(search, idea.glances[1], best) then
      best = trial.break_tie(search, idea.glances)
    elseif trust.is_promising(search, idea, best) then
      best = trust.check(search, idea, best or look.at_habit(search)) or best
    elseif not is_outdone then
      best = renew(search, idea, best) or test(search, idea, best, reserve_for_others(search, doubtful, idea)) or best
    end
  end
  return best
end

---Counts the turn, and notes whether blows are being struck: it can reach a foe, or its side has just been hurt.
---@param search Search
local function begin_turn(search)
  local memory, sides, health = search.memory, search.sides, 0
  for _, each in ipairs(sides.allies.health) do
    health = health + each
  end
  local foe, is_hurt = sides.foes.actors[1], health < (memory.health or 0)
  memory.is_engaged = foe ~= nil and (sides.distance <= 1 or is_hurt or search.actor:can("attack", { target = foe }))
  memory.turn, memory.health, memory.is_hurt = (memory.turn or 0) + 1, health, is_hurt
  credit.earn(search)
end

---@param search Search
---@param offers Offer[]
---@return Choice?
---@return boolean? is_favourite
local function decide(search, offers)
  search.discounts_drift = true
  begin_turn(search)
  local found = ideas.gather(search, offers)
  credit.pay(search, "glances")
  local best = choose(search, found)
  credit.pay(search, "tests")
  explain.ideas(search, found, best)
  if best then
    local choice = best.choice --[[@as Choice]]
    local note = notes.of(search, choice.action)
    lingering.start(search, note, choice)
    if choice.setup then
      notes.of(search, choice.setup.payoff).refused = nil
    end
    return choice, note.trusted_gain ~= nil and not (note.lingers or note.prepares)
  end
end

return habit.script(function(self, actor)
  local offers = {}
  for _, offer in ipairs(actor:actions()) do
    offers[#offers + 1] = choices.is_unusual(offer) and choices.may_be_open(actor, offer) and offer or nil
  end
  return offers[1] and turn.think(self, actor, function(search)
    return decide(search, offers)
  end)
end)
