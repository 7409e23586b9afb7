-- The commands that a searching brain considers. It knows nothing of an action but the arguments that it takes.
local space = require("core.space")
local teams = require("core.teams")

local choices = {}

---A command that could be given.
---@class Choice
---@field action string
---@field direction Cell?
---@field target Entity?
---@field targets Entity[]? in place of `target`, for an action that takes several
---@field cell Cell?
---@field option string?
---@field number number?
---@field answer string? to a question that it leads to
---@field hold number? the ticks for which to hold it, if it is to be begun and released
---@field setup Setup? in a future, what it goes on to prepare and use
---@field next Choice? in a future, what follows it if it takes no time

-- How many of the nearest are tried as targets.
local FOES_TRIED, ALLIES_TRIED, THINGS_TRIED = 4, 3, 2
-- How far to look for a target that is no actor, and for an empty cell to go to.
local NEARBY, FAR = 6, 3
-- In eighths of a circle from the way to the foe.
local TURNS = { 0, 4, 1, -1, 2, -2, 3, -3 }
local HOLD_TIMES = { 1000, 2000, 3000, 5000 }
local NUMBERS = { 1, 3, 10 }
local ARGUMENTS = { "option", "target", "cell", "direction", "number" }
-- An action with several arguments has this many forms tried at most.
local MOST_FORMS = 120

-- What every brain either does by habit or has no use for.
local PLAIN = {}
for action in ("move attack wait drop grip go end_turn use_link"):gmatch("%S+") do
  PLAIN[action] = true
end

---Whether a brain may use an action at all. It leaves alone those that are hidden, or tagged "by_hand".
---@param offer Offer
---@return boolean
function choices.is_allowed(offer)
  return not (offer.hidden or offer.by:is("by_hand"))
end

---Whether an action is one of the plain ones that every actor has, such as `move`.
---@param action string
---@return boolean
function choices.is_plain(action)
  return PLAIN[action] == true
end

---Whether it is an action that `chaser` would never use: none of the plain ones, and with no `on_tactic`.
---@param offer Offer
---@return boolean
function choices.is_unusual(offer)
  return not (PLAIN[offer.id] and offer.by.definition.pack == "core" or offer.by:has_function("on_tactic"))
    and choices.is_allowed(offer)
end

---False for an action that would surely be refused. It is far quicker than asking, for the two that everyone has.
---@param actor Entity
---@param offer Offer
---@return boolean
function choices.may_be_open(actor, offer)
  if offer.by:is("core.pick_up") then
    return actor.at ~= nil and pell.grid.find(actor.at, "item") ~= nil
  elseif offer.by:is("core.swap") then
    for _, item in ipairs(actor:all("item")) do
      if item.dormant and not item:is("natural") then
        return true
      end
    end
    return false
  end
  return true
end

