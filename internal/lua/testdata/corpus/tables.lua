local function three() return "a", "b", "c" end
local function count(t) local n = 0 for _ in pairs(t) do n = n + 1 end return n end

local t = { 1, 2, x = three() } print(#t, t[3], t.x)
t = { three(), three() } print(#t, table.concat(t))
t = { (three()) } print(#t)
t = { [1] = "keyed", "listed" } print(t[1])
t = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30,
  31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, k = 1, j = 2, three() }
print(#t, t[1], t[50], t[51], t[53], count(t))
print(#{ 1, nil, 3 }, #{ nil }, #{ n = 1 }, select("#", unpack({ 1, nil, 3 })))

local sum = 0
for k, v in next, { 10, 20, 30 } do sum = sum + k * v end print(sum)
for i, v, extra in ipairs({ false }) do print(i, v, extra) end
for k in pairs({ only = false }) do k = k .. "!" print(k) end
for i, v in function(_, i) if i < 2 then return i + 1, "own" end end, {}, 0 do print(i, v) end
for i, v in ipairs({ 1, 2, nil, 4 }) do print(i, v) end
t = { 1, 2, 3, x = 1, y = 2, [0] = 0, [-1] = 1, [1.5] = 2, [true] = 3, [2 ^ 40] = 4 }
print(count(t), table.maxn(t), t[1.0], t[2 ^ 40], unpack(t, -1, 1))
for k in pairs(t) do t[k] = nil end print(next(t), #t)
t, sum = { 1, 2, 3, only = true }, 0
for k in pairs(t) do if k == 3 then table.remove(t) table.remove(t) elseif k == "only" then sum = 1 end end print(sum)

t = {}
table.insert(t, "b") table.insert(t, 1, "a") table.insert(t, 3, "d") table.insert(t, 3, "c")
print(table.concat(t, ","), table.getn(t), table.concat(t, "-", 2, 3), table.concat({}, "x"), table.concat({ 1, 2.5 }, 0))
print(table.remove(t, 1), table.remove(t), table.concat(t), select("#", table.remove(t, 9)), select("#", table.remove({})))
table.insert(t, 0, "z") print(t[0], t[1], t[2], t[3])
print(pcall(table.concat, { 1, {}, 3 }))
print(pcall(table.insert, {}, 1, 2, 3))
print(table.foreachi({ 5, 6 }, print), table.foreach({ k = "v" }, function(k, v) return k .. v end))
t = {} for i = 1, 5000 do t[i] = i end
print(#table.concat(t, ","), select("#", unpack(t)), select(-1, unpack(t)))
while #t > 2 do t[#t] = nil end print(#t)

t = { 5, 2, 8, 1, 9, 3 } table.sort(t) print(unpack(t))
table.sort(t, function(a, b) return a > b end) print(unpack(t))
t = { "pear", "Apple", "fig", "" } table.sort(t) print(unpack(t))
t = {} for i = 1, 30 do t[i] = { id = i, rank = i * 7 % 4 } end
table.sort(t, function(a, b) return a.rank < b.rank end)
for i, v in ipairs(t) do t[i] = v.id end print(table.concat(t, " "))
print(pcall(table.sort, { 1, "x", 2 }))
print(pcall(table.sort, { 1, 2, 3, 4, 5 }, function() return true end))
