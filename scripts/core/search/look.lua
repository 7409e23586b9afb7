-- The two ways in which a brain looks ahead. A glance is cheap, and shows what a command does by itself. A long look
-- lets every brain play on, and shows what comes of it.
local choices = require("core.search.choices")
local habit = require("core.search.habit")
local worth = require("core.worth")

local look = {}

-- No one look runs more timers and turns than this, so a crowd or a stopped clock cannot hold it up.
local MOST_STEPS = 1500
-- How many timers a glance follows beyond the actor's next turn.
local MOST_ECHOES = 30
-- In a long look, time is weighed by this power of it, so that a buff or a poison has time to pay.
local LATENESS = 3
-- How many sets of dice a mean is taken over.
local SAMPLES = 3
-- How many answers to one question are tried.
local MOST_ANSWERS = 6
-- So small a difference is only rounding.
look.EPSILON = 1e-9

---What to do first in a future: a command, "habit", or a number of ticks to stand idle.
---@alias Opening Choice|"habit"|number

---@class Glance
---@field choice Opening
---@field gain number how much better the position is by the actor's next turn
---@field ticks number how long that takes
---@field rate number the gain for each tick
---@field echo number for one that gains nothing by then, the gain by the horizon if still nobody acts; otherwise 0
---@field at_once number? the part of the gain that needed no timer, if the search `discounts_drift`
---@field drift number what was taken off the gain, as timers would have brought it whatever the actor did
---@field added number? what `look.add_gain` has added
---@field has_moved boolean whether it takes the actor to another cell
---@field is_wasteful boolean whether it is a heal for a scratch
---@field is_random boolean whether it rolled any dice
---@field mean_gain number? once `look.mean` has worked it out
---@field mean_rate number
---@field scores table<number, number>? those of its long looks, by their reach
---@field fingerprint integer? of the position that it leads to
---@field options string[]? those of a question that it led to
---@field twin Choice? another command that leads there

---@class Thrift
---@field forms number how many forms to glance at, unless one of them does something
---@field echoes number for how many to follow their timers, unless those do something
---@field is_relative boolean? a form does nothing if it gains what the first does, as all will while a poison works

---The same for every command that is tried on one turn, and another on the next.
---@param search Search
---@param sample integer
---@return number
function look.seed(search, sample)
  return search.seed + sample
end

---@param search Search
---@param future Future
---@param opening Opening
---@return string[]? options of a question that it led to
function look.open(search, future, opening)
  local brain, actor, options = search.brain, search.actor, nil
  if type(opening) == "number" then
    actor:delay(opening)
  elseif opening == "habit" then
    habit.follow(brain, actor)
  else
    ---@cast opening Choice
    local is_accepted
    is_accepted, options = habit.give(brain, actor, opening)
    if is_accepted and opening.next and actor.exists and actor.ready then
      habit.give(brain, actor, opening.next)
    elseif is_accepted and opening.setup and brain.exists then
      habit.intend(brain, opening)
    end
  end
  future:finish()
  search.steps = search.steps + 1
  return options
end

---Runs the next timer or turn that is due by a tick, and counts it. Says whether there was one.
---@param search Search
---@param future Future
---@param limit number
---@param held Entity|true|nil whose brains rest
---@return boolean
local function step(search, future, limit, held)
  local kind = future:step(limit, held)
  if kind == "turn" then
    search.steps = search.steps + 1
  elseif kind then
    search.timers = search.timers + 1
  end
  return kind ~= nil
end

---Lets time pass until the actor's next turn, or the horizon.
---@param search Search
---@param future Future
---@param held Entity|true whose brains rest: the actor's, or all
function look.await_turn(search, future, held)
  local actor, limit = search.actor, pell.now() + search.horizon
  for _ = 1, MOST_STEPS do
    if habit.keep_holding(search.brain, actor) then
      future:finish()
    elseif pell.outcome() or not actor.exists or not actor:timer("turn") then
      return
    end
    if not step(search, future, limit, held) then
      return
    end
  end
end

