-- Looks for free commands that can be repeated without end, and that gain something each time.
local choices = require("core.search.choices")
local worth = require("core.worth")

local loops = {}

-- A cycle that can be repeated this often has no end that a player would meet.
local ENDLESS = 300
-- After so many rounds in a row that lead nowhere new, it has settled. One such round may be only a miss.
local SETTLED = 8
-- A cycle that settles is a loop if it changed something this often first, as a free refill does.
local REFILLS = 3
-- How many forms of each action are tried, and how many commands are tried in pairs.
local FORMS_TRIED, MOST_PAIRED = 3, 8
local MOST_STEPS_TO_A_TURN = 20
-- So that a foe outlasts the test.
local VAST_HEALTH = 1e9

---Gives a command, and says whether the actor can give another at the same tick.
---@param actor Entity
---@param future Future
---@param choice Choice
---@return boolean
local function is_free(actor, future, choice)
  local now = pell.now()
  if not actor:try(choice.action, choices.arguments(choice)) then
    return false
  end
  future:finish()
  for _ = 1, MOST_STEPS_TO_A_TURN do
    if not actor.exists or actor:timer("turn") ~= 0 or not future:step(now, true) then
      break
    end
  end
  return actor.exists and actor.ready
end

---The free commands that an actor has now.
---@param actor Entity
---@param sides Sides
---@return Choice[]
local function free_choices(actor, sides)
  local found = {}
  for _, offer in ipairs(actor:actions()) do
    local kept = 0
    for _, choice in ipairs(choices.is_allowed(offer) and choices.of(actor, offer, sides) or {}) do
      local is_kept = kept < FORMS_TRIED
        and pell.imagine(nil, function(future)
          return is_free(actor, future, choice)
        end)
      kept, found[#found + 1] = kept + (is_kept and 1 or 0), is_kept and choice or nil
    end
  end
  return found
end

---@param actor Entity
---@param sides Sides
---@param cycle Choice[]
---@return boolean
local function is_loop(actor, sides, cycle)
  return pell.imagine(nil, function(future)
    local seen, last, before = { [future:fingerprint()] = true }, nil, worth.of(actor, sides)
    local changes, repeats, is_still = 0, 0, true
    for _ = 1, ENDLESS do
      for _, choice in ipairs(cycle) do
        if not is_free(actor, future, choice) then
          return false
        end
      end
      local position = future:fingerprint()
      is_still = not seen[position] or is_still and position == last
      changes, repeats = changes + (seen[position] and 0 or 1), seen[position] and repeats + 1 or 0
      seen[position], last = true, position
      if repeats == SETTLED then
        return is_still and changes >= REFILLS or worth.of(actor, sides) > before
      end
    end
    return worth.of(actor, sides) >= before
  end)
end

---One or two commands that make a loop, if there are any.
---@param actor Entity
---@param sides Sides
---@return Choice[]?
function loops.find(actor, sides)
  return pell.imagine(pell.now(), function(future)
    for _, foe in ipairs(sides.foes.actors) do
      foe:set_stat("max_hp", VAST_HEALTH)
      foe:set_stat("hp", VAST_HEALTH)
    end
    future:finish()
    local firsts = free_choices(actor, sides)
    for _, first in ipairs(firsts) do
      if is_loop(actor, sides, { first }) then
        return { first }
      end
    end
    for _, first in ipairs(table.move(firsts, 1, math.min(#firsts, MOST_PAIRED), 1, {})) do
      local seconds = pell.imagine(nil, function(branch)
        return is_free(actor, branch, first) and free_choices(actor, sides) or {}
      end)
      for _, second in ipairs(table.move(seconds, 1, math.min(#seconds, MOST_PAIRED), 1, {})) do
        if second.action ~= first.action and is_loop(actor, sides, { first, second }) then
          return { first, second }
        end
      end
    end
  end)
end

return loops
