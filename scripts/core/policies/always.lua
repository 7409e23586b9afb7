-- Every strike is on target.
return {
  apply = function()
    return true
  end,
}
