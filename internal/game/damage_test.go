package game_test

import (
	"testing"

	"duskward/internal/game"
)

func TestTouchHurtsByTheStrongestAndThenPauses(t *testing.T) {
	s := begin(t, `enemies.brute = { extends = "slime", damage = 25 }`)
	s.spawn("slime", 5, 0)
	s.spawn("brute", -5, 0)
	s.run(30)
	same(t, "in the first half second", s.lost(s.p.ID), 25)
	s.run(1)
	same(t, "after it", s.lost(s.p.ID), 50)
}

func TestArmorStopsAtMinDamage(t *testing.T) {
	for hit, want := range map[float32]float32{10: 6, 3: 1, 0.5: 0.5} {
		s := begin(t, `player.armor = 4`)
		s.hurt(s.p.ID, hit)
		same(t, "health lost", s.lost(s.p.ID), want)
	}
}

func TestGuardBlocksHitsButNotStatuses(t *testing.T) {
	s := begin(t, `enemies.post.guard = 2`)
	post := s.spawn("post", 100, 0)
	s.ApplyStatus(post, 0, id("burn"), "", 0.5)
	s.run(60)
	for range 3 {
		s.hurt(post, 10)
	}
	same(t, "health lost", s.lost(post), 13)
}

func TestStatusesStackPulseSlowAndEnd(t *testing.T) {
	s := begin(t)
	post, slime := s.spawn("post", 100, 0), s.spawn("slime", 0, 500)
	for range 5 {
		s.ApplyStatus(post, s.p.ID, id("burn"), "", 0)
	}
	s.ApplyStatus(slime, 0, id("chill"), "", 0)
	s.run(180)
	same(t, "four pulses of two stacks", s.lost(post), 24)
	near(t, "one second at half speed, and two at full", s.pos(slime).Y, 350, 0.1)
	same(t, "statuses left", len(s.StatusEffects), 0)
}

func TestKnockbackIsLessenedBySteadiness(t *testing.T) {
	s := begin(t, `enemies.post.steadiness = 0.75`)
	post := s.spawn("post", 100, 0)
	s.Throw(post, at(80, 0))
	s.run(30)
	near(t, "place", s.pos(post).X, 120, 0.2)
}

func TestEachPhaseComesOnceAndKeepsHealth(t *testing.T) {
	s := begin(t, `[enemies]
		post.phases = [
			{ below = 0.6, becomes = "second", actions = [{ type = "gain_gold" }] },
			{ below = 0.3, becomes = "third", actions = [{ type = "gain_gold", amount = 10 }] },
		]
		second = { extends = "post", health = 5 }
		third = { extends = "post", counts_as = "post" }`)
	boss := s.spawn("post", 100, 0)
	for _, want := range []string{"post", "second", "second", "third"} {
		s.hurt(boss, 210)
		s.run(1)
		same(t, "form", s.entity(boss).Type, id(want))
	}
	same(t, "health lost", s.lost(boss), 840)
	s.hurt(boss, 10)
	s.run(1)
	s.hurt(boss, 1000)
	s.run(1)
	same(t, "what the phases did", s.Gold, 11)
	same(t, "counted", s.Tally["kills"][id("post")], 1)
}

func TestOverkillIsOneDeath(t *testing.T) {
	s := begin(t, `enemies.slime = { loot_table = { ref = "bones" }, on_death = [{ type = "gain_gold" }] }
		loot.bones.drops = [{ item = "bone" }, { item = "salve", chance = 0 }]`)
	slime := s.spawn("slime", 500, 0)
	s.hurt(slime, 50)
	s.hurt(slime, 50)
	s.run(1)
	same(t, "kills", s.Kills, 1)
	same(t, "gold", s.Gold, 1)
	same(t, "a gem and a bone", s.Count(game.ClassPickup), 2)
}

func TestAnEnemyShrugsOffWhatItIsImmuneTo(t *testing.T) {
	s := begin(t, `enemies.slime.immune = ["chill"]`)
	slime := s.spawn("slime", 0, 500)
	same(t, "chilled", s.ApplyStatus(slime, 0, id("chill"), "", 0), false)
	same(t, "burning", s.ApplyStatus(slime, 0, id("burn"), "", 0), true)
}
