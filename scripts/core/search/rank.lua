-- The expert's search: every command gets a long look on the same dice, and the better half get another, and so on.
local choices = require("core.search.choices")
local footwork = require("core.search.footwork")
local look = require("core.search.look")
local setups = require("core.search.setups")

local rank = {}

-- How many forms of one action go on to a long look, if it has more than the eight directions.
local FORMS_KEPT = 8
local MOST_SAMPLES = 6
-- The share of the budget that the first round may take.
local FIRST_ROUND = 0.7

---@class Candidate
---@field choice Opening
---@field glance Glance
---@field scores number[] one for each set of dice
---@field score number their mean
---@field edge number how much better it is than the habit, on the same dice

---Adds, just after the habit, a candidate for each setup whose first command is among them.
---@param search Search
---@param candidates Candidate[]
local function add_setups(search, candidates)
  for _, setup in ipairs(setups.known(search)) do
    for _, candidate in ipairs(candidates) do
      local choice = candidate.choice
      if type(choice) == "table" and choice.action == setup.first and not (choice.hold or choice.setup) then
        table.insert(
          candidates,
          2,
          { choice = choices.with(choice, "setup", setup), glance = candidate.glance, scores = {} }
        )
        break
      end
    end
  end
end

---The habit, and then each action's best form before any action's second best. Those that lead to one position are
---listed once.
---@param search Search
---@return Candidate[]
function rank.candidates(search)
  local actor, usual = search.actor, look.glance(search, "habit", 1, true)
  local seen, lists = { [usual.fingerprint] = usual }, {}
  for _, offer in ipairs(actor:actions()) do
    if choices.is_allowed(offer) and choices.may_be_open(actor, offer) then
      local glances = look.survey(search, choices.of(actor, offer, search.sides), seen)
      lists[#lists + 1] = glances
      local held = offer.hold and choices.of(actor, offer, search.sides, 1000, 1)[1]
      local aim = held and (glances[1] and glances[1].choice or held) --[[@as Choice]]
      lists[#lists + 1] = aim and look.survey(search, choices.held(aim)) or nil
    end
  end
  lists[#lists + 1] = search.leaves_steps_to_habit and look.survey(search, footwork.retreats(search), seen) or nil
  local found = { { choice = "habit", glance = usual, scores = {} } }
  for place = 1, FORMS_KEPT do
    local row = {}
    for _, glances in ipairs(lists) do
      local glance = glances[place]
      local is_worth_a_look = glance and (not search.leaves_steps_to_habit or footwork.allows(search, glance))
      row[#row + 1] = is_worth_a_look and not glance.is_wasteful and glance or nil
    end
    for _, glance in ipairs(look.sort(row, "rate")) do
      -- The habit itself might undo a free command, such as a change of arrows, before it had any effect.
      local is_free = glance.ticks == 0 and not choices.is_plain(glance.choice.action)
      glance.choice.next = glance.choice.next or is_free and usual.twin or nil
      found[#found + 1] = { choice = glance.choice, glance = glance, scores = {} }
    end
  end
  add_setups(search, found)
  return found
end

---Takes one more long look at a candidate.
---@param search Search
---@param candidate Candidate
---@param usual Candidate the habit, which has had as many
---@return boolean is_random
local function sample(search, candidate, usual)
  local scores, sum, edge = candidate.scores, 0, 0
  local score, is_random = look.long(search, candidate.choice, #scores + 1)
  scores[#scores + 1] = score
  for index, each in ipairs(scores) do
    sum, edge = sum + each, edge + each - usual.scores[index]
  end
  candidate.score, candidate.edge = sum / #scores, edge / #scores
  return is_random
end

---Those that were looked at, best first, and the habit among them.
---@param search Search
---@param budget number how many commands it may imagine
---@return Candidate[] ranked
---@return Candidate usual
function rank.all(search, budget)
  local candidates, alive, is_random = rank.candidates(search), {}, false
  local usual, dropped = candidates[1], {}
  if search.leaves_steps_to_habit and not candidates[2] then
    return candidates, usual
  end
  for index, candidate in ipairs(candidates) do
    if index <= 2 or search.steps < budget * FIRST_ROUND then
      is_random = sample(search, candidate, usual) or is_random
      alive[#alive + 1] = candidate
    end
  end
  local cost = search.steps / #alive
  look.sort(alive, "edge")
  for _ = 2, is_random and MOST_SAMPLES or 1 do
    local room = math.floor((budget - search.steps) / cost)
    local kept = math.min(math.max(2, (#alive + 1) // 2), math.max(2, room // 2))
    if room < 3 or not alive[2] then
      break
    end
    while #alive > kept do
      table.insert(dropped, 1, table.remove(alive))
    end
    sample(search, usual, usual)
    for _, candidate in ipairs(alive) do
      if candidate ~= usual then
        sample(search, candidate, usual)
      end
    end
    look.sort(alive, "edge")
  end
  return table.move(dropped, 1, #dropped, #alive + 1, alive), usual
end

return rank
