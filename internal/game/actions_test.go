package game_test

import (
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
)

func TestEachAction(t *testing.T) {
	// Each is done to a player who lacks 50 health and has 3 bones and a friend, near a post and far from a gem.
	const post = 1
	type facts = []any
	tested := map[string]bool{}
	for action, observe := range map[string]func(*scene, []game.ID) facts{
		`"heal", amount = 5, percent = 10`:  func(s *scene, _ []game.ID) facts { return facts{s.lost(s.p.ID), float32(35)} },
		`"damage", amount = 5`:              func(s *scene, _ []game.ID) facts { return facts{s.lost(s.p.ID), float32(55)} },
		`"damage", amount = 5, radius = 99`: func(s *scene, e []game.ID) facts { return facts{s.lost(e[post]), float32(5)} },
		`"rend", percent = 20, most = 15`:   func(s *scene, _ []game.ID) facts { return facts{s.lost(s.p.ID), float32(65)} },
		`"shield", seconds = 2`:             func(s *scene, _ []game.ID) facts { return facts{s.p.Safe, int32(120)} },
		`"apply_status", status = "burn", radius = 99`: func(s *scene, e []game.ID) facts {
			return facts{s.Stacks(e[post], id("burn")), 1}
		},
		`"modify", stat = "max_health", percent = 100`: func(s *scene, _ []game.ID) facts {
			return facts{s.p.Health.Current, float32(100)}
		},
		`"dash", distance = 30`:                 func(s *scene, _ []game.ID) facts { return facts{s.p.Pos, at(30, 0)} },
		`"fire", weapon = "blast"`:              func(s *scene, e []game.ID) facts { return facts{s.lost(e[post]), float32(10)} },
		`"gain_xp", amount = 4`:                 func(s *scene, _ []game.ID) facts { return facts{s.p.XP, 4.0} },
		`"gain_gold", amount = -4`:              func(s *scene, _ []game.ID) facts { return facts{s.Gold, 0.0} },
		`"level_up", count = 3`:                 func(s *scene, _ []game.ID) facts { return facts{s.p.Owed, 2} },
		`"give_item", item = "bone", count = 9`: func(s *scene, _ []game.ID) facts { return facts{s.held("bone"), 5} },
		`"take_item", item = "bone", count = 9`: func(s *scene, _ []game.ID) facts { return facts{s.held("bone"), 0} },
		`"give_weapon", weapon = "dart"`: func(s *scene, _ []game.ID) facts {
			return facts{s.p.WeaponLevel(id("dart")), 1}
		},
		`"give_upgrade", upgrade = "boots"`:      func(s *scene, _ []game.ID) facts { return facts{s.p.Stats.MoveSpeed, 180.0} },
		`"give_relic", relic = "charm"`:          func(s *scene, _ []game.ID) facts { return facts{len(s.p.Relics), 1} },
		`"gather"`:                               func(s *scene, e []game.ID) facts { return facts{s.pos(e[0]).X < 500, true} },
		`"spawn", entity = "slime", count = 3`:   func(s *scene, _ []game.ID) facts { return facts{s.Spawned[id("slime")], 3} },
		`"drop_item", item = "salve", count = 2`: func(s *scene, _ []game.ID) facts { return facts{s.held("salve"), 2} },
		`"start_dialogue", dialogue = "sage"`:    func(s *scene, _ []game.ID) facts { return facts{s.Waiting(), true} },
		`"set_flag", flag = "x", lasting = true`: func(s *scene, _ []game.ID) facts {
			return facts{s.Flags["x"] && s.Lasting["x"], true}
		},
		`"set_weather", weather = "fog"`:                 func(s *scene, _ []game.ID) facts { return facts{s.p.Stats.MoveSpeed, 60.0} },
		`"set_hour", hour = 6`:                           func(s *scene, _ []game.ID) facts { return facts{s.Outcome, game.Victory} },
		`"play_effect", effect = "puff"`:                 func(s *scene, _ []game.ID) facts { return facts{s.seen[game.EffectPlayed], 1} },
		`"end_run", outcome = "defeat", message = "No."`: func(s *scene, _ []game.ID) facts { return facts{s.EndMessage, "No."} },
		`"recruit", companion = "other"`:                 func(s *scene, _ []game.ID) facts { return facts{len(s.Companions), 2} },
		`"dismiss", companion = "friend"`:                func(s *scene, _ []game.ID) facts { return facts{len(s.Companions), 0} },
		`"open_screen", screen = "menu"`:                 func(s *scene, _ []game.ID) facts { return facts{s.seen[game.ScreenAsked], 1} },
		`"tally", name = "x", amount = 2`:                func(s *scene, _ []game.ID) facts { return facts{s.Tally["tally"]["x"], 2.0} },
	} {
		s := begin(t, sage, `characters.hero.ability = "it"
			relics.charm = {}
			actions.give_relic = {}
			abilities.it.actions = [{ type = `+action+` }]`)
		s.SetHealth(s.p.ID, 50)
		s.GiveItem(s.p, id("bone"), 3)
		s.Recruit(s.p, id("friend"))
		entities := []game.ID{s.spawn("gem", 500, 0), s.spawn("post", 80, 0)}
		s.run(1, game.Input{Buttons: game.ButtonAbility})
		seen := observe(s, entities)
		same(t, action, seen[0], seen[1])
		tested[strings.Split(action, `"`)[1]] = true
	}
	for name := range data.BuiltinParts("actions") {
		same(t, name+" is tested", tested[name], true)
	}
}

