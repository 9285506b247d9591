-- For Docs/BALANCE.md: whoever plays never opens the shutter.

game.filter("input", function(input) input.held.shutter = true end)
