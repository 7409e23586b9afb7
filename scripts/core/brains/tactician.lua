-- Follows its habit, unless one of its other actions looks better.
--
-- Each unusual action is an idea, and so is holding one. An idea has to beat the habit in a long look. If it also pays
-- at once, as an attack or a heal does, it is trusted, and a glance is enough from then on. An idea that loses rests
-- for some turns. Long looks are paid for from a credit that grows each turn.
local choices = require("core.search.choices")
local habit = require("core.search.habit")
local look = require("core.search.look")

-- In turns of income: its credit at the start, the most that it can save, and the debt that it will run up for an idea
-- that pays at once.
local FIRST_CREDIT, MOST_CREDIT, MOST_DEBT = 5, 20, 15
local FIRST_REST, LONGEST_REST = 3, 24
-- How many forms of an idea get a long look, if a glance cannot tell them apart. Each option gets one besides.
local FORMS_TRIED, MOST_LOOKS = 2, 6

---What the brain remembers of an idea.
---@class IdeaNote
---@field rest integer? for how many turns it last rested
---@field due integer? the turn on which its rest ends
---@field situation integer? the one in which it was last glanced at
---@field lost_rate number? its rate when it last lost a long look
---@field trusted_gain number? its gain when it won one
---@field hold number? for how long it was held then

---@class Idea
---@field offer Offer
---@field note IdeaNote
---@field glances Glance[] best first
---@field rate number that of the best

---A summary of what most often changes an action's worth: wounds, how near the foe is, and how many there are.
---@param search Search
---@return integer
local function situation(search)
  local actor, foes, wounds = search.actor, search.sides.foes.actors, 0
  for index, ally in ipairs(search.sides.allies.actors) do
    wounds = math.max(wounds, math.floor(5 * (1 - ally:stat("hp") / search.sides.allies.full[index])))
  end
  local distance = foes[1] and actor.at:distance(foes[1].at) or math.huge
  return wounds + 10 * (distance <= 1 and 0 or distance <= 3 and 1 or distance <= 8 and 2 or 3) + 100 * #foes
end

---The commands that it may imagine on an average turn. Tacticians in one fight share them, which keeps a crowd cheap.
---@param search Search
---@return number
local function income(search)
  local thinkers = 0
  for _, side in ipairs({ search.sides.allies, search.sides.foes }) do
    for _, actor in ipairs(side.actors) do
      thinkers = thinkers + (actor:has("core.tactician") and 1 or 0)
    end
  end
  return search.brain.params.steps * search.actors / math.max(1, thinkers)
end

---@param search Search
---@param offer Offer
---@param note IdeaNote
---@param is_held boolean
---@return Idea?
local function explore(search, offer, note, is_held)
  local glances = look.survey(search, choices.of(search.actor, offer, search.sides, is_held and (note.hold or 2000) or nil))
  if glances[1] and is_held and not note.trusted_gain then
    glances = look.survey(search, choices.held(glances[1].choice --[[@as Choice]]))
  end
  return glances[1] and { offer = offer, note = note, glances = glances, rate = glances[1].rate }
end

