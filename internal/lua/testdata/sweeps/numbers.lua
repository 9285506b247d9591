local seed = 1
local function random(n) seed = seed * 16807 % 2147483647 return seed % n + 1 end
local function pick(list) return list[random(#list)] end

local function number()
  local x = pick({ random(10) - 1, random(1e6), random(1e9) / random(1e4), random(99) / 8, random(9) * 10 ^ (random(30) - 15) })
  return (random(3) == 1 and x ~= 0) and -x or x
end

for _ = 1, 5000 do
  local x, y = number(), number()
  local directive = "%" .. pick({ "", "", "-", "+", " ", "#", "0", "+0", "-#" }) .. pick({ "", "", "1", "8", "20" })
    .. pick({ "", "", ".", ".1", ".3", ".17" }) .. pick({ "d", "i", "x", "X", "o", "u", "e", "E", "f", "g", "G", "s" })
  print(x, directive, directive:format(x), tonumber(tostring(x)) == x, y ~= 0 and x % y + 1)
  -- C's pow is itself a last digit out now and then, so only whole results are compared in full.
  local base, power = random(180), random(8)
  print((base * base) ^ (power / 2) == base ^ power, (base / 7) ^ (power / 3 - 1), 1.1 ^ base)
end
