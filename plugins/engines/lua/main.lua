-- A walk through a pack's climate: love FOLDER [PACK]. Export again, and the game blends to it.
local almanac = require("almanac")
local scenery = require("scenery")

local game = { east = 0, seconds = 0, news = "", held = {} }
local help = "Left, Right: walk     Up, Down: pace     N: three hours on     R: rain     F: fog     T: timeline"
local spells = {
  r = { { target = "precipitation", amount = 9 }, { target = "cloud_cover", amount = 0.95 } },
  f = { { target = "fog", amount = 6 } },
}

function love.load(arguments)
  local function read()
    local file = io.open(arguments[1] or love.filesystem.getSource() .. "/world.almpack", "rb")
    return file and file:read("*a"), file and file:close()
  end
  game.world = almanac.newCoordinator(almanac.newPack(assert(read(), "The pack cannot be read.")))
  game.link = almanac.newLiveLink(game.world, read)
  love.graphics.setNewFont(14)
end

function love.update(seconds)
  local world = game.world
  local swapped, message = game.link(seconds)
  if swapped ~= nil then
    game.news = (swapped and "A new pack is playing. " or "") .. message
  end
  local way = (love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0)
  game.east, game.seconds = game.east + 120 * way * seconds, game.seconds + seconds
  world:moveObserver({ game.east, 2, 0 })
  world:advance(seconds)
  game.climate = world:getObserved()
  for _, event in ipairs(world:getEvents()) do
    if event.kind == "regionEntered" then
      game.news = "You enter " .. world:getRegion(event.index).name .. "."
    elseif event.kind == "weatherStart" then
      game.news = "Here comes " .. world.pack.weatherNames[event.index] .. "."
    end
  end
end

--- Casts a spell of overrides, or ends it.
local function toggle(key)
  game.held[key] = not game.held[key]
  game.world:releaseOwner(key:byte())
  for _, part in ipairs(game.held[key] and spells[key] or {}) do
    part.op, part.owner, part.fadeInSeconds, part.fadeOutSeconds = "atLeast", key:byte(), 3, 3
    game.world:pushOverride(part)
  end
end

--- Plays the first timeline that is the game's to start, or releases it.
local function toggleTimeline()
  local world = game.world
  for index = 0, world.pack:getPackInfo().timelineCount - 1 do
    local timeline = world.pack:getTimelineInfo(index)
    if not timeline.start then
      -- One that does not hold may have ended by itself, which makes its handle stale.
      local released = game.played and pcall(world.releaseOverride, world, game.played)
      game.played = not released and world:playTimeline(index) or nil
      game.news = timeline.name .. (released and " is released." or " begins.")
      return
    end
  end
end

function love.keypressed(key)
  local world = game.world
  if spells[key] then
    toggle(key)
  elseif key == "t" then
    toggleTimeline()
  elseif key == "n" then
    world:skip(3 * 3600 * 1000)
  elseif key == "up" or key == "down" then
    world:setRate(math.max(1, math.min(world:getRate() * (key == "up" and 4 or 0.25), 1e5)))
  end
end

function love.draw()
  scenery.draw(game)
  local date, values = game.world:dateFromTime(), game.climate.values
  local status = ("%d %s  %02d:%02d     %.0f °C     wind %.0f m/s     %s"):format(
    date.day, date.monthName, date.hour, date.minute, values.temperature, values.wind_speed, game.news)
  local width, height = love.graphics.getDimensions()
  love.graphics.setColor(0, 0, 0, 0.55)
  love.graphics.rectangle("fill", 0, height - 54, width, 54)
  love.graphics.setColor(1, 1, 1)
  love.graphics.print(status, 16, height - 46)
  love.graphics.setColor(1, 1, 1, 0.6)
  love.graphics.print(help, 16, height - 25)
end

return game
