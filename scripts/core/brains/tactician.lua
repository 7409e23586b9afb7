-- Follows its habit, unless one of its other actions looks better.
--
-- Each such action is an idea, which has to beat the habit in a long look. If it also pays at once, as an attack or a
-- heal does, it is trusted, and a glance is enough from then on. Otherwise it rests for some turns after its look.
-- Every idea gets one long look when a foe is near, and more if it pays at once or has won before. Any further look is
-- paid for from a credit that grows each turn.
local choices = require("core.search.choices")
local explain = require("core.search.explain")
local habit = require("core.search.habit")
local ideas = require("core.search.ideas")
local look = require("core.search.look")
local turn = require("core.search.turn")

-- The most credit that it can save, in turns of income.
local MOST_CREDIT = 12
local FIRST_REST, LONGEST_REST = 3, 24
-- How many forms of an idea get a long look, if a glance cannot tell them apart. Each option gets one besides.
local FORMS_TRIED, MOST_LOOKS = 2, 6
-- The share of the horizon that is enough to find a catch in an idea that pays at once.
local CHECK = 0.5
-- A lead that needs no second look, where 1 is the whole strength of a side.
local CLEAR_LEAD = 0.15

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

---A long look, less the luck of the command's own dice.
---@param search Search
---@param glance Glance
---@param like Glance the form whose luck is known
---@param reach number the share of the horizon to cover
---@return number
local function score(search, glance, like, reach)
  glance.scores = glance.scores or {}
  if not glance.scores[reach] then
    local luck = like.gain - look.mean(search, like)
    glance.scores[reach] = look.long(search, glance.choice, 1, reach) - math.max(-0.5, math.min(0.5, luck))
  end
  return glance.scores[reach]
end

---The form of an idea that does best in a long look, if that is better than a score.
---@param search Search
---@param idea Idea
---@param to_beat number
---@param reach number
---@return Glance? winner
---@return number score
local function challenge(search, idea, to_beat, reach)
  local first, winner, looks, by_option = idea.glances[1], nil, 0, {} ---@type Glance, Glance?, integer, table
  local is_clear = (look.is_faster(first.rate, 0) or first.echo > 0)
    and idea.offer.takes.option == nil
    and not first.options
  for _, glance in ipairs(idea.glances) do
    local option = (glance.choice.option or "") .. " " .. (glance.choice.answer or "")
    local tried = by_option[option] or 0
    local is_tied = tried < FORMS_TRIED and not is_clear and not look.is_faster(first.rate, glance.rate)
    if looks < MOST_LOOKS and (tried == 0 and not look.is_faster(first.gain, math.max(0, glance.gain)) or is_tied) then
      local value = score(search, glance, first, reach)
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
  if
    winner.ticks > 0
    and winner.gain <= look.EPSILON
    and look.long(search, winner.ticks, 1) >= value - look.EPSILON
  then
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

---The best of the trusted ideas, by their glances, and the ideas that would need a long look.
---@param search Search
---@param found Idea[]
---@return Glance? best nil if none is better than the habit
---@return Idea[] doubtful
local function best_known(search, found)
  local best, doubtful = nil, {} ---@type Glance?, Idea[]
  for _, idea in ipairs(found) do
    local glance, note = idea.glances[1], idea.note
    -- A heal that was trusted at low health proves nothing about a scratch.
    local pays_as_before = note.trusted_gain and glance.gain >= note.trusted_gain / 2
    if not (pays_as_before or note.trusted_gain and glance.is_random) then
      doubtful[#doubtful + 1] = idea
    elseif not best then
      if pays_as_before and note.is_proven or pays_more(search, glance, look.at_habit(search)) then
        best, note.is_proven = glance, note.is_proven or look.at_habit(search).gain > 0
      elseif not glance.is_random then
        note.due = search.memory.turn + FIRST_REST
      end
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

---Gives an idea its long look, and notes how that went.
---@param search Search
---@param idea Idea
---@param rival Glance
---@param is_promising boolean whether it pays more than the rival at once
---@return Glance? winner
local function try_out(search, idea, rival, is_promising)
  local note, reach = idea.note, is_promising and CHECK or 1
  local to_beat = score(search, rival, rival, reach)
  local winner, value = challenge(search, idea, to_beat, reach)
  if winner and is_promising then
    note.trusted_gain = look.mean(search, idea.glances[1])
    note.is_proven, note.rest, note.due, note.lost_rate = rival.gain > 0, nil, nil, nil
    return winner
  end
  winner = winner and (note.has_won or holds_up(search, winner, rival, value - to_beat, value)) and winner or nil
  -- What has just been used for a lasting effect is seldom worth using again at once.
  note.rest, note.lost_rate = not winner and note.rest or nil, not winner and idea.rate or nil
  note.best_rate, note.has_won = 0, note.has_won or winner ~= nil
  put_to_rest(search.memory, note)
  return winner
end

---@param search Search
---@param found Idea[]
---@return Glance? best nil for the habit
local function choose(search, found)
  local memory, best, doubtful = search.memory, best_known(search, found)
  for _, idea in ipairs(doubtful) do
    local note, first, steps = idea.note, idea.glances[1], search.steps
    local is_due = (note.due or 0) <= memory.turn
    local may_pay = (is_due or idea.rate > 1.5 * (note.lost_rate or 0)) and (idea.rate > 0 or first.is_random)
    local is_promising = may_pay and pays_more(search, first, best or look.at_habit(search))
    local is_free = is_promising or idea.is_owed
    -- An attack that is weaker than the one chosen can wait for a turn when that one is not to be had.
    local is_outdone = best and best.ticks > 0 and note.best_rate > 0
    if is_promising or not is_outdone and (is_free or is_due and memory.credit > 0) then
      best = try_out(search, idea, best or look.at_habit(search), is_promising) or best
      note.is_tried = note.is_tried or idea.is_owed
    elseif not best then
      note.best_rate = 0
    end
    memory.credit = memory.credit - (is_free and 0 or search.steps - steps)
  end
  return best
end

---@param search Search
---@param offers Offer[]
---@return Choice?
---@return boolean? is_favourite
local function decide(search, offers)
  local memory, pay = search.memory, income(search)
  memory.turn, memory.notes = (memory.turn or 0) + 1, memory.notes or {}
  -- A free command earns nothing.
  memory.credit = math.min(MOST_CREDIT * pay, (memory.credit or -pay) + (memory.commands == 1 and pay or 0))
  local found = ideas.gather(search, offers)
  local best = choose(search, found)
  for _, idea in ipairs(found) do
    for place, glance in ipairs(idea.glances) do
      if place == 1 or glance.scores then
        explain.glance(search, glance)
      end
    end
  end
  if search.usual then
    explain.glance(search, search.usual)
  elseif not best then
    pell.consider("its habit", nil, "as no other action is worth a look now")
  end
  if best then
    local choice = best.choice --[[@as Choice]]
    return choice, memory.notes[choice.action].trusted_gain ~= nil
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
