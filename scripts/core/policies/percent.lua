-- A strike is on target with its `hit_chance`.
return {
  ---@param strike Strike
  apply = function(_, strike)
    return pell.chance("hit", strike:get("hit_chance"))
  end,
}
