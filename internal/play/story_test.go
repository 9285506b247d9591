package play_test

import (
	"fmt"
	"slices"
	"testing"
	"unicode/utf8"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/play/progress"
	"duskward/internal/save"
)

// saga is one profile's way through the story.
type saga struct {
	*testing.T
	*game.World
	content *data.Content
	profile save.Profile
	nights  int
	// heard holds the lines shown, as "dialogue node".
	heard map[string]bool
}

func storyContent(t *testing.T, sets ...string) *data.Content {
	sets = append(sets, "progression.earns_after=0") // its nights take no time
	return launcher.Open(mods.Options{Root: t.TempDir(), UserDir: t.TempDir(), Sets: sets}).Bundle().Content
}

// night plays a run on a stage, and banks it.
func (s *saga) night(stage string, happen func()) {
	s.nights++
	s.World = game.New(s.content, game.Setup{Stage: stage, Progress: progress.Of(&s.profile, s.content)})
	s.Start()
	happen()
	s.End(game.Defeat, "")
	progress.Bank(&s.profile, s.content, progress.ReportOf(fmt.Sprint(s.nights), s.World))
}

// people lists the dialogues of those on the stage who can be spoken to.
func (s *saga) people() (dialogues []string) {
	s.EachNPC(func(body *game.Body, person *game.NPCState, def *data.NPC) {
		if def.Dialogue != "" && s.Approachable(body, person, def) {
			dialogues = append(dialogues, def.Dialogue)
		}
	})
	return dialogues
}

// talk holds a talk to its end, with pick choosing among the answers.
func (s *saga) talk(dialogue string, pick func([]*data.Choice) int) (presses int) {
	s.Helper()
	if !slices.Contains(s.people(), dialogue) {
		s.Fatalf("%s is not on %s", dialogue, s.Stage().ID)
	}
	for s.StartTalk(s.Players[0], dialogue, ""); s.Talk != nil; presses++ {
		_, line, choices := s.Line()
		at, index := dialogue+" "+s.Talk.Node, 0
		if len(choices) > 5 || (len(choices) == 0 && len(line.Choices) > 0) || presses > 500 {
			s.Fatalf("%s offers %d answers after %d presses", at, len(choices), presses)
		}
		if s.heard[at] = true; len(choices) > 0 {
			index = pick(choices)
		}
		if offered, first := s.RelicsOnOffer(); len(offered) > 0 && s.nights%2 == 0 {
			index = first
		}
		s.Step([]game.Input{{Order: game.Order{Verb: game.Choose, Index: index}}})
	}
	return presses
}

// preferring picks the first of these answers that is on offer, or else the last on offer.
func preferring(ids ...string) func([]*data.Choice) int {
	return func(choices []*data.Choice) int {
		for _, id := range ids {
			if i := slices.IndexFunc(choices, func(c *data.Choice) bool { return c.ID == id }); i >= 0 {
				return i
			}
		}
		return len(choices) - 1
	}
}

func TestTheStoryEndsEitherWayAfterSeveralNights(t *testing.T) {
	content := storyContent(t)
	for answer, flag := range map[string]string{"open": "lantern_opened", "keep": "lantern_kept"} {
		s := &saga{T: t, content: content, heard: map[string]bool{}}
		visit := func(stage string, people ...string) {
			s.night(stage, func() {
				for _, person := range slices.Repeat(people, 2) {
					s.talk(person, preferring("ask"))
				}
			})
		}
		visit("base:moor", "base:leere", "base:brannoch", "base:pim")
		visit("base:abbey", "base:ives")
		if s.profile.Flags["met_all"] || s.profile.Flags["told_brannoch"] {
			t.Fatalf("too much is known after two nights: %v", s.profile.Flags)
		}
		visit("base:pass", "base:corvane", "base:brannoch")
		if !s.profile.Flags["met_all"] {
			t.Fatal("all four have been met, and met_all is not set")
		}
		visit("base:abbey", "base:ives", "base:pim")
		visit("base:pass", "base:corvane", "base:leere")
		s.night("base:moor", func() {
			s.SetHour(3)
			s.talk("base:leere", preferring(answer))
		})
		if s.Outcome != game.Victory || s.EndMessage == "" || !s.profile.Flags["story_ending"] || !s.profile.Flags[flag] {
			t.Errorf("%s ended in %s %q, with the flags %v", answer, s.Outcome, s.EndMessage, s.profile.Flags)
		}
		s.night("base:moor", func() {
			s.SetHour(3)
			if s.talk("base:leere", preferring(answer)); s.Outcome != game.Running {
				t.Error("the story ended twice")
			}
		})
	}
}

func TestCompanionsComeAtOnePressAndMakeRoomInAFullParty(t *testing.T) {
	s := &saga{T: t, content: storyContent(t), heard: map[string]bool{}}
	for range 2 {
		s.night("base:pass", func() {
			for _, who := range []string{"base:brannoch", "base:corvane"} {
				if presses := s.talk(who, preferring("come")); presses != 1 || s.Companion(who) == nil {
					t.Errorf("%s took %d presses, and came: %v", who, presses, s.Companion(who) != nil)
				}
			}
			s.Spawn("base:pim", s.Players[0].Pos)
			s.talk("base:pim", preferring("come", "brannoch"))
			if s.Companion("base:pim") == nil || s.Companion("base:brannoch") != nil || s.Companion("base:corvane") == nil {
				t.Error("Pim did not take Brannoch's place")
			}
		})
	}
}

// wander plays nights at random, until a few after the story's end.
func (s *saga) wander(dice *rng.Source) {
	for after := 0; after < 3 && s.nights < 60; {
		s.night(s.content.Stages.Keys[dice.Index(len(s.content.Stages.Keys))], func() {
			s.Gold = 1000
			for _, hour := range []int{18, 18, 18, 23, 0, 3} {
				s.SetHour(hour)
				for _, person := range s.people() {
					if s.Outcome == game.Running && dice.Chance(0.4) {
						s.talk(person, func(choices []*data.Choice) int { return dice.Index(len(choices)) })
					}
				}
			}
		})
		if s.profile.Flags["story_ending"] {
			after++
		}
	}
}

func TestEveryLineIsHeardBySomePlayer(t *testing.T) {
	// With room for one companion, a party is soon full.
	content, heard, dice := storyContent(t, "player.max_companions=1"), map[string]bool{}, rng.New(1, "story")
	var unheard []string
	for id, dialogue := range content.Dialogue.All() {
		led := map[string]bool{dialogue.Start: true}
		for _, line := range dialogue.Nodes.All() {
			led[line.Next] = true
			if line.Offer != nil {
				led[line.Offer.Next], led[line.Offer.Otherwise] = true, true
			}
			for _, branch := range line.Branches {
				led[branch.Next] = true
			}
			for _, choice := range line.Choices {
				led[choice.Next] = true
			}
		}
		for name, line := range dialogue.Nodes.All() {
			letters := utf8.RuneCountInString(string(line.Text))
			if !led[name] || letters > 200 {
				t.Errorf("%s %s has %d letters; something leads to it: %v", id, name, letters, led[name])
			}
			if letters > 0 {
				unheard = append(unheard, id+" "+name)
			}
		}
	}
	for profiles := 0; len(unheard) > 0; profiles++ {
		if profiles == 100 {
			t.Fatalf("nobody heard %q", unheard)
		}
		(&saga{T: t, content: content, heard: heard}).wander(&dice)
		unheard = slices.DeleteFunc(unheard, func(line string) bool { return heard[line] })
	}
}
