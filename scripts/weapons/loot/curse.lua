-- The item cannot be put down.
return {
  ---@param drop Event
  on_can_drop = function(_, drop)
    drop:cancel("it is cursed")
  end,
}
