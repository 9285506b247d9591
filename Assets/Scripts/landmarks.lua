-- Moves a stage's landmarks and people about by the seed, as its `custom.night.landmarks` says.

local lots = require("lots")
local places = require("places")
local tuning = require("tuning")

local APART = 300 -- the least distance of a new site from all else that stands

---@param site number[] x and y
---@return integer? npc who stands there
local function occupant(site) return game.findNear(site[1], site[2], 8, "npc")[1] end

---@param rules table
---@param lot Lots
local function dealSites(rules, lot)
  local landmarks, sites, farthest = {}, {}, 0
  for _, site in ipairs(rules.sites or {}) do
    local landmark = occupant(site)
    if landmark then
      table.insert(landmarks, landmark)
      table.insert(sites, site)
      farthest = math.max(farthest, math.sqrt(site[1] ^ 2 + site[2] ^ 2))
    end
  end
  local strays, turn = rules.strays or 0, lot.share()
  for i = 1, strays do
    local x, y = places.find(0, 0, farthest * (0.5 + lot.share() / 2), (turn + i / strays) * 2 * math.pi)
    local taken = not x or not y or game.findNear(x, y, APART, "npc")[1]
    for _, site in ipairs(sites) do taken = taken or math.abs(site[1] - x) + math.abs(site[2] - y) < APART end
    if not taken then table.insert(sites, { x, y }) end
  end
  sites = lot.shuffle(sites)
  for i, landmark in ipairs(landmarks) do game.moveEntity(landmark, sites[i][1], sites[i][2]) end
end

---@param rules table
---@param lot Lots
local function strollPeople(rules, lot)
  for _, home in ipairs(rules.homes or {}) do
    local person = occupant(home)
    local distance = math.sqrt(home[1] ^ 2 + home[2] ^ 2) * (1 + (lot.share() * 2 - 1) * rules.wander)
    local x, y = places.find(0, 0, distance, math.atan2(home[2], home[1]) + (lot.share() * 2 - 1) * rules.wander)
    if person and x and y and (game.findNear(x, y, APART / 3, "npc")[1] or person) == person then game.moveEntity(person, x, y) end
  end
end

game.on("onRunStart", function()
  local rules = tuning.stage.landmarks
  if not rules then return end
  dealSites(rules, lots("landmarks"))
  strollPeople(rules, lots("people"))
end)
