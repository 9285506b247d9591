package plugin_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"duskward/internal/asset/wasm"
	"duskward/internal/game/vec"
	"duskward/internal/mods/plugin"
	"duskward/internal/play"
)

const (
	example = "gnat_swarm"
	gnat    = example + ":gnat"
)

// gnats is the shipped example, with its plugin built as its source says.
func gnats(t testing.TB) *rig {
	r := newRig(t, example)
	dir := filepath.Join(r.root, "Mods", example)
	must(0, os.CopyFS(dir, os.DirFS(filepath.Join("../../../Mods", example))))
	build := exec.Command("go", "build", "-buildmode=c-shared", "-trimpath", "-ldflags=-s", "-o", "Plugins/ai.wasm", "source/whirl.go")
	build.Dir, build.Env = dir, append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	r.install(must(os.ReadFile(filepath.Join(dir, "Plugins/ai.wasm"))))
	return r
}

func TestTheExampleInGo(t *testing.T) {
	r := gnats(t)
	key := r.library.Bundle().Mods[0].PluginKey
	thirdTick := func() []vec.V {
		r.begin(gnat, 200)
		r.steps(2)
		return r.headings()
	}

	r.trust("")
	inLua := thirdTick()
	r.write("Scripts/whirl.lua", "-- only the plugin is left")
	r.trust(key)
	for i, heading := range thirdTick() {
		if heading.Sub(inLua[i]).Len2() > 1e-8 || heading.Len2() < 0.5 {
			t.Fatalf("gnat %d goes %v, and in Lua %v; the problems are %v", i, heading, inLua[i], r.Problems())
		}
	}

	resumed := must(play.Resume(r.library.Bundle(), must(r.Suspend(1)), 1, r.options()))
	r.steps(30)
	unbroken := r.Hash()
	r.Run = resumed
	if r.steps(30); r.Hash() != unbroken {
		t.Error("a resumed run went differently")
	}

	r.begin(gnat, plugin.MaxRows+100)
	for i, heading := range r.headings() {
		if heading.Len2() < 0.5 {
			t.Fatalf("gnat %d of more than a batch goes %v", i, heading)
		}
	}
	if problems := r.Problems(); len(problems) > 0 {
		t.Error(problems)
	}
}

// BenchmarkTick times whole ticks. The built-in AI shows what all but the steering costs.
func BenchmarkTick(b *testing.B) {
	r := gnats(b)
	key := r.library.Bundle().Mods[0].PluginKey
	r.write("Data/enemies/plain.toml", "['gnat_swarm:plain']\nextends = 'gnat'\nai = { type = 'circle' }")
	for _, c := range []struct {
		ai, key, enemy string
		count          int
	}{
		{"lua", "", gnat, 2000}, {"plugin", key, gnat, 2000}, {"built-in", key, example + ":plain", 2000},
		{"lua", "", gnat, 20_000}, {"plugin", key, gnat, 20_000}, {"built-in", key, example + ":plain", 20_000},
	} {
		b.Run(fmt.Sprint(c.count, "/", c.ai), func(b *testing.B) {
			r.trust(c.key)
			r.begin(c.enemy, c.count)
			r.steps(5)
			fastest := time.Hour // which a busy machine disturbs least
			for b.Loop() {
				start := time.Now()
				r.steps(1)
				fastest = min(fastest, time.Since(start))
			}
			b.ReportMetric(fastest.Seconds()*1000, "fastest-ms")
			for _, problem := range r.Scripts.Problems() {
				b.Log(problem)
			}
		})
	}
}

func BenchmarkCompile(b *testing.B) {
	module := must(os.ReadFile(filepath.Join(gnats(b).root, "Mods", example, "Plugins/ai.wasm")))
	for b.Loop() {
		must(wasm.Compile(module))
	}
}
