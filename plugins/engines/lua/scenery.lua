-- Draws a climate, looking north with east to the right.
local graphics = love.graphics
local width, height = graphics.getDimensions()
local horizon = height * 0.64

local function mix(from, to, share)
  share = math.max(0, math.min(share, 1))
  local function part(index)
    return from[index] + (to[index] - from[index]) * share
  end
  return { part(1), part(2), part(3) }
end

local function paint(color, alpha)
  graphics.setColor(color[1], color[2], color[3], alpha or 1)
end

--- From 0 to 1, and the same in each frame.
local function scatter(index, salt)
  return math.sin(index * 12.9898 + salt * 78.233) * 43758.5453 % 1
end

local function lighting(game)
  local values = game.climate.values
  local day = math.max((values.sun_elevation + 9) / 17, game.world:getFlash())
  local function lit(color)
    return mix({ color[1] * 0.1, color[2] * 0.13, color[3] * 0.2 + 0.04 }, color, day)
  end
  local gloom = values.cloud_cover ^ 3
  local glow = (1 - math.abs(values.sun_elevation) / 12) * (1 - gloom)
  local fog = lit({ love.math.linearToGamma(values["fog_color.r"], values["fog_color.g"], values["fog_color.b"]) })
  local haze = mix(mix(lit({ 0.72, 0.84, 0.94 }), { 1, 0.6, 0.36 }, glow), lit({ 0.62, 0.66, 0.7 }), gloom)
  local zenith = lit(mix({ 0.2, 0.45, 0.85 }, { 0.42, 0.46, 0.52 }, gloom))
  local murk = 1 - math.exp(-values.fog / 4)
  return { day = day, lit = lit, haze = mix(haze, fog, murk), zenith = mix(zenith, fog, murk), clear = (1 - gloom) * (1 - murk) }
end

local function drawSky(game, light)
  for y = 0, height, 4 do
    paint(mix(light.zenith, light.haze, (y / horizon) ^ 2))
    graphics.rectangle("fill", 0, y, width, 4)
  end
  for star = 1, 150 do
    paint({ 1, 1, 1 }, scatter(star, 1) * light.clear * (1 - 3 * math.max(light.day, 0)))
    graphics.points(scatter(star, 2) * width, scatter(star, 3) * horizon)
  end
  local function disc(direction, color, radius, alpha)
    for ring = 0, 12 do
      paint(color, alpha * light.clear * (ring == 0 and 1 or 0.03))
      graphics.circle("fill", width * (0.5 + 0.44 * direction.x), horizon * (0.9 - 0.8 * direction.y), radius + 4 * ring)
    end
  end
  local values = game.climate.values
  disc(game.climate.moonDirection, { 0.9, 0.93, 1 }, 13, math.sin(values.moon_phase * math.pi))
  disc(game.climate.sunDirection, { 1, 0.94, 0.75 }, 20, light.day > 0 and 1 or 0)

  -- The span divides the period of the drift, so the clouds never jump.
  local drift, span = game.world:getWindDrift().x, 2048
  local white = light.lit(mix({ 1, 1, 1 }, { 0.26, 0.29, 0.35 }, values.cloud_cover ^ 3))
  for cloud = 1, values.cloud_cover ^ 1.5 * 70 do
    local far = scatter(cloud, 5)
    local x, y = (scatter(cloud, 4) * span + drift) % span - 300, 50 + far * horizon * 0.5
    paint(mix(white, light.haze, 0.15 + 0.45 * far))
    for puff = 1, 5 do
      local size = (1.3 - far) * (14 + 26 * math.sin(puff * math.pi / 6) * (0.4 + scatter(cloud, puff)))
      graphics.arc("fill", x + 30 * puff * (1.3 - far), y, size, math.pi, 2 * math.pi)
    end
  end
end

--- Far ridges fade into the haze, and each ridge's trees lean with the wind.
local function drawLand(game, light)
  local values = game.climate.values
  local snow = values.snow_depth / 0.05
  for ridge, distance in ipairs({ 9000, 2500, 700, 200 }) do
    local function tone(color)
      return mix(light.lit(color), light.haze, math.max(1 - math.exp(-3 * distance / values.visibility), 0.8 - 0.2 * ridge))
    end
    local shift = game.east * 400 / distance
    local function ground(x)
      return horizon - 80 + 42 * ridge - love.math.noise((x + shift) / 330, ridge) * (130 - 24 * ridge)
    end
    paint(tone(mix(mix({ 0.36, 0.52, 0.26 }, { 0.22, 0.36, 0.2 }, values.wetness), { 0.93, 0.95, 1 }, snow)))
    for x = 0, width, 8 do
      graphics.polygon("fill", x, ground(x), x + 8, ground(x + 8), x + 8, height, x, height)
    end
    paint(tone({ 0.1, 0.25, 0.17 }))
    local gap = 11 * ridge
    for tree = math.floor(shift / gap) - 1, ridge > 1 and (shift + width) / gap + 1 or -math.huge do
      local x, tall = (tree + scatter(tree, 6)) * gap - shift, ridge * ridge * (3 + 2 * scatter(tree, 7))
      local lean = game.climate.windVelocity.x * (1 + 0.4 * math.sin(game.seconds * 2 + tree)) * tall / 110
      for tier = 0, scatter(tree, ridge) < 0.5 and 2 or -1 do
        local y, half = ground(x) + 3 - tall * tier / 4, tall * (0.26 - 0.05 * tier)
        local middle = x + lean * tier / 3
        graphics.polygon("fill", middle - half, y, middle + half, y, middle + lean / 3, y - tall / 2)
      end
    end
  end
end

local function drawFalling(game, light)
  local values, slant = game.climate.values, game.climate.windVelocity.x / 25
  local function at(index, speed)
    local y = (scatter(index, 8) * height + game.seconds * speed * (0.7 + 0.6 * scatter(index, 9))) % height
    return (scatter(index, 10) * width + y * slant) % width, y
  end
  paint(mix({ 0.5, 0.55, 0.65 }, { 0.9, 0.93, 1 }, light.day), 0.4)
  for drop = 1, 200 * math.sqrt(values.rain) do
    local x, y = at(drop, 700)
    graphics.line(x, y, x + 14 * slant, y + 14)
  end
  for flake = 1, 500 * math.sqrt(values.snow) do
    local x, y = at(flake, 70)
    graphics.circle("fill", x, y, 2)
  end
end

return {
  draw = function(game)
    local light = lighting(game)
    drawSky(game, light)
    drawLand(game, light)
    drawFalling(game, light)
  end,
}
