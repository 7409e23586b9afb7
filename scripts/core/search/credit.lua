-- What the tactician can afford to imagine, counted in commands. It earns credit on each turn, and pays for every look.
--
-- Glances and tests have an account each, so that one costly test does not leave it blind for many turns.
local credit = {}

---@alias Account "glances"|"tests"

-- A timer costs about this share of a command.
local TIMER = 0.25
-- Each account's share of the income.
local SHARES = { glances = 0.4, tests = 0.6 }
-- In turns of income: the credit that it starts with, the most that it can save, and the most that it will borrow.
local START, MOST_SAVED, MOST_OWED = 1, 12, 7

---Tacticians in one fight share their income, which keeps a crowd of them cheap.
---@param search Search
---@return number
local function income(search)
  local thinkers = 0
  for _, side in ipairs({ search.sides.allies, search.sides.foes }) do
    for _, actor in ipairs(side.actors) do
      thinkers = thinkers + (actor:has("core.tactician") and 1 or 0)
    end
  end
  return search.brain.params.steps * search.actors / math.max(1, thinkers)
end

---Adds a turn's income. A free command earns nothing.
---@param search Search
function credit.earn(search)
  local memory = search.memory
  search.income = income(search)
  for _, account in ipairs({ "glances", "tests" }) do
    local pay = SHARES[account] * search.income
    memory[account] = math.min(MOST_SAVED * pay, (memory[account] or START * pay) + (memory.commands == 1 and pay or 0))
  end
end

---What an account would hold, if it paid for the looks since the last `pay`.
---@param search Search
---@param account Account
---@return number
function credit.left(search, account)
  return search.memory[account] - search.steps - TIMER * search.timers
end

---Takes those looks from an account.
---@param search Search
---@param account Account
function credit.pay(search, account)
  search.memory[account], search.steps, search.timers = credit.left(search, account), 0, 0
end

---Whether it may go further into debt, for a look that should not wait.
---@param search Search
---@return boolean
function credit.can_borrow(search)
  return credit.left(search, "glances") + search.memory.tests > -MOST_OWED * search.income
end

return credit
