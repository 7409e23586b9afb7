-- One turn of a searching brain: who is in the fight, which dice it imagines, and what it remembers afterwards.
local habit = require("core.search.habit")
local worth = require("core.worth")

local turn = {}

-- With more actors than this in the fight, it looks less far.
local CROWD = 8
-- After this many commands at one tick, a brain stops looking for more free ones.
local MOST_FREE_COMMANDS = 12
-- For mixing numbers into a seed. Their product is exact in a double.
local MODULUS, MULTIPLIER = 2147483647, 48271

---One turn's thinking.
---@class Search
---@field brain Entity
---@field actor Entity
---@field memory table<string, any> what the brain keeps from one turn to the next
---@field sides Sides
---@field actors integer how many are in the fight, counting at most a crowd
---@field worth number that of the present position
---@field horizon number how many ticks a long look covers
---@field seed integer of the dice that it imagines
---@field steps integer how many commands have been imagined so far
---@field timers integer and how many timers
---@field leaves_steps_to_habit boolean? see `footwork`
---@field discounts_drift boolean? see `look.glance`
---@field is_drifting boolean? whether a glance has seen timers change the position's worth
---@field drifts table<number, number> by a number of ticks, what standing idle for so long gains
---@field usual Glance? once `look.at_habit` has taken it
---@field income number? the tactician's; see `credit`
---@field idling table<number, { gain: number, score: number }>? by its ticks, what comes of standing idle in a probe

---Made from the time and everyone's health, and never from the fight's seed, which would tell of the rolls to come.
---Without the health, a brain would have the same luck in its futures in every fight of a study.
---@param brain Entity
---@param sides Sides
---@return integer
local function seed_of(brain, sides)
  local seed = math.floor(brain.params.hunch % MODULUS)
  ---@param number number
  local function mix(number)
    seed = (seed * MULTIPLIER + math.floor(number % MODULUS)) % MODULUS
  end
  for _, side in ipairs({ sides.allies, sides.foes }) do
    for _, health in ipairs(side.health) do
      mix(health)
    end
  end
  mix(pell.now())
  return seed * MULTIPLIER
end

---@param brain Entity
---@param actor Entity
---@param memory table
---@return Search
function turn.begin(brain, actor, memory)
  local sides = worth.sides(actor, brain.params.sight)
  local actors = math.max(1, #sides.allies.actors + #sides.foes.actors)
  return {
    brain = brain,
    actor = actor,
    memory = memory,
    sides = sides,
    actors = math.min(actors, CROWD),
    worth = worth.of(actor, sides),
    horizon = brain.params.horizon * math.min(1, CROWD / actors),
    drifts = {},
    steps = 0,
    timers = 0,
    seed = seed_of(brain, sides),
  }
end

---Runs one turn's search, and gives the command that it chooses. `decide` also says whether that is an attack worth
---repeating in imagined futures.
---@param brain Entity
---@param actor Entity
---@param decide fun(search: Search): Choice?, boolean?
---@return Choice?
function turn.think(brain, actor, decide)
  local state, now = brain.state, pell.now()
  local memory = state.memory or {}
  memory.tick, memory.commands = now, memory.tick == now and memory.commands + 1 or 1
  if memory.commands > MOST_FREE_COMMANDS then
    return nil
  end
  -- Each future copies the states that are in use. With the memory taken out, and one future around all the others,
  -- there is next to nothing to copy.
  state.memory = nil
  local search = turn.begin(brain, actor, memory)
  local choice, is_favourite = pell.imagine(0, function()
    return decide(search)
  end)
  state.memory = memory
  if choice and is_favourite then
    habit.favour(brain, choice, search.sides.foes.actors[1])
  end
  return choice
end

return turn
