-- How the tactician tests an idea. A probe follows it for two turns, to see whether it does any good at all. A long look
-- then compares it with a rival: the habit, or the best idea so far.
local look = require("core.search.look")

local trial = {}

-- A long look covers the whole horizon if the fighters give this many commands a turn between them. If they give more,
-- it covers less, down to the least share.
local PACE, LEAST_REACH = 4, 0.3
local TURN = 1000
-- How many ticks a probe goes on after the command is over.
local PROBE = 2 * TURN
-- An effect is likely to be worth twice what a probe sees of it, and may be worth four times as much.
local LIKELY, POSSIBLE = 2, 4
-- How many forms of an idea are tested, if a glance cannot tell them apart. Each option is tested besides.
local FORMS_TRIED, MOST_FORMS = 2, 6
-- The share of a long look that is enough to find a catch in an idea that pays at once.
local CHECK = 0.5
-- A lead that needs no second look, where 1 is the whole strength of a side.
local CLEAR_LEAD = 0.1
-- A step changes who meets whom, so a smaller lead than this is as likely chance as merit.
local LEAD_FOR_A_MOVE = 0.05

---The share of the horizon that a probe of a command covers.
---@param search Search
---@param glance Glance
---@return number
local function probe_reach(search, glance)
  return math.min(1, (glance.ticks + PROBE) / search.horizon)
end

---The share of the horizon that a long look covers.
---@param search Search
---@return number
local function long_reach(search)
  local pace = 0
  for _, side in ipairs({ search.sides.allies, search.sides.foes }) do
    for _, actor in ipairs(side.actors) do
      pace = pace + TURN / actor:stat("step_time")
    end
  end
  return math.max(LEAST_REACH, PACE / math.max(PACE, pace))
end

---@param glance Glance
---@return string
local function option_of(glance)
  return (glance.choice.option or "") .. " " .. (glance.choice.answer or "")
end

