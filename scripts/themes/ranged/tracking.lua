-- Skips the accuracy roll. Out of range it misses like any other shot.
return require("themes.ranged.ammo").script({
  ---@param strike Strike
  shot = function(_, strike)
    strike:override("hit_chance", 1)
  end,
})
