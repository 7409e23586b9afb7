-- Whatever is paid for in energy is free.
return require("core.statuses").script({
  ---@param action Action
  on_intent = function(_, action)
    if action.pool == "energy" then
      action:override("cost", 0)
    end
  end,
})
