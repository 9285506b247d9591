local seed = 1
local function random(n) seed = seed * 16807 % 2147483647 return seed % n + 1 end
local function pick(list) return list[random(#list)] end

local classes = { "a", "b", ".", "%a", "%d", "%W", "%s", "%p", "[ab]", "[^a]", "[%d-]", "[a-c1]", "[]a]", "%(", "^", "$", " " }
local repeats = { "", "", "*", "+", "-", "?" }
local letters = { "a", "a", "b", "c", "1", " ", "(", ")", "-", "]", "^", "$", "\200" }

local function pattern(depth)
  local text = ""
  for _ = 1, random(3) do
    local kind = random(12)
    if kind <= 2 and depth < 2 then text = text .. "(" .. pattern(depth + 1) .. ")"
    elseif kind == 3 then text = text .. pick({ "()", "%b()", "%baa", "%f[%w]", "%f[^a]" })
    else text = text .. "%z?" .. pick(classes) .. pick(repeats) end
  end
  return text
end

for _ = 1, 4000 do
  local p, subject = pick({ "", "", "^", "([ab])%1*", "(.-)b%1" }) .. pattern(0) .. pick({ "", "", "$" }), ""
  for _ = 2, random(12) do subject = subject .. pick(letters) end
  print(p, subject, subject:find(p, random(9) - 4))
  print(subject:gsub(p, "<%0%1>", pick({ 1, 2, 99, 99 })))
  for a, b in subject:gmatch(p) do print(a, b) end
end
