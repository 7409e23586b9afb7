---@param settings table
function love.conf(settings)
  settings.window.title = "Pell in LÖVE"
  settings.window.width, settings.window.height = 960, 680
  settings.window.resizable = true
  settings.modules.audio, settings.modules.sound = false, false
end
