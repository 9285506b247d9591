package game_test

import (
	"strings"
	"testing"

	"duskward/internal/game"
)

func TestWhoEachBehaviourHits(t *testing.T) {
	// The posts stand ahead, farther ahead, behind and far aside.
	for weapon, want := range map[string][4]float32{
		`behaviour = { type = "projectile" }`:                                               {10, 0, 0, 0},
		`behaviour = { type = "projectile" }, pierce = 1`:                                   {10, 10, 0, 0},
		`behaviour = { type = "projectile" }, speed = 30000`:                                {10, 0, 0, 0},
		`behaviour = { type = "projectile" }, range = 30`:                                   {0, 0, 0, 0},
		`behaviour = { type = "projectile", spread = 0 }, amount = 3`:                       {30, 0, 0, 0},
		`behaviour = { type = "projectile", bounce = 300 }, pierce = 2`:                     {20, 10, 0, 0},
		`behaviour = { type = "projectile", recoil = 1500 }, pierce = 9`:                    {20, 0, 10, 0},
		`behaviour = { type = "sweep", arc = 90 }, area = 100`:                              {10, 0, 0, 0},
		`behaviour = { type = "sweep", arc = 90 }, area = 100, amount = 2`:                  {10, 0, 10, 0},
		`behaviour = { type = "pulse" }, area = 100`:                                        {10, 0, 10, 0},
		`behaviour = { type = "pulse", delay = 2 }, area = 100`:                             {0, 0, 0, 0},
		`behaviour = { type = "orbit", distance = 80 }, speed = 400`:                        {0, 0, 10, 0},
		`behaviour = { type = "strike" }, area = 100`:                                       {10, 10, 0, 0},
		`behaviour = { type = "zone", every = 0.25 }`:                                       {40, 0, 0, 0},
		`behaviour = { type = "zone", every = 0.5, place = "owner" }, area = 100`:           {20, 0, 20, 0},
		`behaviour = { type = "zone", place = "here", trap = 20 }, area = 100`:              {0, 0, 0, 0},
		`behaviour = { type = "zone", place = "here", trap = 60 }, area = 100`:              {10, 0, 10, 0},
		`behaviour = { type = "beam", length = 300 }`:                                       {10, 10, 0, 0},
		`behaviour = { type = "chain", leap = 250 }, pierce = 2`:                            {10, 10, 10, 0},
		`behaviour = { type = "nothing" }, on_fire = [{ type = "fire", weapon = "blast" }]`: {10, 0, 10, 0},
	} {
		s := begin(t, `weapons.dart = { `+weapon+` }`)
		posts := []game.ID{s.spawn("post", 50, 0), s.spawn("post", 150, 0), s.spawn("post", -80, 0), s.spawn("post", 0, 450)}
		s.GiveWeapon(s.p.ID, id("dart"))
		s.run(70)
		var got [4]float32
		for i, post := range posts {
			got[i] = s.lost(post)
		}
		same(t, weapon, got, want)
		same(t, "shots left of "+weapon, s.Count(game.ClassShot) > 1, false)
	}
}

func TestHomingFindsWhatAimMisses(t *testing.T) {
	s := begin(t, `weapons.dart = { aim = "facing", behaviour = { homing = 720 } }`)
	post := s.spawn("post", 0, 200)
	s.GiveWeapon(s.p.ID, id("dart"))
	s.run(60)
	same(t, "damage", s.lost(post), 10)
}

func TestLevelsAndStatsShapeAWeapon(t *testing.T) {
	s := begin(t, `player = { might = 2, haste = 2, crit_chance = 1, crit_damage = 3 }
		weapons.blast = { cooldown = 1, levels = [{ damage = 5 }] }`)
	post := s.spawn("post", 50, 0)
	s.GiveWeapon(s.p.ID, id("blast"))
	s.GiveWeapon(s.p.ID, id("blast"))
	s.run(60)
	same(t, "two hits", s.lost(post), 2*15*2*3)
	same(t, "counted", s.Damage[id("blast")], 180)
}

func TestAnEnemysWeaponHitsOnlyPlayers(t *testing.T) {
	s := begin(t, `enemies.post.weapons = ["blast"]
		weapons.blast.cooldown = 0.1`)
	a, urn := s.spawn("post", 50, 0), s.spawn("urn", 60, 0)
	s.run(20)
	same(t, "the player's loss", s.lost(s.p.ID), 10)
	same(t, "its own", s.lost(a), 0)
	same(t, "the urn stands", s.alive(urn), true)
}

func TestBreakablesBreakWhereAnAttackIsDrawn(t *testing.T) {
	// The urns stand ahead and behind.
	for weapon, want := range map[string][2]bool{
		`behaviour = { type = "projectile" }`:                  {true, false},
		`behaviour = { type = "projectile" }, speed = 30000`:   {true, false},
		`behaviour = { type = "beam", length = 300 }`:          {true, false},
		`behaviour = { type = "sweep", arc = 90 }, area = 100`: {true, false},
		`behaviour = { type = "pulse" }, area = 100`:           {true, true},
	} {
		s := begin(t, `weapons.dart = { range = 0, `+weapon+` }`)
		ahead, behind := s.spawn("urn", 90, 0), s.spawn("urn", -90, 0)
		s.GiveWeapon(s.p.ID, id("dart"))
		s.run(30)
		same(t, weapon, [2]bool{!s.alive(ahead), !s.alive(behind)}, want)
		same(t, "one drop each", s.Count(game.ClassPickup), s.seen[game.Broke])
	}
}

func TestWhatAHitSetsOffStartsThereAndSparesThatEnemy(t *testing.T) {
	for behaviour, hurtsAgain := range map[string]bool{
		`"projectile"`: false, `"projectile", homing = 720`: false, `"beam", length = 150`: false, `"chain", leap = 150`: false,
		`"sweep", arc = 90`: false, `"pulse"`: true,
	} {
		t.Run(behaviour, func(t *testing.T) {
			s := begin(t, `weapons.dart.on_hit = [{ type = "fire", weapon = "shard" }]`,
				`weapons.shard = { extends = "dart", on_hit = [], damage = 1, area = 5, behaviour = { type = `+behaviour+` } }`)
			if strings.Contains(behaviour, "sweep") || hurtsAgain {
				s.Weapon(id("shard")).Area = 110
			}
			struck, beside := s.spawn("post", 200, 0), s.spawn("post", 200, 100)
			s.GiveWeapon(s.p.ID, id("dart"))
			s.run(60)
			same(t, "the one that was struck is hurt again", s.lost(struck) > 10, hurtsAgain)
			same(t, "the one beside it", s.lost(beside), 1)
		})
	}
}

func TestWeaponsAimedByHandFollowThePointer(t *testing.T) {
	for _, behaviour := range []string{`{ type = "projectile" }`, `{ type = "strike" }`, `{ type = "chain", leap = 50 }`} {
		s := begin(t, `weapons.dart.behaviour = `+behaviour)
		nearest, pointedAt := s.spawn("post", 100, 0), s.spawn("post", 0, 200)
		s.GiveWeapon(s.p.ID, id("dart"))
		s.run(30, game.Input{PointerY: 200, Aiming: true, AimsWeapons: true})
		same(t, behaviour, [2]float32{s.lost(nearest), s.lost(pointedAt)}, [2]float32{0, 10})
	}
}