---What the timers that are running go on to do, such as a poison's or a fuse's.
---@param search Search
---@param future Future
---@param limit number
---@return number gain
local function echo_of(search, future, limit)
  for _ = 1, MOST_ECHOES do
    if not step(search, future, limit, true) then
      break
    end
  end
  return worth.of(search.actor, search.sides) - search.worth
end

---What the timers have done by the horizon, if nobody acts after an opening. It leaves out a step that ends the fight,
---as the next use would not earn that bonus.
---@param search Search
---@param opening Opening
---@return number gain
---@return number ticks until the last change in the position's worth
function look.aftermath(search, opening)
  local now = pell.now()
  return pell.imagine(look.seed(search, 1), function(future)
    look.open(search, future, opening)
    local value, ticks = worth.of(search.actor, search.sides), 0
    for _ = 1, MOST_ECHOES do
      if not step(search, future, now + search.horizon, true) or pell.outcome() then
        break
      end
      local before = value
      value = worth.of(search.actor, search.sides)
      ticks = value ~= before and pell.now() - now or ticks
    end
    return value - search.worth, ticks
  end)
end

---@param search Search
---@param opening Opening
---@param sample integer
---@param is_compared boolean?
---@param seeks_echo boolean?
---@return Glance
local function plain_glance(search, opening, sample, is_compared, seeks_echo)
  local now, from = pell.now(), search.actor.at
  return pell.imagine(look.seed(search, sample), function(future)
    local options = look.open(search, future, opening)
    local fingerprint = is_compared and future:fingerprint() or nil
    local at_once = search.discounts_drift and worth.of(search.actor, search.sides) - search.worth or nil
    look.await_turn(search, future, true)
    -- Checking the command and making the future cost about as much as another command.
    search.steps = search.steps + 1
    local actor = search.actor
    local gain = worth.of(actor, search.sides) - search.worth
    local ticks = pell.now() - now + (actor.exists and actor:timer("turn") or 0)
    local is_quiet = gain == 0 and type(opening) == "table" and not choices.is_plain(opening.action)
    return {
      choice = opening,
      gain = gain,
      ticks = ticks,
      rate = gain / math.max(1, ticks),
      at_once = at_once,
      drift = 0,
      has_moved = actor.at ~= from,
      is_wasteful = gain > 0 and worth.is_only_topped_up(search.sides),
      is_random = future:has_rolled(),
      fingerprint = fingerprint,
      options = options,
      echo = seeks_echo and is_quiet and echo_of(search, future, now + search.horizon) or 0,
    }
  end)
end

---What a command has done by the actor's next turn, if nobody else acts. A search that `discounts_drift` leaves out
---what would have happened anyway, such as the next tick of a poison.
---@param search Search
---@param opening Opening
---@param sample integer which dice to use
---@param is_compared boolean? whether to take its fingerprint
---@param seeks_echo boolean? whether to follow its timers, if it gains nothing by then
---@return Glance
function look.glance(search, opening, sample, is_compared, seeks_echo)
  local glance = plain_glance(search, opening, sample, is_compared, seeks_echo)
  local ticks, drifts = glance.ticks, search.drifts
  -- Once timers are known to be at work, a command that they leave alone may have escaped them.
  search.is_drifting = search.is_drifting or glance.at_once ~= nil and glance.at_once ~= glance.gain
  if search.is_drifting and ticks > 0 then
    drifts[ticks] = drifts[ticks] or opening == ticks and glance.gain or plain_glance(search, ticks, 1).gain
    local gain = glance.gain - drifts[ticks]
    gain = math.abs(gain) < look.EPSILON and 0 or gain
    glance.drift, glance.gain, glance.rate = drifts[ticks], gain, gain / ticks
  end
  return glance
end

---Credits a command with a gain that comes too late for a glance to see.
---@param glance Glance
---@param gain number
function look.add_gain(glance, gain)
  glance.added, glance.gain = gain, glance.gain + gain
  glance.rate = glance.gain / math.max(1, glance.ticks)
end

---The turn's one glance at the habit.
---@param search Search
---@return Glance
function look.at_habit(search)
  search.usual = search.usual or look.glance(search, "habit", 1)
  return search.usual
end

