package script_test

import (
	"fmt"
	"testing"

	"duskward/internal/game"
)

// onStart runs a body with the player p, who stands at 0, 0, and a dummy e at 0, 300.
func onStart(body string) string {
	return `game.on("onRunStart", function() local p, e = game.players()[1], game.spawnEntity("dummy", 0, 300) ` + body + " end)"
}

func TestAMistakeInAFiltersTableIsNamed(t *testing.T) {
	const fire = ` game.act({ type = "fire", weapon = "dart" })`
	filter := func(what, body string) string {
		return fmt.Sprintf(`game.filter(%q, function(t) %s end)`, what, body) + fire
	}
	for source, words := range map[string]string{
		filter("shot", "t.damge = 5"):                                           `shot has no field "damge"; did you mean "damage"`,
		filter("shot", "t.hostile = 0"):                                         "shot.hostile must be true or false",
		filter("shot", `t.motion = "still"`):                                    "shot.motion can be read, but not changed",
		filter("shot", "t.arc = 7"):                                             "must be from 0 to 6.2832",
		filter("attack", `t.weapon = "wand"`):                                   "attack.weapon can be read",
		filter("attack", "t.at = { 1, 2 }"):                                     "attack.at has no field 1",
		filter("input", "t.held.whisle = true"):                                 `did you mean "whistle"`,
		filter("input", "t.held.whistle = 1"):                                   "input.held.whistle must be true or false",
		filter("input", "t.pressed.dash = true"):                                "input.pressed.dash can be read",
		`game.fire({ weapon = "dart", owner = "me" })`:                          "attack.owner must be a number",
		`game.setShot(game.shoot({ weapon = "dart", owner = p }), { age = 3 })`: "shot.age can be read",
		`game.on("beat", print)`:                                                `heard as "mod_id:beat"`,
	} {
		b := start(t, files{mainFile: onStart(source)})
		b.ticks(1)
		b.wantProblem("main.lua:1:", words)
	}
}

func TestAttacksGoWhereAScriptAimsThem(t *testing.T) {
	const tell = `game.filter("shot", function(s) print(string.format("%.0f %.0f %.1f %d", math.abs(s.x), s.y, s.angle, s.damage)) end) `
	const strike = `game.filter("attack", function(a) %s end) game.act({ type = "fire", weapon = "star" })`
	for source, said := range map[string]string{
		`game.fire({ weapon = "star", owner = p })`:                         "0 300 1.6 10",
		`game.fire({ weapon = "star", x = 40, y = 50, angle = 0 })`:         "40 50 0.0 10",
		`game.fire({ weapon = "dart", owner = p, target = e, level = 2 })`:  "0 0 1.6 15",
		fmt.Sprintf(strike, "a.angle = 0"):                                  "300 0 0.0 10",
		fmt.Sprintf(strike, `a.target = game.spawnEntity("dummy", 500, 0)`): "500 0 0.0 10",
	} {
		b := start(t, files{
			mainFile:                       onStart(tell + source),
			"arena/Data/weapons/star.toml": `"arena:star" = { extends = "dart", range = 400, behaviour = { type = "strike" } }`,
		})
		b.wantSaid(said)
		b.wantClean()
	}
}

func TestAShotKeepsEachChange(t *testing.T) {
	b := start(t, files{mainFile: onStart(`
		game.filter("shot", function(s) game.setShot(s.id, { speed = 900 }) s.damage = 5 end)
		local id, ends = game.shoot({ weapon = "dart", owner = e, x = 0, y = 0, angle = math.pi / 2 }), 0
		game.setShot(id, { hostile = false, owner = p })
		game.on("onDamage", function(_, source, amount) print(source == p, amount, game.getShot(id).speed) end)
		game.on("onShotEnd", function()
			ends = ends + 1
			if ends == 1 then game.setShot(id, { duration = game.getShot(id).duration + 0.1 }) else print("ended twice") end
		end)`)})
	b.ticks(60)
	b.wantSaid("true\t5\t900, ended twice")
	b.wantClean()
}

