test.setup({ invincible = true })

local function player() return game.players()[1] end
local function oil() return game.getStat(player(), "oil") end

---Keeps three enemies on a companion for as long as they stand, or for these seconds.
local function beset(id, seconds)
  local posts = {}
  for i = 1, 3 do posts[i] = game.spawnEntity("rules:post", game.position(id)) end
  for _ = 1, seconds * 60 do
    if game.hasTag(id, "fallen") then break end
    for _, post in ipairs(posts) do game.moveEntity(post, game.position(id)) end
    test.wait()
  end
  for _, post in ipairs(posts) do game.removeEntity(post) end
end

local function fell()
  local pim = game.recruit(player(), "pim")
  beset(pim, 12)
  test.equal(game.getEntity(pim).type, "base:pim_fallen")
  return pim
end

test.case("a companion costs oil, and no XP", function()
  game.recruit(player(), "corvane")
  test.near(game.getStat(player(), "oil_burn"), 1.2)
  test.equal(game.getStat(player(), "growth"), 1)
end)

test.case("a crowd fells a companion, and oil raises them", function()
  local said
  game.on("onRemark", function(_, _, text) said = text end)
  local pim = fell()
  test.equal(#game.companions(), 0)
  test.equal(game.getStat(player(), "oil_burn"), 1)
  game.moveEntity(player(), game.position(pim))
  game.setStat(player(), "oil", 15)
  test.press("interact")
  test.equal(#game.companions(), 0)
  game.setStat(player(), "oil", 50)
  test.press("interact")
  test.equal(game.companions()[1].id, pim)
  test.near(oil(), 30, 0.5)
  test.equal(said, "That didn't count. I was resting my eyes.")
end)

test.case("one who is left lying is lost", function()
  local pim = fell()
  test.wait(59)
  assert(game.exists(pim))
  test.wait(1.5)
  assert(not game.exists(pim))
end)

test.case("one whose place is taken stays down, and costs nothing", function()
  local pim = fell()
  game.recruit(player(), "ives")
  game.recruit(player(), "corvane")
  local before = oil()
  game.act({ type = "base:raise_companion", radius = 5000 })
  assert(game.hasTag(pim, "fallen"))
  test.equal(oil(), before)
end)

test.case("a closed shutter hides companions too", function()
  local pim = game.recruit(player(), "pim")
  test.hold("shutter", true)
  beset(pim, 12)
  test.equal(#game.companions(), 1)
end)

test.case("Brannoch guards a closing shutter, and Ives mends at a full beam", function()
  game.recruit(player(), "brannoch")
  game.recruit(player(), "ives")
  game.setEntityField(player(), "health", "current", 90)
  test.hold("shutter", true)
  test.wait(3.1)
  test.equal(game.getStat(player(), "armor"), 5)
  test.hold("shutter", false)
  test.wait(0.1)
  test.near(game.getEntity(player()).health.current, 96)
end)
