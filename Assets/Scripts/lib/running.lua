-- Each script that leaves something in the world says here that it runs. leftovers.lua clears up after the others.

return {} ---@type table<"oil"|"shutter"|"tides"|"events"|"dawn", true?>
