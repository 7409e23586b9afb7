-- Follows its habit, unless one of its other actions looks better.
--
-- Each unusual action is an idea, and so is holding one. An idea has to beat the habit in a long look. If it also pays
-- at once, as an attack or a heal does, it is trusted, and a glance is enough from then on. An idea that loses rests
-- for some turns. All that it imagines is paid for from a credit that grows each turn.
local choices = require("core.search.choices")
local habit = require("core.search.habit")
local look = require("core.search.look")

-- In turns of income: its credit at the start, the most that it can save, and the debt that it will run up for an idea
-- that pays at once.
local FIRST_CREDIT, MOST_CREDIT, MOST_DEBT = 4, 12, 4
local FIRST_REST, LONGEST_REST = 3, 24
-- How many forms of an idea get a long look, if a glance cannot tell them apart. Each option gets one besides.
local FORMS_TRIED, MOST_LOOKS = 2, 6
-- A lead that needs no second look, where 1 is the whole strength of a side.
local CLEAR_LEAD = 0.15

---What the brain remembers of an idea.
---@class IdeaNote
---@field rest integer? for how many turns it last rested
---@field due integer? the turn on which its rest ends
---@field glanced integer? the turn on which it was last glanced at
---@field situation integer? as it was then
---@field lost_rate number? its rate when it last lost a long look
---@field trusted_gain number? its gain when it won one
---@field hold number? for how long it was held then

---@class Idea
---@field offer Offer
---@field note IdeaNote
---@field glances Glance[] best first
---@field rate number that of the best
---@field speed number of ideas that gain alike, the quickest is tried first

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
  local best = glances[1]
  return best and { offer = offer, note = note, glances = glances, rate = best.rate, speed = -best.ticks }
end

---The ideas that can be used now, best first. One that is not trusted needs credit for its glance, and those that have
---waited longest for one come first. If it is resting, it gets one only when the situation has changed.
---@param search Search
---@param offers Offer[]
---@return Idea[]
local function gather(search, offers)
  local memory, queue, ideas, now = search.memory, {}, {}, situation(search)
  for _, offer in ipairs(offers) do
    for _, is_held in ipairs(offer.hold and { false, true } or { false }) do
      local key = is_held and "hold " .. offer.id or offer.id
      local note = memory.notes[key] or {}
      memory.notes[key] = note
      if (note.due or 0) <= memory.turn or note.situation ~= now then
        queue[#queue + 1] = { offer = offer, note = note, is_held = is_held, wait = -(note.glanced or 0) }
      end
    end
  end
  for _, entry in ipairs(look.sort(queue, "wait")) do
    local note = entry.note
    local is_afforded = note.trusted_gain or not note.glanced or memory.credit > search.steps
    local idea = is_afforded and explore(search, entry.offer, note, entry.is_held)
    if idea then
      ideas[#ideas + 1], note.situation, note.glanced = idea, now, memory.turn
    end
  end
  return look.sort(look.sort(ideas, "speed"), "rate")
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
  return winner, to_beat
end

---For a command that has won a long look with no gain at once: whether that was more than luck, and more than standing
---idle for as long would have done.
---@param search Search
---@param winner Glance
---@param rival Glance
---@param lead number by how much it won
---@param value number its score
---@return boolean
local function holds_up(search, winner, rival, lead, value)
  if winner.ticks > 0 and winner.gain <= look.EPSILON and look.long(search, winner.ticks, 1) >= value - look.EPSILON then
    return false
  end
  return lead > CLEAR_LEAD or lead + look.long(search, winner.choice, 2) - look.long(search, rival.choice, 2) > lead / 2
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
  local best, doubtful, memory = look.glance(search, "habit", 1), {}, search.memory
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
      note.due = memory.turn + FIRST_REST
    end
  end
  return best, doubtful
end

---@param memory table
---@param note IdeaNote
local function put_to_rest(memory, note)
  note.rest = note.rest and math.min(LONGEST_REST, 2 * note.rest) or FIRST_REST
  note.due = memory.turn + note.rest
end

---@param search Search
---@param ideas Idea[]
---@param pay number
---@return Opening
local function choose(search, ideas, pay)
  local memory, known, doubtful = search.memory, best_known(search, ideas)
  local best, to_beat = known, nil ---@type Glance, number?
  for _, idea in ipairs(doubtful) do
    local note, credit, is_due = idea.note, memory.credit - search.steps, (idea.note.due or 0) <= memory.turn
    local is_new = is_due or idea.rate > 1.5 * (note.lost_rate or 0)
    local may_pay = is_new and (idea.rate > 0 or idea.glances[1].is_random) and credit > -MOST_DEBT * pay
    local is_promising = may_pay and pays_more(search, idea.glances[1], best)
    if is_promising or is_due and credit > 0 then
      to_beat = to_beat or score(search, best, best)
      local winner, value = challenge(search, idea, to_beat)
      winner = winner and (is_promising or holds_up(search, winner, best, value - to_beat, value)) and winner or nil
      if winner and is_promising then
        note.trusted_gain, note.hold = look.mean(search, idea.glances[1]), winner.choice.hold
        note.rest, note.due, note.lost_rate = nil, nil, nil
      else
        -- What has just been used for a lasting effect is seldom worth using again at once.
        note.rest, note.lost_rate = not winner and note.rest or nil, not winner and idea.rate or nil
        put_to_rest(memory, note)
      end
      best, to_beat = winner or best, winner and value or to_beat
    end
  end
  return best.choice
end

---@param search Search
---@param offers Offer[]
---@return Choice?
---@return boolean? is_favourite
local function decide(search, offers)
  local memory, pay = search.memory, income(search)
  memory.turn, memory.notes = (memory.turn or 0) + 1, memory.notes or {}
  -- A free command earns nothing.
  local earned = memory.commands == 1 and pay or 0
  memory.credit = math.min(MOST_CREDIT * pay, memory.credit and memory.credit + earned or FIRST_CREDIT * pay)
  local ideas = gather(search, offers)
  local choice = ideas[1] and choose(search, ideas, pay) or "habit"
  memory.credit = math.max(-2 * MOST_DEBT * pay, memory.credit - search.steps)
  if choice ~= "habit" then
    ---@cast choice Choice
    return choice, memory.notes[choice.action].trusted_gain ~= nil
  end
end

return habit.script(function(self, actor)
  local offers = {}
  for _, offer in ipairs(actor:actions()) do
    offers[#offers + 1] = choices.is_unusual(offer) and choices.may_be_open(actor, offer) and offer or nil
  end
  return offers[1] and look.think(self, actor, function(search)
    return decide(search, offers)
  end)
end)
