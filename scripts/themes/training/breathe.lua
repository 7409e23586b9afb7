-- A held breath. Its drill's `exhaled(self, ticks)` judges the length.
local channel = require("core.channel")
local drills = require("themes.training.drills")

---@param self Entity
local function exhale(self)
  local _, held = channel.current(self.owner)
  channel.stop(self.owner)
  self.host:call("exhaled", held)
end

return {
  run = exhale,
  release = exhale,

  ---@param self Entity
  ---@param command Command
  check = function(self, command)
    if command.phase == "release" and channel.current(command.actor) ~= self then
      return "it is not holding its breath"
    end
    return not drills.is_on(command.actor.at, "mat") and "it is not on the mat" or nil
  end,

  ---@param self Entity
  begin = function(self)
    channel.start(self, {})
  end,
}
