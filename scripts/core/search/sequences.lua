-- The expert's search for several commands in a row. It goes on from the best position that it has seen, and never
-- visits one twice. It imagines one set of dice, so it suits a game with little luck.
local choices = require("core.search.choices")
local look = require("core.search.look")
local worth = require("core.worth")

local sequences = {}

---@class Sequence
---@field commands Choice[]
---@field worth number of the position that they lead to

---@param search Search
---@param future Future
---@param choice Choice
local function play(search, future, choice)
  look.open(search, future, choice)
  look.await_turn(search, future, search.actor)
end

---Takes out the sequence that is worth the most. Of equals, that is the oldest, and so the shortest.
---@param open Sequence[]
---@return Sequence
local function take_best(open)
  local best = 1
  for index = 2, #open do
    best = open[index].worth > open[best].worth + look.EPSILON and index or best
  end
  return table.remove(open, best)
end

---Each way to go on from a sequence, unless it leads to a position that has been seen.
---@param search Search
---@param sequence Sequence
---@param seen table<integer, true>
---@return { commands: Choice[], worth: number, is_over: boolean }[]
local function extend(search, sequence, seen)
  local actor, longer = search.actor, {}
  pell.imagine(look.seed(search, 1), function(future)
    for _, choice in ipairs(sequence.commands) do
      play(search, future, choice)
    end
    seen[future:fingerprint()] = true
    local sides = worth.sides(actor, search.brain.params.sight)
    for _, offer in ipairs(actor:actions()) do
      for _, choice in ipairs(choices.is_allowed(offer) and choices.of(actor, offer, sides) or {}) do
        pell.imagine(nil, function(branch)
          play(search, branch, choice)
          if not seen[branch:fingerprint()] then
            seen[branch:fingerprint()] = true
            local commands = table.move(sequence.commands, 1, #sequence.commands, 1, {})
            commands[#commands + 1] = choice
            local is_over = pell.outcome() ~= nil or not (actor.exists and actor.ready)
            longer[#longer + 1] = { commands = commands, worth = worth.of(actor, search.sides), is_over = is_over }
          end
        end)
      end
    end
  end)
  return longer
end

---The sequence that leads to the best position. It has no commands if none leads to a better one than the present.
---@param search Search
---@param depth integer the most commands in one
---@param budget number how many commands it may imagine
---@return Sequence
function sequences.best(search, depth, budget)
  local best = { commands = {}, worth = search.worth }
  local open, seen = { best }, {}
  while open[1] and search.steps < budget do
    for _, sequence in ipairs(extend(search, take_best(open), seen)) do
      if sequence.worth > best.worth + look.EPSILON then
        best = sequence
        if sequence.is_over then
          return best
        end
      end
      open[#open + 1] = #sequence.commands < depth and not sequence.is_over and sequence or nil
    end
  end
  return best
end

return sequences
