function love.conf(settings)
  settings.window.title = "Almanac"
  settings.window.width, settings.window.height = 960, 540
  settings.window.msaa = 4
  settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
end