---The nearest foes, the actor and its nearest allies, and then whatever else stands near.
---@param actor Entity
---@param sides Sides
---@return Entity[]
local function targets(actor, sides)
  local found = table.move(sides.foes.actors, 1, math.min(FOES_TRIED, #sides.foes.actors), 1, {})
  local allies = sides.allies.actors[1] and sides.allies.actors or { actor }
  table.move(allies, 1, math.min(1 + ALLIES_TRIED, #allies), #found + 1, found)
  local most = #found + THINGS_TRIED
  for _, other in ipairs(actor.at and pell.grid.within(actor.at, NEARBY) or {}) do
    found[#found + 1] = #found < most and other ~= actor and not other:is("actor") and other or nil
  end
  return found
end

---Where the targets stand; between foes; around the nearest foe; around the actor; and a little farther each way.
---The likeliest come first.
---@param actor Entity
---@param sides Sides
---@return Cell[]
local function cells(actor, sides)
  local found, seen, here, foes = {}, {}, actor.at, sides.foes.actors
  ---@param cell Cell?
  local function add(cell)
    if cell and not seen[cell] then
      found[#found + 1], seen[cell] = cell, true
    end
  end
  for _, target in ipairs(targets(actor, sides)) do
    add(here and target:nearest(here))
  end
  for first = 1, math.min(FOES_TRIED, #foes) do
    for second = 1, first - 1 do
      local a, b = foes[first].at, foes[second].at
      add(a and b and pell.cell((a.x + b.x) // 2, (a.y + b.y) // 2))
    end
  end
  local there = foes[1] and foes[1].at
  local forward = here and there and here:toward(there) or pell.directions[1]
  for _, turn in ipairs(here and TURNS or {}) do
    local direction = forward:rotate(turn)
    add(there and there + direction)
    add(here + direction)
    add(here - direction * FAR)
  end
  return found
end

---All eight, the likeliest first: toward each near foe, and then away from the nearest.
---@param actor Entity
---@param sides Sides
---@return Cell[]
local function likely_directions(actor, sides)
  local found, seen, foes = {}, {}, sides.foes.actors
  ---@param direction Cell
  local function add(direction)
    found[#found + 1], seen[direction] = not seen[direction] and direction or nil, true
  end
  for index = 1, math.min(FOES_TRIED, #foes) do
    local from, to = space.nearest_cells(actor, foes[index])
    add(from and to and from ~= to and from:toward(to) or pell.directions[1])
  end
  local forward = found[1] or pell.directions[1]
  for _, turn in ipairs(TURNS) do
    add(forward:rotate(turn))
  end
  return found
end

---For an action that takes several targets: each run of neighbours in the list, and each one over and over.
---The longest come first.
---@param offer Offer
---@param candidates Entity[]
---@return Entity[][]
local function target_lists(offer, candidates)
  local lists = {}
  for count = offer.most_targets, math.max(1, offer.least_targets), -1 do
    for first, candidate in ipairs(candidates) do
      local last, repeats = first + count - 1, {}
      lists[#lists + 1] = count > 1 and candidates[last] and table.move(candidates, first, last, 1, {}) or nil
      for index = 1, count do
        repeats[index] = candidate
      end
      lists[#lists + 1] = repeats
    end
  end
  return lists
end

---@param offer Offer
---@param argument string
---@param actor Entity
---@param sides Sides
---@param is_cut_short boolean whether only the first few will be used
---@return any[]
local function values_of(offer, argument, actor, sides, is_cut_short)
  if argument == "option" then
    return offer.by:call("options", actor) or {}
  elseif argument == "target" then
    return offer.most_targets > 1 and target_lists(offer, targets(actor, sides)) or targets(actor, sides)
  elseif argument == "cell" then
    return cells(actor, sides)
  elseif argument == "direction" then
    return is_cut_short and likely_directions(actor, sides) or pell.directions
  end
  return NUMBERS
end

---A copy of a choice with one field changed.
---@param choice Choice
---@param field string
---@param value any
---@return Choice
function choices.with(choice, field, value)
  local copy = { action = choice.action, hold = choice.hold, targets = choice.targets, answer = choice.answer }
  for index = 1, #ARGUMENTS do
    copy[ARGUMENTS[index]] = choice[ARGUMENTS[index]]
  end
  copy[field] = value
  return copy
end

---A choice as `can` and `try` take it.
---@param choice Choice
---@param phase string? "begin" by default for one that is held, and otherwise "run"
---@return table
function choices.arguments(choice, phase)
  return {
    phase = phase or choice.hold and "begin" or "run",
    direction = choice.direction,
    target = choice.target,
    targets = choice.targets,
    cell = choice.cell,
    option = choice.option,
    number = choice.number,
  }
end

---The forms of an action that would be accepted now.
---@param actor Entity
---@param offer Offer
---@param sides Sides
---@param hold number? to list those that are held for so long
---@param most integer? to list no more than so many
---@return Choice[]
function choices.of(actor, offer, sides, hold, most)
  local forms, legal = { { action = offer.id, hold = hold } }, {}
  for _, argument in ipairs(offer.by:timer("cooldown") and {} or ARGUMENTS) do
    if offer.takes[argument] ~= nil then
      local filled = { not offer.takes[argument] and forms[1] or nil }
      local values = values_of(offer, argument, actor, sides, most ~= nil)
      local field = argument == "target" and offer.most_targets > 1 and "targets" or argument
      for _, value in ipairs(values) do
        for _, form in ipairs(forms) do
          filled[#filled + 1] = #filled < MOST_FORMS and choices.with(form, field, value) or nil
        end
      end
      forms = filled
    end
  end
  for _, form in ipairs(forms) do
    if #legal == most then
      break
    end
    legal[#legal + 1] = actor:can(form.action, choices.arguments(form)) and form or nil
  end
  return legal
end

---A choice that is held, for each length of time that is worth trying.
---@param choice Choice
---@return Choice[]
function choices.held(choice)
  local forms = {}
  for index, ticks in ipairs(HOLD_TIMES) do
    forms[index] = choices.with(choice, "hold", ticks)
  end
  return forms
end

---Whether a choice is aimed at a foe, by its target, its cell or its direction.
---@param actor Entity
---@param choice Choice
---@param foe Entity
---@return boolean
function choices.is_aimed_at(actor, choice, foe)
  if choice.target then
    return teams.are_foes(actor, choice.target)
  end
  local from, to = space.nearest_cells(actor, foe)
  return choice.cell and choice.cell:distance(assert(foe:nearest(choice.cell))) <= 1
    or choice.direction == assert(from):toward(assert(to))
end

return choices
