-- Commands that are worth little alone, but prepare another: loading a crossbow, or laying oil in order to light it.
--
-- In a long look the habit plays on, and it would never use the second action. So a brain tries its actions in pairs,
-- and looks at each pair that pays as a whole.
local choices = require("core.search.choices")
local look = require("core.search.look")
local turn = require("core.search.turn")
local worth = require("core.worth")

local setups = {}

-- In turns.
local PERIOD = 6
-- How often a command may have to be given before an action that is refused will be accepted.
local MOST_TIMES = 3
local MOST_KEPT = 2

---@class Setup
---@field first string the action that prepares
---@field payoff string the action that gains by it
---@field times integer how often the first was needed
---@field rate number the gain of both, for each tick

---@param search Search
---@param offer Offer
---@return Choice? form nil if it is refused
local function likeliest(search, offer)
  return choices.of(search.actor, offer, search.sides, nil, 1)[1]
end

---What a command gains from the position as it is, which may be a future, and the ticks that it takes.
---@param search Search
---@param form Choice
---@return number gain
---@return number ticks
local function gain_from_here(search, form)
  local later = turn.begin(search.brain, search.actor, search.memory)
  later.sides, later.seed, later.worth = search.sides, search.seed, worth.of(search.actor, search.sides)
  local glance = look.glance(later, form, 1)
  local gain = glance.gain > 0 and look.mean(later, glance) or glance.gain
  search.steps, search.timers = search.steps + later.steps, search.timers + later.timers
  return gain, glance.ticks
end

---Adds the setups that begin with one command.
---@param search Search
---@param first Choice
---@param gains table<Offer, number|false> of each action without a setup; false if it is refused
---@param offers Offer[]
---@param found Setup[]
local function follow(search, first, gains, offers, found)
  local actor, start, is_done = search.actor, pell.now(), {}
  pell.imagine(look.seed(search, 1), function(future)
    for times = 1, MOST_TIMES do
      look.open(search, future, first)
      look.await_turn(search, future, true)
      if pell.outcome() or not (actor.exists and actor.ready) then
        return
      end
      local is_any_locked = false
      for _, offer in ipairs(offers) do
        if offer.id ~= first.action and not is_done[offer] then
          local form = likeliest(search, offer)
          is_done[offer] = form ~= nil or gains[offer] ~= false
          is_any_locked = is_any_locked or not is_done[offer]
          local gain, ticks = 0, 0
          if form then
            gain, ticks = gain_from_here(search, form)
          end
          if gain > math.max(0, gains[offer] or 0) + look.EPSILON then
            local whole = gain + worth.of(actor, search.sides) - search.worth
            local rate = whole / math.max(1, pell.now() - start + ticks)
            found[#found + 1] = { first = first.action, payoff = offer.id, times = times, rate = rate }
          end
        end
      end
      if not (is_any_locked and actor:can(first.action, choices.arguments(first))) then
        return
      end
    end
  end)
end

---@param search Search
---@param locked Offer? to look only for a way to this action, which is refused now. That is far cheaper
---@return Setup[] best first
function setups.find(search, locked)
  local offers, payoffs, gains, firsts, found = {}, {}, {}, {}, {}
  for _, offer in ipairs(search.actor:actions()) do
    local is_open = choices.is_unusual(offer) and choices.may_be_open(search.actor, offer)
    offers[#offers + 1] = is_open and not offer.by:timer("cooldown") and offer or nil
  end
  for _, offer in ipairs(offers[2] and offers or {}) do
    local form = likeliest(search, offer)
    firsts[#firsts + 1] = form
    if not locked or offer == locked then
      payoffs[#payoffs + 1], gains[offer] = offer, form ~= nil and (gain_from_here(search, form))
    end
  end
  for _, first in ipairs(payoffs[1] and firsts or {}) do
    follow(search, first, gains, payoffs, found)
  end
  return table.move(look.sort(found, "rate"), 1, MOST_KEPT, 1, {})
end

---For the expert, which looks again every few turns, and when it comes to touch a foe.
---@param search Search
---@return Setup[]
function setups.known(search)
  local memory, steps, is_adjacent = search.memory, search.steps, search.sides.distance <= 1
  local known = memory.setups
  if not known or known.turns_left <= 0 or is_adjacent and not known.is_adjacent then
    local list = setups.find(search)
    -- It finds none while the last one is still prepared.
    known = { list = not list[1] and known and known.list or list, turns_left = PERIOD, is_adjacent = is_adjacent }
  end
  known.turns_left = known.turns_left - 1
  -- So that the turns on which it looks have as much left for the search as any other.
  memory.setups, search.steps = known, steps
  return known.list
end

---For the tactician: credits a command with its share of the payoff that it leads to, while that is refused.
---@param search Search
---@param setup Setup
---@param glance Glance
function setups.count(search, setup, glance)
  local share = setup.rate * glance.ticks - glance.gain
  for _, offer in ipairs(share > 0 and search.actor:actions() or {}) do
    if offer.id == setup.payoff and not (offer.by:timer("cooldown") or likeliest(search, offer)) then
      glance.choice = choices.with(glance.choice --[[@as Choice]], "setup", setup)
      look.add_gain(glance, share)
    end
  end
end

---Whether the expert knows an action to pay well only after a setup.
---@param search Search
---@param action string
---@return boolean
function setups.needs_one(search, action)
  for _, setup in ipairs(search.memory.setups and search.memory.setups.list or {}) do
    if setup.payoff == action then
      return true
    end
  end
  return false
end

return setups