func TestCopiesKeepWhatAScriptedModifierHasGivenAShot(t *testing.T) {
	for mark, said := range map[string]string{`{ 7 }`: "7 #ff0000, 7 #ff0000", `{ 7, ("x"):rep(5000) }`: "none, none"} {
		b := start(t, files{
			"arena/Data/weapons/fork.toml": `"arena:fork" = { extends = "dart", shot_modifiers = ["split", "heavy"] }`,
			mainFile: `game.shotModifier("heavy", function(s)
					game.custom(s.id).mark = ` + mark + `
					game.setSprite(s.id, { tint = "#ff0000" })
				end)
				game.filter("shot", function(s)
					local mark = game.custom(s.id).mark
					if not s.parent then return end
					print(mark and mark[1] .. " " .. game.getSprite(s.id).tint or "none")
					if mark then mark[1] = 0 end
				end) ` + onStart(`game.shoot({ weapon = "fork", owner = p, angle = math.pi / 2 })`),
		})
		b.ticks(5)
		b.relaunch()
		b.ticks(120)
		b.wantSaid(said)
		if said == "none, none" {
			b.wantProblem("main.lua", "over 4 KiB")
		}
		wantEqual(t, "what is left", len(b.World.Sprites)+len(b.Scripts.Snapshot().Mods["arena"].Custom), 0)
	}
}

func TestAFilterThatSwallowsAButtonSeesOnePress(t *testing.T) {
	b := start(t, files{mainFile: `game.filter("input", function(input)
		if input.pressed.dash then print("down") elseif input.released.dash then print("up") end
		input.held.dash = nil
	end) ` + eachTick(`assert(not game.input(game.players()[1]).held.dash)`)})
	for _, buttons := range []game.Buttons{0, game.ButtonDash, game.ButtonDash, game.ButtonDash, 0, 0} {
		b.World.Step([]game.Input{{Buttons: buttons}})
		b.resume()
	}
	b.wantSaid("down, up")
	b.wantClean()
}

func TestAUserThatFailsAfterRegisteringIsThereOnce(t *testing.T) {
	b := start(t, library)
	const user = "user/Scripts/main.lua"
	for _, change := range []files{
		{user: library[user] + "\nerror('oops')"}, {"lib/Scripts/main.lua": library["lib/Scripts/main.lua"] + " "},
	} {
		b.save(change)
		b.ticks(1)
		b.wantSaid("user theirs mine")
		b.wantProblem(user+":4:", "oops")
	}
	b.save(files{user: library[user] + " "})
	b.ticks(1)
	b.wantSaid("user theirs mine")
	b.wantClean()
}

func TestARunGoesOnAndResumesWhenACombatModIsRemoved(t *testing.T) {
	mod := files{
		"tricks/mod.toml":                 "id = 'tricks'\ndependencies = ['arena']",
		"tricks/Data/ai_types.toml":       `["tricks:east"]`,
		"tricks/Data/shot_modifiers.toml": `["tricks:mark"]`,
		"tricks/Data/input.toml":          `bindings.zap = { keys = ["Z"] }`,
		"tricks/Data/upgrades.toml":       `"tricks:all" = { shot_modifiers = ["mark", "split", "home", "return"] }`,
		"tricks/Data/weapons.toml":        `"tricks:gun" = { extends = "arena:dart", cooldown = 0.1, range = 0 }`,
		"tricks/Scripts/main.lua": `game.ai("east", function() return 1, 0 end)
			game.shotModifier("mark", function(s) game.custom(s.id).n = 1 game.setSprite(s.id, { scale = 2 }) end)
			game.filter("input", function(input) input.held.zap = true end)
			game.on("onRunStart", function()
				local p, e = game.players()[1], game.spawnEntity("arena:dummy", 0, 200)
				game.storage.e, game.custom(e).name = e, "Bert"
				game.setEntityField(e, "health", "max", 1e6) game.heal(e, 1e6)
				game.setAI(e, "east") game.giveUpgrade(p, "all") game.giveWeapon(p, "gun")
			end)
			game.on("onReload", function() print(game.custom(game.storage.e).name, game.getAI(game.storage.e).type) end)`,
	}
	b := start(t, mod)
	b.ticks(40)
	b.remove("tricks")
	b.ticks(40)
	b.relaunch()
	b.ticks(40)
	b.save(mod)
	b.ticks(40)
	b.relaunch()
	b.wantSaid("Bert\ttricks:east")
	b.wantClean()
}

func BenchmarkShotsThatEndInMoreShots(b *testing.B) {
	t := start(b, files{mainFile: `game.on("onShotEnd", function(_, x, y)
		for _ = 1, 2 do game.shoot({ weapon = "dart", x = x, y = y, duration = 0 }) end
	end) ` + onStart(`game.shoot({ weapon = "dart", owner = p, duration = 0 })`)})
	t.ticks(20)
	for b.Loop() {
		t.World.Step(nil)
	}
	b.ReportMetric(float64(t.World.Count(game.ClassShot)), "shots")
}
