local seed = 1
local function random(n) seed = seed * 16807 % 2147483647 return seed % n + 1 end
local function pick(list) return list[random(#list)] end

for _ = 1, 300 do
  local list, calls = {}, 0
  for i = 1, random(60) - 1 do list[i] = random(6) * 100 + i end
  table.sort(list, function(a, b) calls = calls + 1 return math.floor(a / 100) < math.floor(b / 100) end)
  for _ = 1, 10 do
    if random(2) == 1 then table.insert(list, random(#list + 1), random(9)) else print(table.remove(list, random(#list + 2) - 1)) end
  end
  print(calls, #list, table.concat(list, " "))
end
