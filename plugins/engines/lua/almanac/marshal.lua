-- Between Lua's values and the C API's. A codec reads a C value as Lua's, and writes one back.
local ffi = require("ffi")
local folder = (...):gsub("marshal$", "")
require(folder .. "declarations")

--- The library beside this file, or else the system's, as for a fused LÖVE game.
local function loadLibrary()
  local here = debug.getinfo(1, "S").source:match("^@(.-)marshal%.lua$") or ""
  local name = ({ Windows = "almanac.dll", OSX = "libalmanac.dylib" })[ffi.os] or "libalmanac.so"
  local found, library = pcall(ffi.load, (love and love.filesystem.getSource() .. "/" or "") .. here .. name)
  return found and library or ffi.load("almanac")
end

local m = { C = loadLibrary(), failure = ffi.new("alm_error") }

--- What the arguments of the call being made point to.
local anchors = {}

function m.check(status)
  anchors = next(anchors) and {} or anchors
  if status ~= 0 then
    local failure, text = m.failure, ffi.string
    error(("%s: %s %s"):format(text(failure.place), text(failure.cause), text(failure.remedy)), 3)
  end
end

local function same(value)
  return value
end

--- The FFI would quietly make some integer of any number.
local function whole(limit)
  return function(value)
    if type(value) ~= "number" or not (math.abs(value) < limit) then
      error(tostring(value) .. " is not a number that fits here.", 3)
    end
    return math.floor(value + 0.5)
  end
end

local NOW, NO_TIME = 0x7fffffffffffffffLL, -0x7fffffffffffffffLL - 1
local long = whole(2 ^ 63)

local function orNil(value)
  return value ~= NO_TIME and tonumber(value) or nil
end

m.bool = { ctype = "bool", read = same, write = same }
m.double = { ctype = "double", read = same, write = same }
m.int = { ctype = "int32_t", read = same, write = whole(2 ^ 31) }
m.uint = { ctype = "uint32_t", read = same, write = whole(2 ^ 32) }
m.ulong = { ctype = "uint64_t", read = same, write = same }
m.long = { ctype = "int64_t", read = orNil, write = long }
m.time = {
  ctype = "int64_t",
  read = orNil,
  write = function(value)
    return value == nil and NOW or long(value)
  end,
}
m.text = {
  read = function(text)
    return text ~= nil and ffi.string(text) or nil
  end,
  write = same,
}

---@class almanac.Vec3 Where one is passed in, { x, y, z } will do too.
---@field x number
---@field y number
---@field z number
m.vec3 = {
  ctype = "alm_vec3",
  read = function(raw)
    return { x = raw.x, y = raw.y, z = raw.z }
  end,
  write = function(value)
    local x, y, z = value.x or value[1], value.y or value[2], value.z or value[3]
    return ffi.new("alm_vec3", x, y, z)
  end,
}

m.triple = {
  read = function(raw)
    return { raw[0], raw[1], raw[2] }
  end,
  write = function(value)
    return type(value) == "number" and { value, value, value } or value
  end,
}

function m.choice(names)
  return {
    read = function(index)
      return names[index + 1]
    end,
    write = function(name)
      for index, known in ipairs(names) do
        if known == name then
          return index - 1
        end
      end
      error(('"%s" is not one of %s.'):format(tostring(name), table.concat(names, ", ")), 4)
    end,
  }
end

local ids = {}
for _, kind in ipairs({ "value", "weather", "timeline", "water_body", "region" }) do
  local find = m.C["alm_find_" .. kind]
  ids[kind] = {
    ctype = "int32_t",
    write = function(id, host)
      if type(id) ~= "string" then
        return m.int.write(id)
      end
      local index = find((kind ~= "region" and host.pack or host).handle, id)
      return index >= 0 and index or error(('There is no %s "%s".'):format(kind, id), 3)
    end,
  }
end

function m.id(kind)
  return ids[kind]
end

local targets = { [0] = ids.value, ids.weather, ids.weather, ids.timeline }
m.target = {
  read = same,
  write = function(id, host, override)
    return targets[override.kind].write(id, host)
  end,
}

function m.slots(codec, count)
  codec.arrayType = codec.arrayType or ffi.typeof(codec.ctype .. "[?]")
  local items = codec.arrayType(math.max(count, 1))
  if codec.size then
    items[0].size = codec.size
  end
  return items
end

function m.array(codec, values, host)
  local items = m.slots(codec, #values)
  for index, value in ipairs(values) do
    items[index - 1] = codec.write(value, host)
  end
  anchors[items] = true
  return items
end

function m.readAll(codec, items, count, host)
  local values = {}
  for index = 1, count do
    values[index] = codec.read(items[index - 1], host)
  end
  return values
end

function m.list(codec, host, fill)
  local count, capacity, items = ffi.new("int32_t[1]", 64), 0, nil
  while count[0] > capacity do
    capacity = count[0]
    items = m.slots(codec, capacity)
    m.check(fill(items, capacity, count))
  end
  return m.readAll(codec, items, count[0], host)
end

function m.slice(item, countField)
  return {
    read = function(items, host, owner)
      return m.readAll(item, items, owner[countField], host)
    end,
    write = function(values, host, owner)
      owner[countField] = #values
      return m.array(item, values, host)
    end,
  }
end

function m.byName(kind)
  return {
    read = function(numbers, host)
      local named = {}
      for index, name in pairs(host.pack[kind .. "Names"]) do
        named[name] = numbers[index]
      end
      return named
    end,
  }
end

--- `start` is its function of defaults, or else says whether it starts with its size.
function m.struct(ctype, start, fields)
  local codec, known = { ctype = ctype, size = start and ffi.sizeof(ctype) }, {}
  for _, field in ipairs(fields) do
    known[field[1]] = true
  end

  function codec.read(raw, host)
    local value = {}
    for _, field in ipairs(fields) do
      value[field[1]] = field[3].read(raw[field[2]], host, raw)
    end
    return value
  end

  function codec.write(value, host)
    local raw = ffi.new(ctype)
    if start == true then
      raw.size = codec.size
    elseif start then
      start(raw, codec.size)
    end
    for key in pairs(value) do
      if not known[key] then
        error(('%s has no field "%s".'):format(ctype, tostring(key)), 3)
      end
    end
    for _, field in ipairs(fields) do
      if value[field[1]] ~= nil then
        raw[field[2]] = field[3].write(value[field[1]], host, raw)
      end
    end
    return raw
  end

  return codec
end

return m
