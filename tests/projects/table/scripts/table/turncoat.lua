return require("core.statuses").script({
  started = function(self)
    require("core.teams").switch(self, "player")
  end,
})