---The forms of an idea that are worth a test: the best of each option, and a second if it looks as good.
---@param idea Idea
---@return Glance[]
function trial.forms(idea)
  local first, forms, counts = idea.glances[1], {}, {}
  local is_clear = (look.is_faster(first.rate, 0) or first.echo > 0)
    and idea.offer.takes.option == nil
    and not first.options
  for _, glance in ipairs(idea.glances) do
    local option = option_of(glance)
    local count = counts[option] or 0
    local is_best = count == 0 and not look.is_faster(first.gain, math.max(0, glance.gain))
    local is_tied = count < FORMS_TRIED and not is_clear and not look.is_faster(first.rate, glance.rate)
    if #forms < MOST_FORMS and (is_best or is_tied) then
      forms[#forms + 1], counts[option] = glance, count + 1
    end
  end
  return forms
end

---Stands for the position after an opening, apart from the actor's turn and an ability's cooldown.
---@param search Search
---@param opening Opening
---@param ability Entity
---@return integer
local function trace_of(search, opening, ability)
  return pell.imagine(look.seed(search, 1), function(future)
    look.open(search, future, opening)
    if search.actor.exists and ability.exists then
      search.actor:cancel("turn")
      ability:cancel("cooldown")
    end
    return future:fingerprint()
  end)
end

---Those of its `forms` that change anything. A heal at full health does not, and needs no test.
---@param search Search
---@param idea Idea
---@return Glance[]
function trial.forms_with_effect(search, idea)
  local found, unchanged = {}, nil
  for _, glance in ipairs(trial.forms(idea)) do
    local may_be_idle = glance.gain == 0 and glance.echo == 0 and not glance.has_moved
    unchanged = unchanged or may_be_idle and trace_of(search, 0, idea.offer.by)
    found[#found + 1] = not (may_be_idle and trace_of(search, glance.choice, idea.offer.by) == unchanged) and glance
      or nil
  end
  return found
end

---What comes of standing idle for as long as a command takes: by then, and over a probe. On the same dice, an idea that
---does no good scores exactly the same.
---@param search Search
---@param glance Glance
---@return { gain: number, score: number }
local function idling(search, glance)
  local known, ticks = search.idling or {}, glance.ticks
  known[ticks] = known[ticks]
    or {
      gain = ticks > 0 and look.glance(search, ticks, 1).gain or 0,
      score = look.long(search, ticks > 0 and ticks or "habit", 1, probe_reach(search, glance)),
    }
  search.idling = known
  return known[ticks]
end

---The form that does best in a probe, if it may be worth the time that it takes from the rival.
---@param search Search
---@param forms Glance[]
---@param rival Glance
---@return Glance? hint
---@return boolean is_likely to be worth it
function trial.probe(search, forms, rival)
  local best, best_value, is_likely = nil, look.EPSILON, false
  for _, glance in ipairs(forms) do
    -- Once one form is likely to pay, only another option is worth the cost.
    if not (best and is_likely and option_of(glance) == option_of(best)) then
      local idle, value = idling(search, glance), look.long(search, glance.choice, 1, probe_reach(search, glance))
      local at_once = glance.gain - math.max(idle.gain, rival.rate * glance.ticks)
      local later_gain = (value - glance.gain) - (idle.score - idle.gain)
      if at_once + POSSIBLE * later_gain > best_value then
        best, best_value, is_likely = glance, at_once + POSSIBLE * later_gain, at_once + LIKELY * later_gain > 0
      end
    end
  end
  return best, is_likely
end

---A long look, less the luck of the command's own dice.
---@param search Search
---@param glance Glance
---@param like Glance the form whose luck is known
---@param reach number
---@return number
local function score(search, glance, like, reach)
  glance.scores = glance.scores or {}
  if not glance.scores[reach] then
    local luck = like.gain - look.mean(search, like)
    glance.scores[reach] = look.long(search, glance.choice, 1, reach) - math.max(-0.5, math.min(0.5, luck))
  end
  return glance.scores[reach]
end

---The form that does best in a long look, if it beats the rival.
---@param search Search
---@param forms Glance[]
---@param rival Glance
---@param pays_at_once boolean whether a short look will do
---@return Glance? winner
---@return number lead
---@return number reach
function trial.challenge(search, forms, rival, pays_at_once)
  local first = forms[1]
  local reach = math.max(long_reach(search) * (pays_at_once and CHECK or 1), probe_reach(search, first))
  local to_beat, winner, lead = score(search, rival, rival, reach), nil, 0
  for _, glance in ipairs(forms) do
    -- Once one form has won clearly, only another option is worth the cost.
    local is_settled = lead > CLEAR_LEAD and option_of(glance) == option_of(first)
    local own_lead = is_settled and 0 or score(search, glance, first, reach) - to_beat
    if own_lead > lead + look.EPSILON then
      winner, lead = glance, own_lead
    end
  end
  return winner, lead, reach
end

---The best of some forms by their glances or, if two look alike, by a long look.
---@param search Search
---@param glances Glance[] best first
---@return Glance
function trial.break_tie(search, glances)
  local first, second, reach = glances[1], glances[2], long_reach(search)
  local is_tied = second and not look.is_faster(first.rate, second.rate)
  return is_tied and score(search, second, first, reach) > score(search, first, first, reach) and second or first
end

---For a command that has won a long look with no gain at once: whether that was more than luck, and more than standing
---idle for as long would have done.
---@param search Search
---@param winner Glance
---@param rival Glance
---@param lead number
---@param reach number
---@return boolean
function trial.holds_up(search, winner, rival, lead, reach)
  local may_be_idling = winner.ticks > 0 and winner.gain <= look.EPSILON
  if winner.has_moved and winner.gain <= rival.gain and lead < LEAD_FOR_A_MOVE then
    return false
  elseif may_be_idling and look.long(search, winner.ticks, 1, reach) >= winner.scores[reach] - look.EPSILON then
    return false
  end
  return lead > CLEAR_LEAD
    or look.long(search, winner.choice, 2, reach) - look.long(search, rival.choice, 2, reach) > -lead / 2
end

return trial