---The ideas that can be used now, best first. One that is resting gets a glance only when the situation has changed.
---@param search Search
---@param offers Offer[]
---@return Idea[]
local function gather(search, offers)
  local state, ideas, now = search.brain.state, {}, situation(search)
  for _, offer in ipairs(offers) do
    for _, is_held in ipairs(offer.hold and { false, true } or { false }) do
      local key = is_held and "hold " .. offer.id or offer.id
      local note = state.notes[key] or {}
      local is_awake = (note.due or 0) <= state.turn and (note.trusted_gain or state.credit > 0)
      local idea = (is_awake or note.situation ~= now) and explore(search, offer, note, is_held)
      note.situation = idea and now or note.situation
      state.notes[key], ideas[#ideas + 1] = note, idea or nil
    end
  end
  return look.sort(ideas, "rate")
end

---A long look, less the luck of the command's own dice.
---@param search Search
---@param glance Glance
---@param like Glance the form whose luck is known
---@return number
local function score(search, glance, like)
  local luck = like.gain - look.mean(search, like)
  return look.long(search, glance.choice, 1) - math.max(-0.5, math.min(0.5, luck))
end

---The form of an idea that does best in a long look, if that is better than a score.
---@param search Search
---@param idea Idea
---@param to_beat number
---@return Glance? winner
---@return number score
local function challenge(search, idea, to_beat)
  local first, winner, looks, by_option = idea.glances[1], nil, 0, {} ---@type Glance, Glance?, integer, table
  local is_clear = look.is_faster(first.rate, 0) and idea.offer.takes.option == nil
  for _, glance in ipairs(idea.glances) do
    local option = glance.choice.option or ""
    local tried = by_option[option] or 0
    local is_tied = tried < FORMS_TRIED and not is_clear and not look.is_faster(first.rate, glance.rate)
    if looks < MOST_LOOKS and (tried == 0 and not look.is_faster(first.gain, math.max(0, glance.gain)) or is_tied) then
      local value = score(search, glance, first)
      looks, by_option[option] = looks + 1, tried + 1
      if value > to_beat + look.EPSILON then
        winner, to_beat = glance, value
      end
    end
  end
  -- Anything that takes time can look good when it is only a way to wait.
  local may_be_a_wait = winner and winner.ticks > 0 and winner.gain <= look.EPSILON
  if winner and may_be_a_wait and look.long(search, winner.ticks, 1) >= to_beat - look.EPSILON then
    return nil, to_beat
  end
  return winner, to_beat
end

---@param search Search
---@param glance Glance
---@param other Glance
---@return boolean
local function pays_more(search, glance, other)
  local _, rate = look.mean(search, glance)
  return look.is_faster(rate, 0) and look.is_faster(rate, select(2, look.mean(search, other)))
end

---The best of the habit and the trusted ideas, by their glances, and the ideas that would need a long look.
---@param search Search
---@param ideas Idea[]
---@return Glance best
---@return Idea[] doubtful
local function best_known(search, ideas)
  local best, doubtful, state = look.glance(search, "habit", 1), {}, search.brain.state
  for _, idea in ipairs(ideas) do
    local glance, note = idea.glances[1], idea.note
    -- A heal that was trusted at low health proves nothing about a scratch.
    if not (note.trusted_gain and (glance.is_random or glance.gain >= note.trusted_gain / 2)) then
      doubtful[#doubtful + 1] = idea
    elseif look.is_faster(glance.rate, math.max(0, best.rate)) and glance.gain >= note.trusted_gain / 2 then
      best = glance
    elseif best.choice == "habit" and pays_more(search, glance, best) then
      best = glance
    elseif not glance.is_random then
      note.due = state.turn + FIRST_REST
    end
  end
  return best, doubtful
end

---@param state table
---@param note IdeaNote
local function put_to_rest(state, note)
  note.rest = note.rest and math.min(LONGEST_REST, 2 * note.rest) or FIRST_REST
  note.due = state.turn + note.rest
end

---@param search Search
---@param ideas Idea[]
---@param pay number
---@return Opening
local function choose(search, ideas, pay)
  local state, known, doubtful = search.brain.state, best_known(search, ideas)
  local best, to_beat = known, nil ---@type Glance, number?
  for _, idea in ipairs(doubtful) do
    local note, credit, is_due = idea.note, state.credit - search.far_steps, (idea.note.due or 0) <= state.turn
    local is_new = is_due or idea.rate > 1.5 * (note.lost_rate or 0)
    local is_promising = is_new and (idea.rate > 0 or is_due) and pays_more(search, idea.glances[1], best)
    if is_promising and credit > -MOST_DEBT * pay or is_due and credit > 0 then
      to_beat = to_beat or score(search, best, best)
      local winner, value = challenge(search, idea, to_beat)
      if winner and is_promising then
        note.trusted_gain, note.hold = look.mean(search, idea.glances[1]), winner.choice.hold
        note.rest, note.due, note.lost_rate = nil, nil, nil
      else
        -- What has just been used for a lasting effect is seldom worth using again at once.
        note.rest, note.lost_rate = not winner and note.rest or nil, not winner and idea.rate or nil
        put_to_rest(state, note)
      end
      best, to_beat = winner or best, winner and value or to_beat
    end
  end
  return best.choice
end

return habit.script(function(self, actor)
  local offers = {}
  for _, offer in ipairs(actor:actions()) do
    offers[#offers + 1] = choices.is_unusual(offer) and choices.may_be_open(actor, offer) and offer or nil
  end
  if not offers[1] or look.has_dawdled(self) then
    return nil
  end
  local search, state = look.begin(self, actor), self.state
  local pay = income(search)
  state.turn, state.notes = (state.turn or 0) + 1, state.notes or {}
  state.credit = math.min(MOST_CREDIT * pay, state.credit and state.credit + pay or FIRST_CREDIT * pay)
  local ideas = gather(search, offers)
  local choice = ideas[1] and choose(search, ideas, pay) or "habit"
  state.credit = state.credit - search.far_steps
  if choice == "habit" then
    return nil
  end
  ---@cast choice Choice
  if state.notes[choice.action].trusted_gain then
    habit.favour(self, choice, search.sides.foes.actors[1])
  end
  return choice
end)
