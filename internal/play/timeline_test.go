package play

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play/bot"
	"duskward/internal/save"
)

// stage is a session as the window has it, in which a bot stands in for the person.
type stage struct {
	*Session
	tb       testing.TB
	root     string
	library  *launcher.Library
	said     []string
	reported []string
}

func (s *stage) Notify(label string, values map[string]any) { s.tb.Error(label, values) }
func (*stage) Earned(string)                                {}

func newStage(tb testing.TB, files map[string]string, sets ...string) *stage {
	s := &stage{tb: tb, root: tb.TempDir()}
	for name, content := range files {
		writeTo(tb, s.root, name, content)
	}
	s.library, _ = openFolder(s.root, sets...)
	s.begin(Launch{Setup: game.Setup{Seed: 1, Invincible: true}})
	return s
}

func (s *stage) scripts() script.Options {
	return script.Options{
		Log:    func(_, text string) { s.said = append(s.said, text) },
		Report: func(d diag.Diagnostic) { s.reported = append(s.reported, d.Message) },
	}
}

func (s *stage) begin(launch Launch) {
	keeper := bot.New(bot.Usual)
	people := func(w *game.World, _ Control) []game.Input { return bot.Inputs(keeper, w, nil) }
	s.Session = orFail(OpenSlot(s.library, s).Play(s.library.Bundle(), launch, people, s.scripts()))
}

func (s *stage) playTo(tick int) {
	for s.World.Tick < tick && s.Advance(Control{}) {
	}
}

func (s *stage) goTo(tick int) {
	for s.GoTo(tick); s.Seeking(); {
		s.Advance(Control{Held: true})
	}
}

func (s *stage) save(name, content string) {
	writeTo(s.tb, s.root, name, content)
	s.library.Swap(s.library.Load())
	s.Reload(s.library.Bundle())
}

func (s *stage) lap() {
	for laps := s.Loop().Laps; s.Loop().Laps == laps; {
		s.Advance(Control{})
	}
}

// wantItReplays checks the recording as it would be a day later: from its file, by a new launch.
func (s *stage) wantItReplays() {
	s.tb.Helper()
	path := filepath.Join(s.tb.TempDir(), "night.replay")
	orFail(0, save.RecordingFormat.Write(path, s.Recording()))
	recording := orFail(save.RecordingFormat.Read(path))
	library := launcher.Open(mods.Options{Root: s.root, Mods: recording.Mods, Sets: recording.Sets})
	replay := orFail(NewReplay(library.Bundle(), recording, OptionsFor(library, script.Options{})))
	if err := replay.Finish(); err != nil || len(replay.Differences) > 0 || replay.Hash() != s.Hash() {
		s.tb.Errorf("%v; %v; it ends at tick %d of %d", err, replay.Differences, replay.World.Tick, s.World.Tick)
	}
	if strings.Contains(string(dataOf(path)), s.root) {
		s.tb.Error("the recording says where the files lie")
	}
}

func TestGoingBackToAnyTickEndsOnTheSameHash(t *testing.T) {
	root := orFail(filepath.Abs("../.."))
	defer flag.Set("rapid.checks", flag.Lookup("rapid.checks").Value.String()) //nolint:errcheck // it has just been read
	orFail(0, flag.Set("rapid.checks", "2"))
	library := launcher.Open(mods.Options{Root: root, UserDir: t.TempDir(), NoMods: true})
	sets := []string{"daynight.seconds_per_hour=1.2", "progression.xp_first=1"}
	examples := [][]string{nil}
	for _, entry := range orFail(os.ReadDir(filepath.Join(root, "Mods"))) {
		if entry.IsDir() {
			examples = append(examples, []string{entry.Name()})
		}
	}
	for _, on := range examples {
		t.Run(fmt.Sprint(on), func(t *testing.T) {
			variant := mods.Variant{Mods: on, Sets: sets}
			variant.Mode = library.LoadVariant(variant).Rules.ImpliedMode(on)
			bundle := library.LoadVariant(variant)
			if active := activeMods(bundle); len(on) > 0 && !slices.Contains(active, on[0]) {
				t.Fatalf("only %v are on", active)
			}
			library.Swap(bundle)
			s := &stage{tb: t, library: library}
			rapid.Check(t, func(t *rapid.T) {
				setup := game.Setup{Seed: rapid.Uint64().Draw(t, "seed"), Characters: make([]string, rapid.IntRange(1, 2).Draw(t, "players"))}
				if bundle.Mode == "" {
					setup.Stage = rapid.SampledFrom(bundle.Rules.Stages.Keys).Draw(t, "stage")
				}
				s.begin(Launch{Setup: setup, Practice: true})
				defer s.Close()
				for work := 0; s.World.Tick < 480 && work < 100_000 && s.Advance(Control{}); { // a horde gets fewer ticks
					work += s.World.Count(game.ClassEnemy)
				}
				end, want := s.World.Tick, s.Hash()
				for _, tick := range rapid.SliceOfN(rapid.IntRange(0, end), 2, 2).Draw(t, "ticks") {
					s.goTo(tick)
					for s.redo() { // every step, and no later checkpoint
					}
					if s.Hash() != want {
						t.Fatalf("from tick %d it ends otherwise, at %d of %d", tick, s.World.Tick, end)
					}
				}
			})
		})
	}
}

