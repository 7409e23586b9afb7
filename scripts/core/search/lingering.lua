-- Actions whose effect goes on after the tactician's next turn, such as a poison, a buff or a curse.
--
-- A glance sees only the start of such an effect, and a test while it is still working shows no gain. So the tactician
-- measures the effect once, and then remembers when it runs out on each actor.
local look = require("core.search.look")
local teams = require("core.teams")
local worth = require("core.worth")

local lingering = {}

-- A gain lingers if what comes later is at least this share of what a glance sees.
local LEAST_SHARE = 0.5
-- With less than this share of its health, a foe may not live long enough for an effect to pay.
local DYING = 0.2

---@class Lingering
---@field ticks number how long it lasts; 0 if a second dose adds to the first
---@field is_for_foes boolean
---@field option string? the one that was measured
---@field ends table<Entity, number> the tick at which it runs out on each actor
---@field first number? the gain that a glance sees, if timers bring more of it
---@field later number? that further gain

---@param search Search
---@param choice Choice
---@return Entity
local function bearer_of(search, choice)
  return choice.target or search.actor
end

---How long the things last that a command attaches to its target, or else to its actor.
---@param search Search
---@param choice Choice
---@return number? ticks nil if it attaches nothing that has a timer
function lingering.duration(search, choice)
  local bearer, was_there = bearer_of(search, choice), {}
  for _, part in ipairs(bearer:with_timers()) do
    was_there[part] = true
  end
  return pell.imagine(look.seed(search, 1), function(future)
    look.open(search, future, choice)
    local longest
    for _, part in ipairs(bearer.exists and bearer:with_timers() or {}) do
      local is_new = part:is("status") and not (was_there[part] or part:is("in_combat") or part:is("channelling"))
      for _, name in ipairs(is_new and part:timers() or {}) do
        longest = math.max(longest or 0, part.params.stacking == "stack" and 0 or part:timer(name))
      end
    end
    return longest
  end)
end

---Whether a command does nothing at once but attach something that does not stack.
---@param search Search
---@param choice Choice
---@return boolean
function lingering.is_only_a_dose(search, choice)
  return (lingering.duration(search, choice) or 0) > 0
    and pell.imagine(look.seed(search, 1), function(future)
      look.open(search, future, choice)
      return worth.of(search.actor, search.sides) <= search.worth
    end)
end

---@param search Search
---@param choice Choice
---@param ticks number
---@return Lingering
local function effect_of(search, choice, ticks)
  local is_for_foes = teams.are_foes(search.actor, bearer_of(search, choice))
  return { ticks = ticks, is_for_foes = is_for_foes, option = choice.option, ends = {} }
end

---If a command gains through timers, finds out how much more they bring than a glance sees.
---@param search Search
---@param note IdeaNote
---@param glance Glance
function lingering.measure(search, note, glance)
  local choice = glance.choice --[[@as Choice]]
  local is_delayed = glance.gain > math.max(0, glance.at_once) + look.EPSILON
  local is_late = glance.echo > 0 and choice.target ~= nil and teams.are_foes(search.actor, choice.target)
  if note.is_measured or choice.hold or glance.has_moved or not (is_delayed or is_late) then
    return
  end
  note.is_measured = true
  local whole, ticks = look.aftermath(search, choice)
  local later = whole - look.aftermath(search, search.horizon) - glance.gain
  if later > LEAST_SHARE * glance.gain + look.EPSILON then
    note.lingers = effect_of(search, choice, lingering.duration(search, choice) or ticks)
    note.lingers.first, note.lingers.later = glance.gain, later
  end
end

---Those of an idea's forms that would give the effect to someone who lacks it.
---@param search Search
---@param effect Lingering
---@param forms Choice[]
---@return Choice[]
function lingering.useful_forms(search, effect, forms)
  local useful = {}
  for _, form in ipairs(forms) do
    local bearer = bearer_of(search, form)
    local is_due = (effect.ends[bearer] or 0) <= pell.now()
    local is_alike = form.option == effect.option and teams.are_foes(search.actor, bearer) == effect.is_for_foes
    useful[#useful + 1] = (form.option ~= effect.option or is_due and is_alike) and form or nil
  end
  return useful
end

---Whether the fight may be over before an effect pays. One on a foe needs that foe to live, and any other needs some.
---@param search Search
---@param choice Choice
---@return boolean
function lingering.is_too_late(search, choice)
  local foes = search.sides.foes
  for index, foe in ipairs(foes.actors) do
    local matters = foe == choice.target or not (choice.target and teams.are_foes(search.actor, choice.target))
    if matters and foes.health[index] >= DYING * foes.full[index] then
      return false
    end
  end
  return true
end

---Adds to each glance the gain that it has missed.
---@param search Search
---@param effect Lingering
---@param glances Glance[]
function lingering.count(search, effect, glances)
  for _, glance in ipairs(effect.later and glances or {}) do
    local choice = glance.choice --[[@as Choice]]
    local has_begun = choice.option == effect.option and glance.gain >= effect.first / 2
    if has_begun and not lingering.is_too_late(search, choice) then
      look.add_gain(glance, effect.later)
    end
  end
  look.sort(glances, "rate")
end

---Notes that a command is about to be given.
---@param search Search
---@param note IdeaNote
---@param choice Choice
function lingering.start(search, note, choice)
  if note.has_won and note.lingers == nil then
    local ticks = lingering.duration(search, choice)
    note.lingers = ticks ~= nil and effect_of(search, choice, ticks)
  end
  local effect = note.lingers
  if effect and choice.option == effect.option then
    for other, tick in pairs(effect.ends) do
      effect.ends[other] = tick > pell.now() and tick or nil
    end
    effect.ends[bearer_of(search, choice)] = pell.now() + effect.ticks
  end
end

return lingering
