-- Notes each actor's last action for `melee.footing`. Every actor has it, so a talent works as soon as it is learned.
return {
  priority = { on_commit = "first", on_moved = "first" },

  ---@param self Entity
  ---@param action Action
  on_commit = function(self, action)
    local state = self.state
    if not action.free then
      state.run_up, state.step, state.moved = state.step, nil, nil
      state.waiting_since = action:is("wait") and pell.now() or nil
    end
  end,

  ---@param self Entity
  ---@param move Move
  on_moved = function(self, move)
    local state, action = self.state, move.action
    local step = move.kind == "step" and move.to - move.from or nil
    -- In rounds, one command may stand for a walk and then an attack.
    if action and action:is("basic") and action:is("attack") then
      state.run_up = step
    else
      state.moved, state.step = true, step
    end
  end,
}
