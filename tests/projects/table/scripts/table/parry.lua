return {
  on_defend = function(self, strike)
    if require("core.reactions").take(self, "Parry?") then
      strike:cancel("a parry")
    end
  end,
}
