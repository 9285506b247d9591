print("a\tb\65\066\0671\\\"\'\q\
next", #"\0\255", '\x41', [[
raw\n]], [==[]]]==]) --[[ a
comment ]] --[= not a long one
local s = "Hello, World"
print(s:len(), s:upper(), s:lower(), s:reverse(), ("é"):upper(), ("ab"):rep(3), ("x"):rep(0), ("x"):rep(-1), #(""):rep(1e6))
print(s:sub(2, 4), s:sub(-5), s:sub(0), s:sub(5, 2), s:sub(-100, 2), s:sub(12, 100), s:sub(2.9, 3.9), string.sub(12345, 2, 3))
print(s:byte(), s:byte(-1), s:byte(100), s:byte(1, 3))
print(string.char(72, 105), string.char(), "a" < "b", "a" < "B", "a" < "ab", "" <= "")
print(s:find("o")) print(s:find("o", 6)) print(s:find("o", -3)) print(s:find("", 100)) print(s:find(".", 1, true))
print(s:find("(l+)(o)")) print(s:find("^e")) print(s:find("^e", 2))
print(s:match("%u%l+", 2), s:match("()ll()")) print(s:match("^(.-),%s*(.*)$"))
print(("  trim  "):match("^%s*(.-)%s*$"), ("f(a(b)c)d"):match("%b()"), ("say 'x' 'y'"):match("(['\"])(.-)%1"))
print(("a]b-c^"):match("[]]"), ("a]b-c^"):match("[c-]+"), ("a]b"):match("[^]]+"), ("a$b"):match("a$b"), ("a\0b"):find("%z"))
print(("THE (quick) fox"):gsub("%f[%a]%a+", "<%0>"))
for k, v in ("a=1, b=2"):gmatch("(%w+)=(%w+)") do print(k, v) end
for field in ("a,,b"):gmatch("[^,]*") do print("[" .. field .. "]") end
for hit in ("^a^a"):gmatch("^a") do print(hit) end
print(s:gsub("o", "0", 1)) print(s:gsub("", "-")) print(s:gsub("%w*", "x")) print(s:gsub("^H", "J"))
print(s:gsub("(%w+), (%w+)", "%2 %1 %%")) print(s:gsub("()o", "%1")) print(s:gsub("l", 1.5))
print(("$a $b $c"):gsub("%$(%w)", { a = 1, b = false }))
print(s:gsub("%a", function(c) if c ~= "l" then return c:byte() .. " " end end))
for _, bad in ipairs({ "%", "[a", "(a", "a)", "%1", "%f", "%b" }) do print(pcall(string.match, "a", bad)) end
print(pcall(string.gsub, "a", "a", "%2"))
print(pcall(string.gsub, "a", "a", { a = {} }))
print(("%5s|%-5s|%.2s|%c|%%|%s"):format("a", "b", "cdef", 65, 1.5), ("%q"):format('a"\\\n\0'))
