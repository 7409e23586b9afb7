-- Gives each actor a slot, which is the tick of each round at which its turn comes.
local rounds = require("core.rounds")
local teams = require("core.teams")

-- The opening's slots are spread over this many ticks, and latecomers get those after them.
local SPREAD = 900
-- A turn that nobody ends is closed a tick after it begins, so no two slots are nearer than this.
local GAP = 2

---The actors or the teams that share out the slots, first to last.
---@param self Entity
---@param actors Entity[]
---@return (Entity|string)[]
local function opening_order(self, actors)
  local order, scores = {}, {}
  for _, actor in ipairs(actors) do
    local holder = self.params.by_side and teams.of(actor) or actor
    if not scores[holder] then
      order[#order + 1] = holder
      scores[holder] = self.params.by_side and (holder == self.params.first and 1 or 0)
        or pell.roll("initiative", self.params.die, actor) + actor:stat("initiative")
    end
  end
  table.sort(order, function(a, b)
    return scores[a] > scores[b]
  end)
  return order
end

---@param self Entity
---@param actor Entity
---@param slots table<Entity|string, integer> it adds one for a latecomer
local function join(self, actor, slots)
  local holder, state = self.params.by_side and teams.of(actor) or actor, self.state
  if not slots[holder] then
    state.last = math.min(rounds.TICKS - GAP, state.last + GAP)
    slots[holder] = state.last
  end
  actor:attach({ is = "core.turn_budget", slot = slots[holder], ends_when_spent = self.params.ends_when_spent })
end

---@param self Entity
local function begin_round(self)
  self:after(rounds.TICKS - pell.now() % rounds.TICKS, "begin_round")
  if not pell.outcome() then
    pell.log("Round {number}.", { number = rounds.number() }, "grey")
    pell.emit("core.round", { number = rounds.number() })
  end
end

---@return Entity[]
local function budgets_in_order()
  local budgets = {}
  for _, budget in ipairs(pell.entities("core.turn_budget")) do
    budgets[#budgets + 1] = budget.active and budget.owner.at and budget or nil
  end
  table.sort(budgets, function(a, b)
    return a.params.slot < b.params.slot
  end)
  return budgets
end

return {
  priority = { begin_round = "first" },
  begin_round = begin_round,

  ---@param self Entity
  created = function(self)
    if rounds.are_on() then
      error("this fight already goes in rounds; list only one of `rounds` and `rounds_by_side`", 0)
    end
    self:tag("rounds.rule")
    local actors, slots = pell.entities("actor"), {}
    local order, first = opening_order(self, actors), self.params.first
    if self.params.by_side and order[1] and first ~= order[1] and first ~= "player" then
      error(("`first` is `%s`, but the teams are: %s"):format(first, table.concat(order, ", ")), 0)
    end
    self.state.last = -GAP
    for place, holder in ipairs(order) do
      self.state.last = (place - 1) * (SPREAD // GAP) // #order * GAP
      slots[holder] = self.state.last
    end
    self.state.slots = self.params.by_side and slots or nil
    for _, actor in ipairs(actors) do
      join(self, actor, slots)
    end
    begin_round(self)
  end,

  removed = function()
    for _, budget in ipairs(pell.entities("core.turn_budget")) do
      budget:remove()
    end
  end,

  ---@param self Entity
  ---@param spawned Event
  on_any_spawned = function(self, spawned)
    local actor = spawned.subject
    if self.state.last and actor:is("actor") and not actor:all("core.turn_budget")[1] then
      join(self, actor, self.state.slots or {})
    end
  end,

  ---@param view View
  display = function(_, view)
    local order, done, left = {}, {}, rounds.TICKS - pell.now() % rounds.TICKS
    for index, budget in ipairs(budgets_in_order()) do
      local actor = budget.owner
      order[index], done[#done + 1] = actor, not actor.ready and (actor:timer("turn") or left) >= left and actor or nil
    end
    view:round({ number = rounds.number(), order = order, done = done })
  end,
}