const counting = `
	local ticks = 0
	game.on("onTick", function() ticks = ticks + 1 if ticks %% 50 == 0 then print("tick " .. ticks) game.setGold(game.gold() + %d) end end)
	game.on("onSave", function() print("saved") end)
	game.on("onLoad", function() print("loaded") end)`

const modScript = "Mods/count/Scripts/main.lua"

func countingMod(gold int) string { return fmt.Sprintf(counting, gold) }

func TestGoingBackSaysNothingTwiceAndKeepsTheFutureUntilItIsPlayedOver(t *testing.T) {
	s := newStage(t, map[string]string{modScript: countingMod(1)})
	s.playTo(100)
	s.save(modScript, countingMod(2))
	s.Eval(script.Scope{Mod: "count"}, `local was = ticks game.on("onTick", function() ticks = ticks + was - was end)`)
	s.Eval(script.Scope{}, `game.on("onTick", function() game.setGold(game.gold() + 1) end)`)
	s.Spawn("base:slime")
	s.playTo(200)
	want, said := s.Hash(), fmt.Sprint(s.said)
	for _, tick := range []int{20, 170, 99, 101, 0} {
		if s.goTo(tick); s.World.Tick != tick || !s.InPast() {
			t.Fatalf("at %d, not %d", s.World.Tick, tick)
		}
		for s.redo() {
		}
		if s.Hash() != want || fmt.Sprint(s.said) != said || len(s.reported) > 0 {
			t.Fatalf("from %d: %v, %v", tick, s.said, s.reported)
		}
	}
	s.wantItReplays()

	s.goTo(40)
	s.playTo(100)
	if _, last := s.Span(); last != 100 || s.World.Gold != 2 || s.InPast() { // its count began again under the new rules
		t.Errorf("the timeline ends at %d, with %v gold", last, s.World.Gold)
	}
	s.wantItReplays()
}

func TestAScriptThatAnEarlierVersionStandsInForGoesBackToo(t *testing.T) {
	s := newStage(t, map[string]string{modScript: countingMod(1)})
	s.save(modScript, `error("no")`)
	s.playTo(120)
	want := s.Hash()
	s.goTo(70)
	for s.redo() {
	}
	if s.Hash() != want || s.World.Gold != 2 || len(s.Scripts.Problems()) != 1 {
		t.Errorf("%v gold; %v", s.World.Gold, s.Scripts.Problems())
	}
}

