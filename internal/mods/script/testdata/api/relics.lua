local log = {}
game.on("onRelic", function(_, relic) log.got = relic end)
game.on("onRelicLost", function(_, relic) log.lost = relic end)

inTurn(function(p)
  same(game.drawRelic(p, "arena"), "arena:laurel") same(game.hasRelic(p, "laurel"), false)
  same(game.giveRelic(p, "laurel"), true) same(game.giveRelic(p, "laurel"), false)
  same(game.hasRelic(p, "laurel"), true) same(game.hasRelic(nil, "laurel"), false)
  same(game.relics(p)[1], "arena:laurel") same(game.drawRelic(p, "arena"), nil)
end, function(p)
  same(log.got, "arena:laurel") same(game.takeRelic(p, "laurel"), true) same(game.takeRelic(p, "laurel"), false)
end, function(p)
  same(log.lost, "arena:laurel") same(#game.relics(p), 0)
end)
