package game_test

import (
	"testing"

	"duskward/internal/game"
)

func TestLivingSlimesTripleTheirSpeed(t *testing.T) {
	s := begin(t)
	slime := s.spawn("slime", 1000, 0)
	s.run(60)
	s.reload(`enemies.slime.speed = { mul = 3 }`)
	s.run(60)
	near(t, "place", s.pos(slime).X, 1000-60-180, 0.1)
}

func TestHealthKeepsItsProportionThroughAReload(t *testing.T) {
	const easy = "progression.difficulty = \"easy\"\ndifficulty.easy = {}"
	s := begin(t, easy)
	slime := s.spawn("slime", 1000, 0)
	s.hurt(slime, 5)
	s.hurt(s.p.ID, 25)
	s.reload(easy, `enemies.slime.health = 40
		difficulty.easy.enemy_health = 0.5
		player.max_health = 200
		stages.field.people = [{ id = "post", position = [500, 0] }]`)
	same(t, "the slime", s.entity(slime).Health, game.Health{Current: 10, Max: 20})
	same(t, "the player", s.p.Health, game.Health{Current: 150, Max: 200})
	same(t, "one that the reload placed", s.entity(slime+1).Health.Max, 500)
}

func TestWhatLostItsDefinitionLivesOn(t *testing.T) {
	s := begin(t, `characters.hero.weapons = ["dart"]
		weapons.dart.range = 100`)
	slime, friend := s.spawn("slime", 700, 0), s.Recruit(s.p, id("friend"))
	s.GiveUpgrade(s.p, id("boots"))
	s.reload(`enemies.slime._remove = true
		weapons.dart._remove = true
		upgrades.boots._remove = true
		companions.friend._remove = true
		npcs.friend._remove = true`)
	same(t, "a new one", s.Spawn(id("slime"), at(0, 0)), 0)
	s.run(180, right)
	near(t, "the player", s.p.Pos.X, 540, 0.1)
	same(t, "the slime is alive", s.alive(slime), false)
	same(t, "kills", s.Kills, 1)
	near(t, "the companion", s.pos(friend).X, 540, 150)
}

func TestAShortenedCooldownTakesOverForEveryone(t *testing.T) {
	const slow = `characters.hero.weapons = ["blast"]
		enemies.post.weapons = ["blast"]
		abilities.loot = { cooldown = 100, actions = [{ type = "gain_gold" }] }
		companions.friend.abilities = ["loot"]`
	s := begin(t, slow)
	s.Recruit(s.p, id("friend"))
	post := s.spawn("post", 50, 0)
	s.run(1)
	s.reload(slow, `weapons.blast.cooldown = 1
		abilities.loot.cooldown = 1`)
	s.run(61)
	same(t, "the player's hits", s.lost(post), 20)
	same(t, "the enemy's", s.lost(s.p.ID), 10)
	same(t, "the companion's uses", s.Gold, 2)
}

func TestANewMapOrSizeBuriesNobody(t *testing.T) {
	for _, patch := range []string{`stages.field.map = "Maps/slab.tmx"`, `stages.field.size = [100, 100]`} {
		s := begin(t)
		s.Move(s.p.ID, at(150, 0))
		buried := []game.ID{s.p.ID, s.spawn("slime", 20, 0), s.spawn("bone", 300, 0), s.spawn("friend", 300, 0)}
		s.reload(patch)
		for _, entity := range buried {
			same(t, patch+" leaves "+s.entity(entity).Type+" free", s.CanStand(s.pos(entity), 0.5), true)
		}
	}
}

func TestAReloadPlacesOnlyWhatIsNew(t *testing.T) {
	s := begin(t, `stages.field.people = [{ id = "urn", position = [90, 0] }, { id = "friend" }]`)
	s.GiveWeapon(s.p.ID, id("blast"))
	s.run(2)
	s.reload(`stages.field.people = [{ id = "urn", position = [90, 0] }, { id = "post", position = [500, 0] }]`)
	same(t, "urns, people and enemies",
		[3]int{s.Count(game.ClassBreakable), s.Count(game.ClassNPC), s.Count(game.ClassEnemy)}, [3]int{0, 0, 1})
}

func TestAReloadReachesAnOpenTalk(t *testing.T) {
	s := begin(t, sage)
	s.StartTalk(s.p, id("sage"), "thanks")
	s.reload(sage, `dialogue.sage.nodes.thanks.text = "Ta."`)
	_, line, _ := s.Line()
	same(t, "text", line.Text, "Ta.")
	s.reload()
	same(t, "waiting once it is gone", s.Waiting(), false)
}

func TestACardThatIsGoneIsDrawnAnew(t *testing.T) {
	s := begin(t, deck)
	s.levelUp()
	s.reload(deck, `weapons.dart._remove = true`)
	same(t, "its place", s.card("dart"), -1)
	same(t, "cards", len(s.p.Cards), 2)
}

func TestAPhaseThatIsGoneDoesNothing(t *testing.T) {
	s := begin(t, `enemies.boss = { health = 100, phases = [{ below = 0.9, becomes = "post", actions = [{ type = "gain_gold" }] }] }`)
	boss := s.spawn("boss", 500, 0)
	s.reload(`enemies.post._remove = true`)
	s.hurt(boss, 20)
	s.run(1)
	same(t, "gold", s.Gold, 0)
}

func TestUnplayableContentIsIgnored(t *testing.T) {
	s := begin(t)
	before := s.Content()
	s.reload(`characters.hero._remove = true`)
	same(t, "content", s.Content(), before)
}