func TestAPileMultipliesAmounts(t *testing.T) {
	s := begin(t, `player.greed = 2
		items.gem.on_pickup = [{ type = "gain_gold", amount = 3 }, { type = "damage", amount = 2 }]`)
	s.GiveItem(s.p, id("gem"), 5)
	same(t, "gold", s.Gold, 30)
	same(t, "health lost", s.lost(s.p.ID), 10)
}

func TestDataThatLeadsToItselfStillLetsAStepEnd(t *testing.T) {
	for name, patch := range map[string]string{
		"an item": `items.bone.on_pickup = [{ type = "give_item", item = "bone" }, { type = "give_item", item = "bone" },
			{ type = "give_item", item = "bone" }]`,
		"a weapon": `weapons.blast = { area = 1, on_fire = [{ type = "fire", weapon = "blast" }, { type = "fire", weapon = "blast" }] }`,
		"an upgrade": `upgrades.boots = { max_level = 1000000, on_take = [{ type = "give_upgrade", upgrade = "boots" },
			{ type = "give_upgrade", upgrade = "boots" }] }`,
		"a spawn": `enemies.post.on_spawn = [{ type = "spawn", entity = "post", count = 10000, radius = 9000 },
			{ type = "damage", amount = 0.001, radius = 100000 }]`,
		"a death": `enemies.post = { on_spawn = [{ type = "damage", amount = 1e9 }], on_death = [
			{ type = "spawn", entity = "post", count = 100, radius = 9000 }] }`,
		"a level": `characters.hero.triggers = [{ on = "level_up", actions = [{ type = "gain_xp", amount = 1e9 }] }]`,
		"a hurt": "player = { invulnerable_seconds = 0, max_health = 1e6 }\n" + `characters.hero.triggers = [
			{ on = "hurt", actions = [{ type = "damage", amount = 0.1 },
			{ type = "damage", amount = 0.1 }, { type = "heal", amount = 1 }] }]`,
		"a talk": `dialogue.sage.nodes.hello.actions = [{ type = "start_dialogue", dialogue = "sage" },
			{ type = "start_dialogue", dialogue = "sage" }]`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := begin(t, sage, patch)
			s.GiveItem(s.p, id("bone"), 1)
			s.GiveWeapon(s.p.ID, id("blast"))
			s.GiveUpgrade(s.p, id("boots"))
			s.spawn("post", 500, 0)
			s.hurt(s.p.ID, 1)
			s.GainXP(s.p, 10)
			s.StartTalk(s.p, id("sage"), "")
			s.EndTalk()
			s.DropItem(id("salve"), 1, s.p.Pos)
			s.run(1)
			same(t, "what else the tick brought", s.held("salve"), 1)
			if len(s.Events) > 2_000_000 {
				t.Errorf("one step made %d events", len(s.Events))
			}
		})
	}
}
