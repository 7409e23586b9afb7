return {
  run = function(self, command)
    local target = command.target
    self.state.count = pell.roll("damage", 3, 6)
    pell.world.state.spoilt = true
    pell.grid.state(pell.cell(0, 0)).spoilt = true
    pell.grid.set_terrain(pell.cell(1, 1), "wall")
    pell.spawn("core.dummy")
    pell.measure("damage", 1)
    pell.finish("spoilt")
    pell.log("This is never seen.")
    pell.defer(function()
      pell.finish("deferred")
    end)
    target:attach("core.poisoned"):modify("armor", "add", 5)
    target:set_stat("strength", 99)
    target:tag("spoilt")
    target:delay(5000)
    target:place(nil)
    target:remove()
    error("failed on purpose")
  end,
}
