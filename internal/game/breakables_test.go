package game_test

import (
	"testing"

	"duskward/internal/game"
)

// doubler is a damage filter.
type doubler struct{ game.NoHooks }

func (doubler) FilterHit(hit game.Hit) (game.Hit, bool) {
	hit.Amount *= 2
	return hit, true
}

func TestASolidBreakableIsAWallUntilItsHealthIsGone(t *testing.T) {
	s := begin(t, blocks, `breakables.block.loot_table.drops = ["bone"]`)
	block, other := s.spawn("block", 96, 0), s.spawn("block", 128, 0)
	s.run(60, right)
	near(t, "the player has walked up to it", s.p.Pos.X, 54, 0.1)
	s.SetHooks(doubler{})
	s.hurt(block, 10)
	same(t, "a status takes", s.ApplyStatus(block, 0, id("burn"), "", 0), false)
	s = s.resumed(s.Content())
	same(t, "health lost", s.lost(block), 20)
	s.reload(blocks, `breakables.block = { health = 50, loot_table.drops = ["bone"] }`)
	same(t, "in proportion after an edit", s.lost(block), 40)
	s.hurt(block, 10)
	s.run(1)
	same(t, "broken, with loot, and no kill", [3]int{s.seen[game.Broke], s.Count(game.ClassPickup), s.Kills}, [3]int{1, 1, 0})
	same(t, "its wall, and the part that another shares", [2]bool{s.IsWall(at(70, 0)), s.IsWall(at(100, 0))}, [2]bool{false, true})
	s.Move(other, at(512, 0))
	same(t, "a wall that has moved", [2]bool{s.IsWall(at(100, 0)), s.IsWall(at(512, 0))}, [2]bool{false, true})
}

func TestAWeaponWithNoFoeHitsABreakableOnceAShot(t *testing.T) {
	for _, walls := range []string{"stop", "pass"} {
		s := begin(t, blocks, `weapons.dart.walls = "`+walls+`"`)
		block, urn := s.spawn("block", 192, 192), s.spawn("urn", -50, 0)
		s.GiveWeapon(s.p.ID, id("dart"))
		s.run(60)
		same(t, "health lost to a dart that can "+walls, s.lost(block), 10)
		s.hurt(urn, 100)
		s.run(1)
		same(t, "an urn, which is neither aimed at nor damaged, stands", s.alive(urn), true)
	}
}

func TestTheHordeHurtsABreakableAsItsDataSays(t *testing.T) {
	for hurtBy, want := range map[string]float32{"players = false": 0, "enemy_bodies = true": 20, "enemy_shots = true": 10} {
		s := begin(t, blocks, "breakables.block.hurt_by = { "+hurtBy+" }", "enemies.post.damage = 10")
		block := s.spawn("block", 96, 0)
		archer := s.spawn("post", 138, 0)
		s.spawn("post", 96, 42)
		s.GiveWeapon(archer, id("dart"))
		s.run(60)
		same(t, hurtBy, s.lost(block), want)
	}
}

func TestWallsStopAttacksWhereTheStageOrWeaponSays(t *testing.T) {
	const stopping = "stages.field.walls_stop_shots = true"
	for _, behaviour := range []string{`"projectile"`, `"pulse"`, `{ type = "beam", length = 300 }`, `"chain"`} {
		weapon := `weapons.dart = { range = 0, aim = "facing", behaviour = ` + behaviour + ` }`
		if behaviour == `"pulse"` {
			weapon = `weapons.dart = { area = 200, range = 0, behaviour = "pulse" }`
		}
		for rule, want := range map[string]float32{
			"": 10, stopping: 0, `weapons.dart.walls = "stop"`: 0, stopping + "\n" + `weapons.dart.walls = "pass"`: 10,
		} {
			s := begin(t, weapon, rule)
			s.wall(64, -160, 16, 320, true)
			post := s.spawn("post", 150, 0)
			s.GiveWeapon(s.p.ID, id("dart"))
			s.run(60)
			same(t, behaviour+" with "+rule, s.lost(post), want)
		}
	}
}

func TestAWeaponThatWallsStopAimsAtWhatItCanSee(t *testing.T) {
	s := begin(t, `weapons.dart.walls = "stop"`)
	s.wall(32, -160, 16, 320, true)
	hidden, seen := s.spawn("post", 70, 0), s.spawn("post", -300, 0)
	s.GiveWeapon(s.p.ID, id("dart"))
	s.run(60)
	same(t, "health lost", [2]float32{s.lost(hidden), s.lost(seen)}, [2]float32{0, 10})
}

func TestWhatIsThrownComesBackFromAWall(t *testing.T) {
	s := begin(t, `weapons.dart = { walls = "stop", range = 0, aim = "facing", pierce = 9 }`,
		`weapons.dart.behaviour = { type = "projectile", recoil = 900 }`)
	s.wall(160, -160, 16, 320, true)
	before, behind := s.spawn("post", 60, 0), s.spawn("post", 195, 0)
	s.GiveWeapon(s.p.ID, id("dart"))
	s.run(90)
	same(t, "health lost", [2]float32{s.lost(before), s.lost(behind)}, [2]float32{20, 0})
}
