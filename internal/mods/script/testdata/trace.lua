-- Logs the first call of each API function, and of each event's hooks.
local seen = {}
local function note(name)
  if not seen[name] then print("traced", name) end
  seen[name] = true
end

local function wrap(api, prefix)
  for name, fn in pairs(api) do
    if type(fn) == "function" then
      api[name] = function(...)
        note(prefix .. name)
        return fn(...)
      end
    end
  end
end
wrap(game, "")
wrap(game.ui, "ui.")

local on = game.on
function game.on(event, fn)
  on(event, function(...)
    note(event)
    fn(...)
  end)
end

function same(got, wanted)
  if got ~= wanted then error(("got %s, not %s"):format(tostring(got), tostring(wanted)), 2) end
end

function near(got, wanted)
  if math.abs(got - wanted) > 0.01 then error(("got %s, not about %s"):format(got, wanted), 2) end
end

-- Runs each function in a tick of its own, with the first player.
function inTurn(...)
  local steps, at = { ... }, 0
  game.on("onTick", function()
    at = at + 1
    if steps[at] then steps[at](game.players()[1]) end
    if at == #steps then print("done") end
  end)
end
