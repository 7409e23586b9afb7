-- One speed for everything: whoever steps faster also strikes faster.
return {
  ---@param action Action
  apply = function(_, action)
    action:set("recovery", action.actor:stat("step_time"))
  end,
}
