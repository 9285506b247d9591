local function two() return 1, 2 end
local function none() end

local a, b, c = 1, 2, 3
a, b = b, a print(a, b)
a, b, c = c, a, b print(a, b, c)
a, b, c = two() print(a, b, c)
a, b, c = two(), two() print(a, b, c)
a, b, c = (two()) print(a, b, c)
a, b = none() print(a, b)
a, b = 1, 2, print("extra values are still worked out")
a = 5, 6 print(a, b)

local t, i = {}, 1
g, t.x = a, b print(g, t.x)
t[i], i = "first", 2 print(t[1], t[2], i)
i, t[i] = 3, "second" print(t[2], t[3], i)
t[1], t[2] = t[2], t[1] print(t[1], t[2])
local old = t
t.y, t = 7, {} print(old.y, t.y)
a, a = 1, 2 print(a)

local function swap() a, b = b, a end
swap() print(a, b)

local function parameter(p) local q = 1; p = (tostring(p)); return p, q end
print(parameter(4))
local function spread(...) local x, y, z = 0, 0, 9; x = ...; y, x = ...; return x, y, z end
print(spread()) print(spread(1)) print(spread(1, 2, 3))

local x, no = "old", { v = false }
x = no.v and 1 print(x)
x = "old" x = (no.w or x) and x print(x)
x = 1 x = { x, x + 1 } print(x[1], x[2])
x = 2 x = x > 1 and x * 2 or x print(x)
x = "a" x = x .. x .. x print(x)
local x = x .. "!" print(x)

local f = function() return "outer" end
local f = function() return f() .. " seen from inner" end
print(f())
for _ = 1, 2 do local fresh; print(fresh); fresh = 1 end
