-- Actions whose gain goes on coming after the tactician's next turn, such as a poison.
--
-- A glance sees only the start of such a gain, and cannot tell a new dose from one that is still working. So the
-- tactician measures the whole effect once, and then remembers when it runs out on each target.
local look = require("core.search.look")
local teams = require("core.teams")

local lingering = {}

-- An effect lingers if what comes later is at least this share of what a glance sees.
local LEAST_SHARE = 0.5
-- With less than this share of its health, a foe may not live to suffer the rest.
local DYING = 0.2

---@class Lingering
---@field later number the gain that a glance misses
---@field ticks number how long that takes to come
---@field is_for_foes boolean
---@field ends table<Entity, number> the tick at which it runs out on each target

---Finds out whether a command that gains through timers goes on gaining, and notes it if so.
---@param search Search
---@param note IdeaNote
---@param glance Glance
function lingering.measure(search, note, glance)
  local choice = glance.choice --[[@as Choice]]
  local is_delayed = glance.gain > math.max(0, glance.at_once) + look.EPSILON
  if note.is_measured or not (is_delayed and choice.target) or choice.hold then
    return
  end
  local whole, ticks = look.aftermath(search, choice)
  -- The cap keeps out the bonus for a kill, which the next target may not give.
  local most = glance.gain * search.horizon / math.max(1, glance.ticks)
  local later = math.min(most, whole - look.aftermath(search, search.horizon) - glance.gain)
  note.is_measured = true
  if later > LEAST_SHARE * glance.gain then
    note.lingers =
      { later = later, ticks = ticks, is_for_foes = teams.are_foes(search.actor, choice.target), ends = {} }
  end
end

---Those of an idea's forms that would give a dose to someone who needs one.
---@param search Search
---@param effect Lingering
---@param forms Choice[]
---@return Choice[]
function lingering.useful_forms(search, effect, forms)
  local useful = {}
  for _, form in ipairs(forms) do
    local target = form.target --[[@as Entity]]
    local is_due = target and (effect.ends[target] or 0) <= pell.now()
    useful[#useful + 1] = is_due and teams.are_foes(search.actor, target) == effect.is_for_foes and form or nil
  end
  return useful
end

---Adds to each glance the gain that it has missed.
---@param effect Lingering
---@param glances Glance[]
function lingering.count(effect, glances)
  for _, glance in ipairs(glances) do
    local target = glance.choice.target --[[@as Entity]]
    local is_dying = effect.is_for_foes and target:stat("hp") < DYING * target:stat("max_hp")
    if glance.gain > 0 and not is_dying then
      look.add_gain(glance, effect.later)
    end
  end
  look.sort(glances, "rate")
end

---Notes that a dose is being given.
---@param effect Lingering
---@param target Entity
function lingering.start(effect, target)
  for other, tick in pairs(effect.ends) do
    effect.ends[other] = tick > pell.now() and tick or nil
  end
  effect.ends[target] = pell.now() + effect.ticks
end

return lingering