func TestARecordingCarriesEveryKindOfChange(t *testing.T) {
	const player = "Assets/Data/player.toml"
	s := newStage(t, map[string]string{modScript: countingMod(1), player: "move_speed = 150", "Mods/count/Data/a.toml": ""})
	for _, change := range []func(){
		func() { s.save(player, "\ufeffmove_speed = 90\r\n") },
		func() { s.save(modScript, countingMod(1)+"\n") },
		func() { s.save("Mods/count/Scripts/new.lua", "game.setGold(game.gold() + 7)") },
		func() { s.library.Edit([]string{"player.move_speed=300"}); s.save("Mods/count/notes.txt", "") },
		func() {
			orFail(0, os.Remove(filepath.Join(s.root, "Mods/count/Scripts/new.lua")))
			s.save(modScript, countingMod(3))
		},
		func() { orFail(0, s.library.Enable("count", false)); s.save(player, "move_speed = = broken") },
	} {
		s.playTo(s.World.Tick + 60)
		change()
	}
	s.playTo(s.World.Tick + 60)
	s.wantItReplays()
	orFail(0, os.RemoveAll(filepath.Join(s.root, "Assets")))
	s.wantItReplays()
}

func TestARecordingEndsWhereItWouldCarryTooMuch(t *testing.T) {
	s := newStage(t, nil)
	s.playTo(40)
	s.recorder.Files = mods.Texts{"base:data/big.toml": new(strings.Repeat("#", maxTexts))}
	s.save("Assets/Data/player.toml", "move_speed = 90")
	s.playTo(80)
	want := s.Hash()
	s.goTo(10)
	s.goTo(80)
	if recording := s.Recording(); ticksIn(recording.Inputs) != 40 || recording.Cut == "" || s.Hash() != want {
		t.Errorf("%d ticks are recorded; cut: %q", ticksIn(recording.Inputs), recording.Cut)
	}
}

func TestALoopIsTheSameUntilTheRulesChange(t *testing.T) {
	s := newStage(t, map[string]string{modScript: countingMod(1)}, "progression.xp_first=1")
	s.playTo(700)
	want, picks := s.Hash(), len(s.World.Picks)
	s.BeginLoop(200, 700)
	s.said = nil
	for range 2 {
		if s.lap(); s.Hash() != want || s.Loop().Now.Kills != s.Loop().Was.Kills || picks == 0 {
			t.Fatalf("%+v, was %+v, with %d picks", s.Loop().Now, s.Loop().Was, picks)
		}
	}
	if len(s.said) != 10 {
		t.Errorf("only the first lap is to be logged: %v", s.said)
	}

	s.Advance(Control{})
	s.save("Mods/count/Scripts/harmless.lua", `game.filter("damage", function() return false end)`)
	if s.Advance(Control{}); s.World.Tick != 201 {
		t.Errorf("the first frame after a save is at tick %d", s.World.Tick)
	}
	if s.lap(); s.Loop().Now != (Score{}) || s.Loop().Was.Kills == 0 || s.Loop().Was.Dealt == 0 || s.World.Tick != 700 {
		t.Errorf("%+v, was %+v, at %d: %v", s.Loop().Now, s.Loop().Was, s.World.Tick, s.reported)
	}
	for i := range mostRules + 2 {
		s.save(modScript, countingMod(i))
		s.Advance(Control{})
	}
	if s.goTo(700); s.World.Tick != 700 {
		t.Errorf("out of the loop, its inputs lead only to %d", s.World.Tick)
	}
	s.goTo(250)
	s.playTo(300)
	if first, _ := s.Span(); first != 0 {
		t.Errorf("the laps have cost the timeline its start: %d", first)
	}
	s.wantItReplays()
}

func TestChoicesGoByIDWheneverTheyCome(t *testing.T) {
	const dealer = `
		game.filter("cards", function(offer) offer.cards = { %s } end)
		game.on("onTick", function() ticks = (ticks or 0) + 1 if ticks == %d then game.giveXP(game.players()[1], 1) end end)`
	const boots, lens = `{ upgrade = "boots" }`, `{ upgrade = "lens" }`
	deal := func(tick int, cards string) string { return fmt.Sprintf(dealer, cards, tick) }
	s := newStage(t, map[string]string{modScript: deal(30, lens+", "+boots)}, "progression.xp_first=1")
	s.playTo(30)
	s.Step([]game.Input{{Hold: true, Order: game.Order{Verb: game.Choose, Index: 1}}})
	s.playTo(60)
	s.BeginLoop(0, 60)
	for _, c := range []struct{ name, script, want string }{
		{"in another order", deal(30, boots+", "+lens), "[base:boots]"},
		{"earlier", deal(10, boots+", "+lens), "[base:boots]"},
		{"later", deal(50, boots+", "+lens), "[base:boots]"},
		{"without that card", deal(30, lens), "[base:lens]"},
		{"not at all", "", "[]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s.save(modScript, c.script)
			s.lap()
			var picked []string
			for _, pick := range s.World.Picks {
				picked = append(picked, pick.ID)
			}
			if fmt.Sprint(picked) != c.want || s.World.Tick != 60 || len(s.reported) > 0 {
				t.Errorf("took %v by tick %d: %v", picked, s.World.Tick, s.reported)
			}
		})
	}
}

