-- What a searching brain does without searching: in the futures that it imagines, and when nothing looks better.
--
-- Its `habit` is another brain, which it hosts dormant so that the engine does not ask that one to think.
local choices = require("core.search.choices")
local space = require("core.space")
local teams = require("core.teams")
local worth = require("core.worth")

local habit = {}

---@param brain Entity
---@return Entity
local function hosted(brain)
  local own = brain:all("brain")[1]
  if not (own and own:is(brain.params.habit)) then
    if own then
      own:remove()
    end
    own = brain:attach({ is = brain.params.habit, sight = brain.params.sight })
    own:set_dormant(true)
  end
  return own
end

---Has the hosted brain give a command.
---@param brain Entity
---@param actor Entity
function habit.follow(brain, actor)
  hosted(brain):call("think", actor)
end

---Gives a command. One that is held is released by a timer.
---@param brain Entity
---@param actor Entity
---@param choice Choice
---@return boolean accepted
---@return string[]? options of the first question that it led to, if any
function habit.give(brain, actor, choice)
  local state = brain.state
  state.answer = choice.answer or true
  local is_accepted = actor:try(choice.action, choices.arguments(choice))
  local options = state.options
  state.answer, state.options = nil, nil
  if is_accepted and choice.hold and brain.exists and actor.at then
    brain:after(choice.hold, "let_go", choice)
  end
  return is_accepted, options
end

---Spends a turn that comes in the middle of a hold. Says whether there is such a hold.
---@param brain Entity
---@param actor Entity
---@return boolean
function habit.keep_holding(brain, actor)
  local left = brain.exists and brain:timer("let_go")
  if left and actor.ready and not actor:try("wait") then
    actor:delay(math.max(1, left))
  end
  return left and true or false
end

---Remembers a command that has paid well, to go on using in imagined futures, if it is an attack on a foe.
---@param brain Entity
---@param choice Choice
---@param foe Entity? the nearest
function habit.favour(brain, choice, foe)
  if not foe or choice.hold or not choices.is_aimed_at(brain.owner, choice, foe) then
    return
  end
  local aim = choice.target and "target" or choice.cell and "cell" or "direction"
  brain.state.favourite = { action = choice.action, option = choice.option, number = choice.number, aim = aim }
  brain.state.favourite.answer = choice.answer
end

---@param brain Entity
---@param actor Entity
---@return boolean
local function use_favourite(brain, actor)
  local favourite = brain.state.favourite
  local foe = favourite and teams.foes_near(actor, brain.params.sight)[1]
  if not foe then
    return false
  end
  local aim = favourite.aim
  local from, to = space.nearest_cells(actor, foe) --[[@as Cell]]
  local value = aim == "target" and foe or aim == "cell" and to or from:toward(to --[[@as Cell]])
  -- An area that is centred next to the actor may well include it.
  return not (aim == "cell" and space.distance(actor, foe) <= 1)
    and (habit.give(brain, actor, choices.with(favourite, aim, value)))
end

---In a future, after the first command of a setup: has the brain carry out the rest.
---@param brain Entity
---@param first Choice
function habit.intend(brain, first)
  local setup = first.setup --[[@as Setup]]
  brain.state.intent = { first = first, payoff = setup.payoff, times_left = setup.times - 1 }
end

---Gives the payoff of a setup if it is accepted now, and otherwise prepares it further.
---@param brain Entity
---@param actor Entity
---@return boolean
local function follow_intent(brain, actor)
  local intent = brain.state.intent
  if not intent then
    return false
  end
  brain.state.intent = nil
  for _, offer in ipairs(actor:actions()) do
    local form = offer.id == intent.payoff
      and choices.of(actor, offer, worth.sides(actor, brain.params.sight), nil, 1)[1]
    if form then
      return (habit.give(brain, actor, form))
    end
  end
  if intent.times_left > 0 then
    brain.state.intent, intent.times_left = intent, intent.times_left - 1
    return (habit.give(brain, actor, intent.first))
  end
  return false
end

---The script of a searching brain. `decide` is called only for a real turn, as a search within a search would cost far
---more than it gains.
---@param decide fun(self: Entity, actor: Entity): Choice? nothing to follow the habit
---@return table
function habit.script(decide)
  return {
    created = hosted,

    ---@param definition Definition
    validate = function(definition)
      local is_found, found = pcall(pell.definition, definition.params.habit)
      if not (is_found and found:is("brain")) or found:is("core.tactician") or found:is("core.expert") then
        definition:error("habit", "this names no brain that plays without searching; try `core.chaser`")
      end
    end,

    ---@param self Entity
    ---@param actor Entity
    think = function(self, actor)
      if habit.keep_holding(self, actor) then
        return
      elseif pell.is_imagined() then
        return follow_intent(self, actor) or use_favourite(self, actor) or habit.follow(self, actor)
      end
      local choice = decide(self, actor)
      return choice and habit.give(self, actor, choice) or habit.follow(self, actor)
    end,

    ---During its own command, the answer is part of what it has chosen. Out of turn, it answers as its habit does.
    ---@param self Entity
    ---@param question Question
    answer = function(self, question)
      local state = self.state
      if state.answer and not state.options then
        state.options = question.options
        for _, option in ipairs(question.options) do
          if option == state.answer then
            return option
          end
        end
      end
      return hosted(self):call("answer", question)
    end,

    ---@param self Entity
    ---@param choice Choice
    let_go = function(self, choice)
      local actor = self.owner
      return actor:try(choice.action, choices.arguments(choice, "release"))
        or actor:try(choice.action, { phase = "release" })
    end,
  }
end

return habit