---The mean gain of a command that has been glanced at, and its mean rate.
---@param search Search
---@param glance Glance
---@return number gain
---@return number rate
function look.mean(search, glance)
  if not glance.mean_gain then
    local gain, ticks, samples = glance.gain, glance.ticks, glance.is_random and SAMPLES or 1
    for sample = 2, samples do
      local other = look.glance(search, glance.choice, sample)
      -- What comes later needs this try to have landed too, unless it is all that the command gains.
      local later = (other.gain > 0 or glance.gain == glance.added) and glance.added or 0
      gain, ticks = gain + other.gain + later, ticks + other.ticks
    end
    glance.mean_gain, glance.mean_rate = gain / samples, gain / math.max(samples, ticks)
  end
  return glance.mean_gain, glance.mean_rate
end

---Whether one rate is above another by more than rounding.
---@param rate number
---@param other number
---@return boolean
function look.is_faster(rate, other)
  return rate > other + look.EPSILON / 1000
end

---Lets every brain play on, and gives the mean worth of the position up to the horizon. The mean is over time, so
---a blow counts for less the later it comes, and one that falls just beyond the horizon makes no jump in the score.
---@param search Search
---@param future Future
---@param start number the tick from which the horizon counts
---@param horizon number
---@return number
local function play_on(search, future, start, horizon)
  local score, weighed, value = 0, 0, worth.of(search.actor, search.sides)
  for _ = 1, MOST_STEPS do
    if pell.outcome() or not step(search, future, start + horizon) then
      break
    end
    local weight = ((pell.now() - start) / horizon) ^ LATENESS
    score, weighed = score + value * (weight - weighed), weight
    value = worth.of(search.actor, search.sides)
  end
  return score + value * (1 - weighed)
end

---How good the position is up to the horizon, if every brain plays on after the opening.
---@param search Search
---@param opening Opening
---@param sample integer which dice to use
---@param reach number? the share of the horizon to cover, if not all of it
---@return number score
---@return boolean is_random
function look.long(search, opening, sample, reach)
  local now = pell.now()
  return pell.imagine(look.seed(search, sample), function(future)
    look.open(search, future, opening)
    return play_on(search, future, now, search.horizon * (reach or 1)), future:has_rolled()
  end)
end

---Sorts in place, highest first. Equals keep their order.
---@generic T: table
---@param list T[]
---@param field string
---@return T[]
function look.sort(list, field)
  for index = 2, #list do
    local item, place = list[index], index
    while place > 1 and look.is_faster(item[field], list[place - 1][field]) do
      list[place], place = list[place - 1], place - 1
    end
    list[place] = item
  end
  return list
end

---Glances at some commands, and gives the best first. Of those that lead to one position, only the first is kept.
---One that leads to a question is tried with each answer.
---@param search Search
---@param forms Choice[]
---@param seen table<integer, Glance>? by its fingerprint, the first glance at each position
---@param thrift Thrift? how soon to give up, if the first forms do nothing; never by default
---@return Glance[]
function look.survey(search, forms, seen, thrift)
  local glances, is_compared = {}, seen ~= nil or forms[2] ~= nil
  seen = seen or {}
  local queue = table.move(forms, 1, #forms, 1, {})
  for count, form in ipairs(queue) do
    if thrift and count > thrift.forms then
      break
    end
    local glance = look.glance(search, form, 1, is_compared or form.answer ~= nil, not thrift or count <= thrift.echoes)
    if glance.echo ~= 0 or glance.options then
      thrift = nil
    elseif thrift and glance.gain ~= (thrift.is_relative and (glances[1] or glance).gain or 0) then
      thrift = { forms = math.huge, echoes = thrift.echoes }
    end
    for place = 2, not form.answer and glance.options and math.min(MOST_ANSWERS, #glance.options) or 0 do
      queue[#queue + 1] = choices.with(form, "answer", glance.options[place])
    end
    local position = glance.fingerprint or 0
    local first = seen[position]
    if first then
      first.twin = first.twin or form
    else
      glances[#glances + 1], seen[position] = glance, glance
    end
  end
  return look.sort(look.sort(glances, "echo"), "rate")
end

return look
