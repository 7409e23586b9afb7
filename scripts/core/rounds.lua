-- What an actor has left to spend in a fight that goes in rounds. Without rounds, there is no limit to anything.
--
-- A round is 1000 ticks, and each actor's turn comes at the same tick of every round. So a duration of one round ends
-- just before the next turn of whoever began it.
local rounds = { TICKS = 1000 }

---@alias Allowance "action_points"|"movement"|"reactions"

---Whether the fight goes in rounds.
---@return boolean
function rounds.are_on()
  return pell.world:has("rounds.rule")
end

---The number of this round, from 1.
---@return integer
function rounds.number()
  return pell.now() // rounds.TICKS + 1
end

---How much of an allowance an actor has left until its next turn begins.
---@param actor Entity
---@param allowance Allowance
---@return number
function rounds.left(actor, allowance)
  local budget = actor:find("core.turn_budget")
  return budget and math.max(0, actor:stat(allowance) - (budget.state[allowance] or 0)) or math.huge
end

---Takes from an allowance or, with a negative amount, adds to it until the actor's next turn begins.
---@param actor Entity
---@param allowance Allowance
---@param amount number
function rounds.spend(actor, allowance, amount)
  local budget = actor:find("core.turn_budget")
  if budget then
    budget.state[allowance] = (budget.state[allowance] or 0) + amount
  end
end

---Ends an actor's turn, if it is in the middle of one.
---@param actor Entity
function rounds.end_turn(actor)
  local budget = actor:find("core.turn_budget")
  if budget then
    budget:call("close")
  end
end

---Time that is left, as in "2 rounds", or without rounds "1.5s".
---@param ticks number
---@return string
function rounds.show(ticks)
  if not rounds.are_on() then
    return ("%.1fs"):format(ticks / 1000)
  end
  local count = math.ceil(ticks / rounds.TICKS)
  return count == 1 and "1 round" or count .. " rounds"
end

return rounds
