-- `prove MODULE` runs every case of that module, each on a new entity.
return {
  run = function(self, command)
    for name, case in pairs(require("probe.cases." .. command.option)) do
      local subject = pell.spawn("blank")
      pell.world.state.heard = {}
      case(subject, self)
      subject:remove()
      pell.log(name)
      pell.measure("cases", 1)
    end
  end,
}
