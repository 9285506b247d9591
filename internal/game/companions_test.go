package game_test

import (
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
)

func TestRecruitingTakesWhoIsThereWhileThereIsRoom(t *testing.T) {
	s := begin(t, `player.max_companions = 1`)
	friend := s.spawn("friend", 30, 0)
	same(t, "who came", s.Recruit(s.p, id("friend")), friend)
	same(t, "into a full party", s.Recruit(s.p, id("other")), 0)
	s.Dismiss(id("friend"))
	s.run(60, right)
	same(t, "where they were left", s.pos(friend), at(30, 0))
	s.Remove(s.Recruit(s.p, id("other")))
	s.run(1)
	same(t, "companions once theirs is removed", len(s.Companions), 0)
}

func TestCompanionsWalkBehindAndFanOutToFight(t *testing.T) {
	s := begin(t)
	a, b := s.Recruit(s.p, id("friend")), s.Recruit(s.p, id("other"))
	s.run(120, right)
	s.run(30)
	for _, c := range []game.ID{a, b} {
		near(t, "behind by", s.p.Pos.X-s.pos(c).X, 55, 11)
	}
	same(t, "side by side", s.pos(a).Y*s.pos(b).Y < 0, true)

	east, west := s.spawn("post", s.p.Pos.X+180, 0), s.spawn("post", s.p.Pos.X-180, 0)
	s.run(120)
	near(t, "one from the east foe", s.pos(a).Sub(s.pos(east)).Len(), 40, 11)
	near(t, "the other from the west", s.pos(b).Sub(s.pos(west)).Len(), 40, 11)
}

func TestACompanionsWeaponGrowsWithTheirPlayer(t *testing.T) {
	s := begin(t, `player.might = 2
		companions.friend = { weapons = ["blast"], level_every = 5 }
		weapons.blast = { range = 90, cooldown = 1, levels = [{ damage = 5 }, { damage = 100 }] }`)
	s.Recruit(s.p, id("friend"))
	s.p.Level = 5
	post := s.spawn("post", 60, 0)
	s.run(60)
	same(t, "damage", s.lost(post), 30)
}

func TestAbilitiesWaitForTheirMomentAndTheirOwnCooldown(t *testing.T) {
	s := begin(t, `abilities.mend = { cooldown = 1, actions = [{ type = "heal", amount = 10 }] }
		abilities.loot = { cooldown = 2, actions = [{ type = "gain_gold" }] }
		companions.friend.abilities = [{ id = "mend", on = "player", below_health = 0.5 }, { id = "loot", min_enemies = 2 }]`)
	s.Recruit(s.p, id("friend"))
	s.spawn("post", 100, 0)
	s.run(60)
	same(t, "uses without need", s.seen[game.AbilityUsed], 0)
	s.SetHealth(s.p.ID, 10)
	s.spawn("post", 100, 50)
	s.run(180)
	same(t, "health", s.p.Health.Current, 40)
	same(t, "gold", s.Gold, 2)
}

func TestRemarksFitTheMomentAndKeepTheirDistance(t *testing.T) {
	s := begin(t, `companions.friend = { remark_every = 1, low_health = 0.5, remarks = [
		{ on = "join", text = "Hello." }, { on = "low_health", text = "Ouch." }, { on = "hour", when = { from_hour = 23 }, text = "Late." },
	] }`)
	said := func(after string, want int) {
		t.Helper()
		s.run(31)
		same(t, "remarks after "+after, s.seen[game.Remarked], want)
	}
	s.Recruit(s.p, id("friend"))
	said("joining", 1)
	s.SetHour(23)
	said("an hour too soon after", 1)
	s.SetHour(20)
	s.hurt(s.p.ID, 10)
	said("an early hour and a scratch", 1)
	s.hurt(s.p.ID, 50)
	said("a wound", 2)

	s.Recruit(s.p, id("other"))
	s.Dismiss(id("other"))
	s.Companions[0].Silent = 0
	said("another came and went", 2)
}

// follow lets a companion come to a player who stands still, and reports whether they jumped.
func (s *scene) follow(companion game.ID, ticks int) (jumped bool) {
	s.t.Helper()
	for range ticks {
		before := s.pos(companion)
		s.run(1)
		now := s.pos(companion)
		jumped = jumped || !now.Within(before, 30)
		if !s.CanStand(now, 5) {
			s.t.Fatalf("the companion is in a wall at %v", now)
		}
		if now.Within(s.p.Pos, 150) && s.InSight(now, s.p.Pos) {
			return jumped
		}
	}
	s.t.Fatalf("the companion is stuck at %v, with the player at %v", s.pos(companion), s.p.Pos)
	return jumped
}

func TestACompanionWalksRoundAWallEvenToASlimmerPlayerAgainstIt(t *testing.T) {
	s := begin(t, walled, `npcs.friend.collider = { width = 14, height = 14 }`)
	s.run(60, right)
	s.run(1, left)
	s.spawn("friend", 200, 0)
	same(t, "jumped", s.follow(s.Recruit(s.p, id("friend")), 400), false)
}

func TestACompanionLeftFarBehindStepsOutOfTheDark(t *testing.T) {
	s := begin(t, `companions.friend.lost_at = 500`)
	s.spawn("friend", 600, 0)
	same(t, "jumped", s.follow(s.Recruit(s.p, id("friend")), 1), true)
}

func TestCompanionsFindTheirWayOnTheShippedMaps(t *testing.T) {
	content, dice := shipped(), rng.New(1, "walks")
	for stage, def := range content.Stages.All() {
		s := beginWith(t, content, game.Setup{Stage: stage, Invincible: true})
		if def.Map != "" && s.Map() == nil {
			t.Fatalf("%s has not got its map", stage)
		}
		low, high := s.Bounds()
		const walks = 60
		jumps := 0
		for i := range walks {
			who := content.Companions.Keys[i%len(content.Companions.Keys)]
			companion := s.Recruit(s.p, who)
			s.Move(s.p.ID, at(dice.Between(low.X, high.X), dice.Between(low.Y, high.Y)))
			s.Move(companion, s.p.Pos)
			s.Move(s.p.ID, s.p.Pos.Add(vec.Polar(dice.Between(0, vec.Turn), 400)))
			if s.follow(companion, 900) {
				jumps++
			}
			s.Dismiss(who)
			for s.Choosing() != nil {
				s.order(game.Choose, "", 0)
			}
		}
		if jumps > walks/5 {
			t.Errorf("on %s they gave up %d walks of %d", stage, jumps, walks)
		}
	}
}

func TestACompanionChangesTheirPlayersStatsWhileAlong(t *testing.T) {
	s := begin(t, "companions.friend.modifiers.might = { percent = -25 }")
	s.Recruit(s.p, id("friend"))
	same(t, "along", s.p.Stats.Might, 0.75)
	same(t, "resumed", s.resumed(s.Content()).p.Stats.Might, 0.75)
	s.Dismiss(id("friend"))
	same(t, "dismissed", s.p.Stats.Might, 1)
}
