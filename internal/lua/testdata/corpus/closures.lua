local n = 0
local function bump() n = n + 1 return n end
print(pcall(error, "x")) bump() print(n) n = 10 print(bump())
print(xpcall(function() error({}) end, function(e) return type(e) end)) bump() print(n)

local kept
print(pcall(function() local v = "alive"; kept = function() return v end; error("stop", 0) end))
local function clobber(a, b, c) return a, b, c end
clobber(1, 2, 3) print(kept())
xpcall(function() local v = "also"; kept = function() return v end; local _ = nil + 1 end, function() end)
clobber(1, 2, 3) print(kept())

local fs = {}
for i = 1, 3 do fs[i] = function() i = i + 10 return i end end
print(fs[1](), fs[1](), fs[2](), fs[3]())
fs = {}
for i = 1, 3 do do local v = i; fs[i] = function() return v end; if i == 2 then break end end end
local p, q, r, s, u, w = 7, 7, 7, 7, 7, 7
print(fs[1](), fs[2]())
fs = {}
repeat local v = #fs + 1; fs[v] = function() return v end until v == 3
print(fs[1](), fs[2](), fs[3]())
fs = {}
while #fs < 2 do local v = #fs; fs[v + 1] = function() v = v + 1 return v end end
print(fs[1](), fs[1](), fs[2]())

local function down(k) if k == 0 then return "done" end return down(k - 1) end
local function depth(k) if k == 0 then return 0 end return 1 + depth(k - 1) end
print(down(100000), depth(1500))
local function pass(a, ...) if a then return pass(...) end return select("#", ...), ... end
print(pass(1, 2, false, nil, 5))
print(pcall(pcall, error, "inner"))
print(pcall(function(...) return ... end, 1, nil, 3))
print(xpcall(function() return 1, 2 end, print))
print(xpcall(error, function() error("again") end))
print(select("#", pcall(error)), select(2, pcall(error, 42)), pcall(error, true))
for k = 1, 20 do -- every depth of the frame stack
  local function nest(d) if d == 0 then return (pcall(error)), pcall(bump) end local a, b = nest(d - 1) return a, b end
  assert(select(2, nest(k)))
end
print(n)
for i = 3, 1, -1 do print(i) end
for i = "1", "2", "0.5" do print(i) end
for _ = 1, 0 do print("never") end
