package scene

import (
	"fmt"
	"image"
	"maps"
	"math"
	"testing"

	"duskward"
	"duskward/internal/asset/shader"
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
	"duskward/internal/mods"
	"duskward/internal/runtime/gfx"
	"duskward/internal/runtime/kage"
)

// rig is a scene of the base game, with a horde that fills the view. Until the window opens,
// Ebitengine only notes what is drawn, so tests need no display.
type rig struct {
	*Scene
	live  *mods.Bundle
	world *game.World
}

func newRig(enemies int, sets ...string) *rig {
	bundle := mods.NewLoader(mods.Options{Builtin: duskward.Assets(), TryShader: kage.Try, Sets: sets}).Load()
	r := &rig{New(gfx.NewAtlas(), &gfx.Batch{}), bundle, game.New(bundle.Content, game.Setup{Seed: 1, Invincible: true})}
	r.world.Start()
	dice, kinds := rng.New(1, "horde"), []string{"base:slime", "base:bat", "base:skeleton"}
	for i := range enemies {
		at := vec.V{X: dice.Between(-0.45, 0.45) * data.ViewWidth, Y: dice.Between(-0.45, 0.45) * data.ViewHeight}
		r.world.Spawn(kinds[i%len(kinds)], at)
	}
	return r
}

func (r *rig) update(events []game.Event) { r.Update(r.world, r.live, events, true, func(string) {}) }

// massacre is what a frame brings when area weapons meet a horde.
func massacre(count int) []game.Event {
	var events []game.Event
	for i := range count {
		at := vec.Polar(float32(i), float32(i%300))
		events = append(events,
			game.Event{Kind: game.Damaged, Pos: at, Amount: 12}, game.Event{Kind: game.Died, Pos: at, Name: "base:slime"})
	}
	return events
}

func TestEffectsAndLightsStayBoundedInAHorde(t *testing.T) {
	r, events := newRig(2000, `enemies.slime.light={radius=50, color="#ffffff40"}`), massacre(5000)
	for range 60 {
		r.update(events)
	}
	r.Draw()
	e := &r.effects
	for name, pool := range map[string][2]int{
		"particles": {len(e.particles), r.feel.MaxParticles}, "numbers": {len(e.numbers), r.feel.Numbers.Max},
		"flourishes": {len(e.flourishes), maxFlourishes}, "lights": {len(r.glimmers), r.feel.MaxLights},
	} {
		if pool[0] == 0 || pool[0] > pool[1] {
			t.Errorf("there are %d %s, want from 1 to %d", pool[0], name, pool[1])
		}
	}
	if r.batch.Calls >= 30 {
		t.Errorf("a frame takes %d draw calls", r.batch.Calls)
	}
}

// repainted returns the bundle as a reload would after every shader and some pictures were saved.
func repainted(bundle *mods.Bundle, wider int) *mods.Bundle {
	next := *bundle
	next.Pictures, next.Shaders = maps.Clone(bundle.Pictures), map[string]*shader.Program{}
	for key, program := range bundle.Shaders {
		next.Shaders[key] = new(*program)
	}
	player := bundle.Content.Characters.Values[0].Sprite.Sheet
	for _, path := range []string{"Sprites/enemies/slime.png", "Sprites/ground/moor.png", player} {
		picture := *bundle.Pictures[data.PathKey(path)]
		picture.Image = image.NewRGBA(image.Rect(0, 0, 64+wider, 16))
		next.Pictures[data.PathKey(path)] = &picture
	}
	return &next
}

func TestReloadsLeaveNoTexturesOrShadersBehind(t *testing.T) {
	r := newRig(3, `stages.moor.map=""`)
	base, held := r.live, func() [2]int { return [2]int{r.atlas.Textures(), r.atlas.Shaders()} }
	r.update(nil)
	r.Draw()
	before := held()
	for reload := range 1000 {
		r.live = repainted(base, reload%100)
		r.update(nil)
		r.Draw()
	}
	if after := held(); after != before || before[1] == 0 {
		t.Errorf("textures and shaders went from %v to %v", before, after)
	}
}

func TestSignalsFollowTheRun(t *testing.T) {
	r := newRig(0, "feel.signals.ease_seconds=0")
	r.update(nil)
	if r.signals != (signals{}) {
		t.Errorf("at dusk: %+v", r.signals)
	}
	r.world.Players[0].Health.Current = 0
	r.world.SetHour(r.live.Content.Daynight.EndHour)
	r.world.Outcome = game.Running
	r.update(nil)
	if r.signals != (signals{dawn: 1, danger: 1}) {
		t.Errorf("near death at dawn: %+v", r.signals)
	}
}

func TestUniformsOfTheWrongShapeStillDraw(t *testing.T) {
	r := newRig(0, `feel.passes.grade.uniforms={saturation=[1, 2, 3], contrast="soft", shadows={a=1}, boss=true, unheard_of=1}`)
	r.update(nil)
	r.Draw()
}

func TestParticlesNumbersAndPropsAreBoundedTogether(t *testing.T) {
	sets := []string{
		"feel.max_particles=40000", "feel.max_lights=5000", "feel.numbers.max=2000",
		"effects.flood.particles={count=1000, size=64, seconds=60}", `enemies.slime.death_effect="flood"`,
	}
	for i := range 100 {
		sets = append(sets, fmt.Sprintf(`stages.moor.props.p%d={sprite="Sprites/props/rock.png", per_screen=200, light={radius=2000}}`, i))
	}
	r := newRig(0, sets...)
	if len(r.live.Diagnostics) > 0 {
		t.Fatal(r.live.Diagnostics[0])
	}
	r.update(massacre(20_000))
	e := &r.effects
	if e.newParticles != r.feel.MaxParticles || e.newNumbers > r.feel.Numbers.Max {
		t.Errorf("one frame made %d particles and %d numbers", e.newParticles, e.newNumbers)
	}
	r.Draw()
	if r.actors.scenery == 0 || r.actors.scenery > 6*propsPerSquare {
		t.Errorf("%d props are in view", r.actors.scenery)
	}
}

func TestABatchLeavesOutWhatIsPastItsAllowance(t *testing.T) {
	r := newRig(0)
	for side, calls := range map[float32]int{1: 128, 1e6: 1, float32(math.NaN()): 1} {
		r.batch.Begin(r.canvas, gfx.Paint)
		r.batch.Calls = 0
		for range 300_000 {
			r.fill(0, 0, side, side, white)
		}
		r.batch.Flush()
		if r.batch.Calls != calls {
			t.Errorf("300,000 squares of %v take %d draw calls, want %d", side, r.batch.Calls, calls)
		}
	}
}

func TestShowingARunNeverChangesIt(t *testing.T) {
	shown, unseen := newRig(300), newRig(300)
	for tick := range 240 {
		inputs := []game.Input{{Buttons: game.ButtonDash}}
		shown.world.Step(inputs)
		unseen.world.Step(inputs)
		shown.update(shown.world.Events)
		shown.Draw()
		if shown.world.Checksum() != unseen.world.Checksum() {
			t.Fatalf("the worlds differ after %d ticks", tick+1)
		}
	}
	if shown.batch.Calls == 0 {
		t.Error("nothing was drawn")
	}
}
