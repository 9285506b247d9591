local V = {}
V.__index = V
local function new(x) return setmetatable({ x = x }, V) end
local function value(v) return type(v) == "table" and v.x or v end
for _, name in ipairs({ "add", "sub", "mul", "div", "mod", "pow", "concat" }) do
  V["__" .. name] = function(a, b) return name .. "(" .. value(a) .. "," .. value(b) .. ")" end
end
function V.__unm(a) return new(-a.x) end
function V.__eq(a, b) return a.x == b.x end
function V.__lt(a, b) return a.x < b.x end
function V.__len() return 99 end
function V.__tostring(a) return "V" .. a.x end
function V:__call(...) return self.x, ... end
function V:twice() return self.x * 2 end

local a, b = new(1), new(2)
print(a + b, a - 1, 2 * a, a / b, a % 3, 2 ^ a, "5" + a, "x" % a, -a)
print(a .. b, "l" .. "m" .. a .. "r" .. 1, 1 .. a)
print(a == new(1), a ~= b, a < b, a <= b, a > b, a >= b, rawequal(a, new(1)), #a)
print(a(7, 8)) print(b:twice(), tostring(b), pcall(a, 1))
print((function() return a("tail") end)())
local list = { new(3), a, b } table.sort(list) print(unpack(list))

local store, log = {}, {}
local proxy = setmetatable({ own = 1 }, { __index = store, __newindex = store })
proxy.k, proxy.own, proxy[1] = "v", 2, "one"
print(proxy.k, rawget(proxy, "k"), store.k, store.own, proxy.own, proxy[1], #proxy)
local spy = setmetatable({}, { __newindex = function(t, k, v) log[#log + 1] = k; rawset(t, k, v) end })
spy.a = 1 spy.a = 2 spy.b = 3 print(unpack(log))
local locked = setmetatable({}, { __metatable = "no" })
print(getmetatable(locked), pcall(setmetatable, locked, {}))
print(getmetatable("").__index == string, getmetatable(1), getmetatable({}))
function string.shout(s) return s:upper() .. "!" end print(("hi"):shout())
setmetatable(_G, { __index = function(_, k) return "no " .. k end, __newindex = function(_, k) print("set", k) end })
undeclared = 1 print(undeclared)