func TestAMendedHookRunsAgainFromBeforeItsError(t *testing.T) {
	const failing = `game.on("onTick", function() if game.seconds() > 1 then game.setGold(game.gold() + %s) end end)`
	s := newStage(t, map[string]string{modScript: fmt.Sprintf(failing, "nil + 1")})
	s.playTo(120)
	failure := s.Failure()
	if failure == nil || failure.Tick != 61 || failure.Mended {
		t.Fatalf("%+v; %v", failure, s.reported)
	}
	s.goTo(failure.Tick - 1)
	if len(s.Scripts.Problems()) > 0 {
		t.Errorf("before the error: %v", s.Scripts.Problems())
	}
	if s.save(modScript, fmt.Sprintf(failing, "1")); !s.Failure().Mended {
		t.Error("it is not offered again")
	}
	if s.playTo(120); s.World.Gold != 60 || s.Failure() != nil {
		t.Errorf("%v gold; %+v", s.World.Gold, s.Failure())
	}
}

func TestGoingBackAfterADefeatBanksNothingTwice(t *testing.T) {
	const rich = `game.on("onTick", function() game.setGold(game.gold() + 1) if game.seconds() >= 2 then game.endRun("defeat") end end)`
	s := newStage(t, map[string]string{modScript: rich}, "progression.earns_after=0")
	s.begin(Launch{Setup: game.Setup{Seed: 1}})
	s.playTo(200)
	s.slot.Wait()
	profile := string(orFail(os.ReadFile(s.slot.profileFile(1).Path)))
	hash := s.Hash()

	flashback := s.Flashback(60)
	for flashback.Seeking() || flashback.InPast() {
		flashback.Advance(Control{})
	}
	if flashback.Close(); flashback.Hash() != hash || s.Hash() != hash || s.ID() == "" || !s.Over() {
		t.Error("the flashback is not the night's end, or has changed it")
	}
	s.goTo(30)
	s.playTo(200)
	s.End()
	if after := string(orFail(os.ReadFile(s.slot.profileFile(1).Path))); after != profile || s.slot.Suspended != nil {
		t.Errorf("the profile has changed to %s", after)
	}
}

func TestAReplayIsScrubbedAcrossItsReloads(t *testing.T) {
	s := newStage(t, map[string]string{modScript: countingMod(1)})
	s.playTo(100)
	s.save(modScript, countingMod(2))
	s.playTo(200)
	want := s.Hash()
	s.Session, _, _ = s.slot.Watch(s.library.Bundle(), s.Recording(), nil, s.scripts())
	for _, tick := range []int{150, 20, 180, 60} {
		if s.goTo(tick); s.World.Tick != tick {
			t.Fatalf("at %d, not %d", s.World.Tick, tick)
		}
	}
	s.playTo(300)
	if over, difference := s.Verdict(); !over || difference != nil || s.Hash() != want {
		t.Errorf("over: %v; %v", over, difference)
	}

	s.goTo(120)
	s.save(modScript, countingMod(100))
	s.BeginLoop(120, 180)
	s.lap()
	s.EndLoop()
	if s.playTo(300); s.World.Tick != 200 || s.World.Gold != 102 {
		t.Errorf("under new rules it ends at %d with %v gold", s.World.Tick, s.World.Gold)
	}
}

