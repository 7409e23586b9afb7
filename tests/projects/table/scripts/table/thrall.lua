return require("core.statuses").script({
  started = function(self)
    require("core.teams").enthral(self, self.source)
  end,
})
