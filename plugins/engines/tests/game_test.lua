-- Takes the place of the game's main.lua, and plays it.
local game = require("played")

function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end

local function play(seconds)
  for _ = 1, seconds * 10 do
    love.update(0.1)
  end
end

--- The colour high in the sky.
local function sky()
  local canvas = love.graphics.newCanvas()
  canvas:renderTo(love.draw)
  return canvas:newImageData():getPixel(canvas:getWidth() - 2, 2)
end

local function export(length)
  local source = assert(io.open(os.getenv("PACKS") .. "/tuned.almpack", "rb"))
  local target = assert(io.open("world.almpack", "wb"))
  target:write(source:read(length))
  target:close()
end

function love.run()
  love.load(love.arg.parseGameArguments(arg))
  local world = game.world
  world:pushOverride({ kind = "forbid", target = "rain" })
  world:setTimeOfDay(0)
  play(0.1)
  assert(select(3, sky()) < 0.25, "Midnight is dark.")
  world:setTimeOfDay(12 * 3600000)
  play(0.1)
  local red, _, blue = sky()
  assert(blue > 0.6 and blue > red + 0.2, "Noon is blue.")
  love.keypressed("f")
  play(10)
  assert(world:getObserved().values.fog >= 5 and sky() > red + 0.1, "F calls up fog.")
  love.keypressed("t")
  assert(game.played and game.news:find("begins"), "T plays a timeline.")
  love.keypressed("t")
  assert(not game.played and game.news:find("released"), "T releases it.")

  export(99)
  play(1)
  assert(world.pack:getPackInfo().name == "Équateur" and game.news:find("cut short"))
  export("*a")
  play(1)
  assert(world.pack:getPackInfo().name == "Tuned" and world:dateFromTime().hour == 12)
  assert(world:getObserved().values.fog >= 5, "The override outlasts the swap.")
  print("The game passed.")
  os.exit(0)
end