func TestADetourChangesTheModsOnlyFromItsTime(t *testing.T) {
	s := newStage(t, map[string]string{modScript: countingMod(1)})
	s.playTo(200)
	options := OptionsFor(s.library, script.Options{})
	options.Detour = &Detour{Seconds: 2, Mods: []string{}}
	replay := orFail(NewReplay(s.library.Bundle(), s.Recording(), options))
	if err := replay.Finish(); err != nil || replay.World.Gold != 2 || s.World.Gold != 4 || replay.World.Tick != 200 {
		t.Errorf("%v; %v gold at tick %d", err, replay.World.Gold, replay.World.Tick)
	}
}

func TestARecordingThatMakesNoSenseIsPlayedAsFarAsItCan(t *testing.T) {
	library, options := openFolder(t.TempDir())
	odd := mods.Texts{"": nil, "base:": nil, "base:../../x.lua": new("error()"), "base:scripts/a.lua": new("= ="), "gone:data/a.toml": nil}
	recording := &save.Recording{Files: odd, Checks: []uint32{0}, Inputs: []save.Stretch{
		{}, {Steps: -4}, {Spawn: "nothing"}, {Console: &save.Console{Mod: "gone", Line: "("}}, {Steps: 1 << 40, Chosen: []string{"a", "b"}},
	}}
	recording.Inputs = slices.Insert(recording.Inputs, 0,
		save.Stretch{Steps: 3}, save.Stretch{Reload: &save.Reload{Mods: []string{"gone"}, Settings: []string{"="}, Files: odd, Data: true}})
	replay := orFail(NewReplay(library.Bundle(), recording, options))
	if err := replay.Finish(); err != nil || replay.World.Tick != 3 || len(replay.Differences) == 0 {
		t.Errorf("%v, at tick %d: %v", err, replay.World.Tick, replay.Differences)
	}
}

func TestTheTimelineKeepsToItsLimits(t *testing.T) {
	s := newStage(t, nil)
	for i := range 3 * mostRules {
		s.playTo(s.World.Tick + 20)
		s.save("Assets/Scripts/extra.lua", fmt.Sprint("game.setGold(game.gold() + ", i, ")"))
	}
	want, end := s.Hash(), s.World.Tick
	first, _ := s.Span()
	for s.goTo(0); s.redo(); {
	}
	if len(s.timeline.rules) > mostRules || first == 0 || s.Hash() != want {
		t.Errorf("%d versions of the rules, from tick %d to %d", len(s.timeline.rules), first, end)
	}

	var line timeline
	for tick := 0; tick < mostTicks; tick += checkpointGap * 20 {
		large := &checkpoint{tick: tick, world: &game.Checkpoint{Bytes: 2 << 20}, scripts: &script.Checkpoint{}}
		line.checkpoints = append(line.checkpoints, large)
		line.thin(tick)
	}
	all := line.checkpoints
	if latest := all[len(all)-1].tick - all[len(all)-2].tick; line.size() > checkpointMemory || all[0].tick != 0 || latest >= all[1].tick {
		t.Errorf("%d bytes; the first gap is %d and the last %d", line.size(), all[1].tick, latest)
	}
}

// BenchmarkCheckpoint gives what taking and restoring one costs, late in a night's first third and in a tide.
func BenchmarkCheckpoint(b *testing.B) {
	s := newStage(b, nil)
	s.playTo(150 * game.TicksPerSecond)
	for _, enemies := range []int{0, 10_000} {
		for i := s.World.Count(game.ClassEnemy); i < enemies; i++ {
			s.World.Spawn("base:slime", s.World.Players[0].Pos.Add(vec.Polar(float32(i), 400+float32(i)/10)))
		}
		s.playTo(s.World.Tick + 1)
		c := s.checkpoint()
		for _, part := range []struct {
			name string
			do   func()
		}{
			{"world", func() { s.World.Checkpoint() }},
			{"scripts", func() { s.Scripts.Checkpoint() }},
			{"restore", func() { orFail(0, s.restore(c)) }},
			{"json", func() { orFail(s.snapshot()) }},
		} {
			b.Run(fmt.Sprint(s.World.Count(game.ClassEnemy), "-enemies/", part.name), func(b *testing.B) {
				for b.Loop() {
					part.do()
				}
				b.ReportMetric(float64(c.world.Bytes)/1024, "world-KiB")
				b.ReportMetric(float64(c.scripts.Bytes)/1024, "Lua-KiB")
			})
		}
	}
}
