-- One actor's part in the rounds: it keeps the turn in its slot, and has actions cost points and steps, not time.
-- Its state has how much of each allowance is spent.
local rounds = require("core.rounds")
local walks = require("core.walks")

local NAMES = { action_points = "Actions", movement = "Movement", reactions = "Reactions" }

---The ticks from a moment to the next slot, or 0 if that moment is one.
---@param self Entity
---@param tick integer
---@return integer
local function ticks_to_slot(self, tick)
  return (self.params.slot - tick) % rounds.TICKS
end

---What an action costs besides its steps. One that is given out of turn is a reaction.
---@param action Action
---@return Allowance
---@return number
local function price(action)
  local is_walk = action:is("basic") and action.path[1] and not action.blows[1]
  local points = action.by.params.points or ((action.free or is_walk or action:is("wait")) and 0 or 1)
  points = action.for_free and 0 or points
  return action.actor.ready and "action_points" or "reactions", action.actor.ready and points or math.min(1, points)
end

---Only the basic ways of walking use up movement. A dash or a charge has paid in points.
---@param action Action?
---@return boolean
local function uses_movement(action)
  return action ~= nil and action:is("basic") and not action.for_free
end

---@param self Entity
local function close(self)
  local actor = self.owner
  if not self.state.is_open then
    return
  end
  self.state.is_open = nil
  self:cancel("close")
  if actor.ready then
    actor:delay(1 + ticks_to_slot(self, pell.now() + 1))
  end
  pell.emit("core.turn_ended", { actor = actor })
end

return {
  priority = { on_turn = "first", close = "first", on_recover = "last", on_acted = "last", display = "early" },
  close = close,

  ---@param self Entity
  created = function(self)
    local is_by_side = pell.world:find("rounds.rule").params.by_side
    for _, action in ipairs({ "go", "go_and_attack", "end_turn", is_by_side and "end_side" or nil }) do
      self:attach("core." .. action)
    end
    local wait = self.owner.ready and 0 or self.owner:timer("turn")
    if wait then
      self.owner:delay(ticks_to_slot(self, pell.now() + wait))
    end
  end,

  ---@param self Entity
  ---@param turn Event
  on_turn = function(self, turn)
    local state, wait = self.state, ticks_to_slot(self, pell.now())
    -- A stun or a wind-up can put a turn off by any time at all.
    if wait > 0 or state.round == rounds.number() and not state.is_open then
      self.owner:delay(wait > 0 and wait or rounds.TICKS)
      return turn:cancel("it waits for its place in the round")
    elseif state.is_open then
      return turn:cancel("its turn has already begun")
    end
    state.round, state.is_open = rounds.number(), true
    state.action_points, state.movement, state.reactions = nil, nil, nil
    self:after(1, "close")
  end,

  ---@param self Entity
  ---@param action Action
  on_check = function(self, action)
    local actor, state = action.actor, self.state
    -- To rules that reward waiting, ending a turn that has been used is nothing at all.
    if action:is("wait") and math.max(state.action_points or 0, state.movement or 0) > 0 then
      action.free = true
    end
    -- A step that would strike by itself, as a lunge does, is only a step once the points are gone.
    if uses_movement(action) and action.path[1] and rounds.left(actor, "action_points") < 1 then
      action.blows, action.target = {}, nil
    end
    local allowance, amount = price(action)
    local left = rounds.left(actor, allowance)
    if left < amount then
      local values = { name = NAMES[allowance]:lower(), amount = amount, left = left }
      action:cancel(
        pell.format(left > 0 and "it needs {amount} {name} and has {left}" or "it has no {name} left", values)
      )
    elseif uses_movement(action) and rounds.left(actor, "movement") < #action.path then
      action:cancel("it has too little movement left")
    end
  end,

  ---@param action Action
  on_commit = function(_, action)
    rounds.spend(action.actor, price(action))
  end,

  ---@param move Move
  on_moved = function(_, move)
    if uses_movement(move.action) then
      rounds.spend(move.mover, "movement", 1)
    end
  end,

  ---@param action Action
  on_recover = function(_, action)
    action.keeps_turn = true
  end,

  ---@param self Entity
  ---@param action Action
  on_acted = function(self, action)
    local actor = action.actor
    local is_spent = rounds.left(actor, "action_points") < 1 and rounds.left(actor, "movement") < 1
    if action:is("wait") or is_spent and self.params.ends_when_spent and not action.for_free then
      close(self)
    end
    -- Any action leads to a next turn, as it does without rounds, even if a script has cancelled this one.
    if not (action.free or actor.ready or actor:timer("turn")) then
      actor:delay(1 + ticks_to_slot(self, pell.now() + 1))
    end
    pell.end_step()
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local actor = self.owner
    for _, allowance in ipairs({ "action_points", "movement", "reactions" }) do
      local left = rounds.left(actor, allowance)
      local full = math.max(left, actor:stat(allowance))
      if full > 0 and (actor.ready or allowance == "reactions") then
        view:meter({ label = NAMES[allowance], value = left, max = full, color = "blue" })
      end
    end
    if actor == view.player and actor.ready and actor.at then
      view:overlay({
        cells = walks.in_range(actor, rounds.left(actor, "movement")),
        color = "blue",
        label = "In range",
      })
    end
  end,
}
