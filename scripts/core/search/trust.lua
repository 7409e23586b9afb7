-- The tactician's ideas that pay at once, as an attack or a heal does. Each is checked for a catch. If there is none it
-- is trusted, and a glance is enough from then on.
local credit = require("core.search.credit")
local look = require("core.search.look")
local notes = require("core.search.notes")
local trial = require("core.search.trial")

local trust = {}

-- A share of a rival's rate.
local FAR_BEHIND = 0.5
-- An idea that has lost is compared again early if its rate grows by this factor.
local MUCH_BETTER = 1.5

---The mean rate of a rival, or of the habit. The habit's is taken to hold for a few turns at one distance.
---@param search Search
---@param rival Glance?
---@return number
local function rate_of(search, rival)
  local memory, distance = search.memory, search.sides.distance
  local usual = not rival and memory.usual
  if usual and usual.distance == distance and memory.turn < usual.ends then
    return usual.rate
  end
  local _, rate = look.mean(search, rival or look.at_habit(search))
  if not rival and distance < math.huge and rate > 0 then
    memory.usual = { distance = distance, rate = rate, ends = memory.turn + notes.FIRST_REST }
  end
  return rate
end

---Whether a command pays more at once than a rival does, on average.
---@param search Search
---@param glance Glance
---@param rival Glance? the habit by default
---@return boolean
function trust.pays_more(search, glance, rival)
  -- A miss says little, but a hit that is far too weak needs no second sample.
  if glance.rate > 0 and glance.rate < FAR_BEHIND * rate_of(search, rival) then
    return false
  end
  local _, rate = look.mean(search, glance)
  return look.is_faster(rate, 0) and look.is_faster(rate, rate_of(search, rival))
end

---The best of the trusted ideas, by their glances, and the ideas that would need a test.
---@param search Search
---@param found Idea[]
---@return Glance? best nil if none is better than the habit
---@return Idea[] doubtful
function trust.best_known(search, found)
  local best, doubtful = nil, {} ---@type Glance?, Idea[]
  for _, idea in ipairs(found) do
    local glance, note = idea.glances[1], idea.note
    -- A heal that was trusted at low health proves nothing about a scratch.
    local pays_as_before = note.trusted_gain and glance.gain >= note.trusted_gain / 2
    if not (pays_as_before or note.trusted_gain and glance.is_random) then
      doubtful[#doubtful + 1] = idea
    elseif not best then
      if pays_as_before and note.is_proven or trust.pays_more(search, glance) then
        best, note.is_proven = glance, note.is_proven or look.at_habit(search).gain > 0
      elseif not glance.is_random then
        note.due = search.memory.turn + notes.FIRST_REST
      end
    end
  end
  return best, doubtful
end

---Whether an idea that is not trusted pays more at once than the best so far.
---@param search Search
---@param idea Idea
---@param best Glance?
---@return boolean
function trust.is_promising(search, idea, best)
  local note, now = idea.note, search.memory.turn
  local is_due = notes.is_due(search, note)
    and not (note.compared and now < note.compared + notes.FIRST_REST)
    and not (note.has_lost and credit.left(search, "tests") <= 0)
  if
    not ((is_due or idea.rate > MUCH_BETTER * (note.lost_rate or 0)) and (idea.rate > 0 or idea.glances[1].is_random))
  then
    return false
  end
  if not best then
    note.compared, note.lost_rate = now, idea.rate
  end
  return trust.pays_more(search, idea.glances[1], best)
end

---Looks for a catch in a promising idea, and trusts it if there is none.
---@param search Search
---@param idea Idea
---@param rival Glance
---@return Glance? winner
function trust.check(search, idea, rival)
  local note, glance = idea.note, idea.glances[1]
  local winner = trial.challenge(search, trial.forms(idea), rival, glance.gain ~= glance.added)
  if winner then
    note.trusted_gain = look.mean(search, glance)
    note.is_proven, note.rest, note.due, note.lost_rate = rival.gain > 0, nil, nil, nil
  else
    notes.put_to_rest(search, idea, false)
  end
  return winner
end

return trust
