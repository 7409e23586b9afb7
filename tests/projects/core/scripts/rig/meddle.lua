local deeds = require("rig.deeds")

return {
  ---@param command Command
  run = function(_, command)
    deeds[command.option](assert(command.target), command.actor)
  end,
}
