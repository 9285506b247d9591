package plugin_test

import (
	"bytes"
	"crypto/ed25519"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/disk"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/mods/signing"
	"duskward/internal/play"
	"duskward/internal/save"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// rig is a game with one mod, a key made for the test, and no waves.
type rig struct {
	testing.TB
	*play.Run
	mod, root string
	library   *launcher.Library
	key       ed25519.PrivateKey
}

func newRig(t testing.TB, mod string) *rig {
	r := &rig{TB: t, mod: mod, root: t.TempDir()}
	r.key = must(signing.CreateKey(disk.FS{}, t.TempDir()))
	r.library = launcher.Open(mods.Options{Root: r.root, UserDir: t.TempDir(), Mods: []string{mod}})
	r.write("Scripts/spawn.lua", "-- nothing comes")
	return r
}

func (r *rig) write(name, content string) {
	path := filepath.Join(r.root, "Mods", r.mod, name)
	must(0, os.MkdirAll(filepath.Dir(path), 0o755))
	must(0, os.WriteFile(path, []byte(content), 0o644))
}

// install writes a module, signs it, and trusts the key.
func (r *rig) install(wasm []byte) {
	r.write("Plugins/ai.wasm", string(wasm))
	must(r.library.SignPlugin(r.mod, r.key))
	r.trust(signing.Public(r.key))
}

func (r *rig) trust(key string) {
	must(0, r.library.Choose(func(s *save.Settings) { s.Trust(r.mod, key) }))
	r.reload()
}

func (r *rig) reload() {
	if r.library.Swap(r.library.Load()); r.Run != nil {
		r.Reload(r.library.Bundle())
	}
}

func (r *rig) options() play.Options {
	return play.OptionsFor(r.library, script.Options{})
}

// begin starts a run with enemies on a spiral, out of the player's reach.
func (r *rig) begin(enemy string, count int) {
	r.Run = must(play.Start(r.library.Bundle(), game.Setup{Seed: 1, Invincible: true}, r.options()))
	r.Cleanup(r.Close)
	for i := range count {
		r.World.Spawn(enemy, vec.Polar(float32(i)*2.4, 900+20*vec.Sqrt(float32(i))))
	}
}

func (r *rig) steps(n int) {
	for range n {
		r.Step([]game.Input{{}})
	}
}

// headings steps once, and returns where each enemy was steered.
func (r *rig) headings() (headings []vec.V) {
	r.steps(1)
	r.World.EachEnemy(func(_ *game.Body, _ *game.Health, mind *game.AIState, _ *data.Enemy) {
		headings = append(headings, mind.Steering)
	})
	return headings
}

// wantProblem wants the one problem that is about the module, or with "" none.
func (r *rig) wantProblem(part string) {
	r.Helper()
	var found []string
	for _, problem := range r.Problems() {
		if strings.HasSuffix(problem.File, "ai.wasm") {
			found = append(found, problem.String())
		}
	}
	if len(found) != min(len(part), 1) || !strings.Contains(strings.Join(found, ""), part) {
		r.Errorf("the problems are %q, want %q", found, part)
	}
}

// module is a plugin assembled byte by byte. Its ai_go has the given code, its batch lies at 0, and it has one global.
type module struct {
	code []byte
	// pages is its memory, if not the 17 that a batch needs.
	pages uint64
	// imports is "module name" of a function that takes four i32s and returns one. It is function 0, and ai_go is then 2.
	imports string
}

func (m module) bytes() []byte {
	sized := func(body ...byte) []byte { return append(binary.AppendUvarint(nil, uint64(len(body))), body...) }
	name := func(text string) []byte { return sized([]byte(text)...) }
	section := func(id byte, elements ...[]byte) []byte {
		return append([]byte{id}, sized(append([]byte{byte(len(elements))}, bytes.Join(elements, nil)...)...)...)
	}
	const i32 = 0x7f
	var imports [][]byte
	if from, function, found := strings.Cut(m.imports, " "); found {
		imports = append(imports, slices.Concat(name(from), name(function), []byte{0, 2}))
	}
	first := byte(len(imports))
	return slices.Concat([]byte("\x00asm\x01\x00\x00\x00"),
		section(1, []byte{0x60, 1, i32, 1, i32}, []byte{0x60, 1, i32, 0}, []byte{0x60, 4, i32, i32, i32, i32, 1, i32}),
		section(2, imports...),
		section(3, []byte{0}, []byte{1}),
		section(5, binary.AppendUvarint([]byte{0}, max(m.pages, 17))),
		section(6, []byte{i32, 1, 0x41, 0, 0x0b}),
		section(7, append(name("memory"), 2, 0), append(name("buffer"), 0, first), append(name("ai_go"), 0, first+1)),
		section(10, sized(0, 0x41, 0, 0x0b), sized(slices.Concat([]byte{0}, m.code, []byte{0x0b})...)))
}

// answer is code that stores the f64 which some code leaves as the first enemy's dx.
func answer(code ...byte) []byte {
	return slices.Concat([]byte{0x41, 0}, code, []byte{0x39, 3, 0xa8, 2})
}

func constant(n float64) []byte {
	return binary.LittleEndian.AppendUint64([]byte{0x44}, math.Float64bits(n))
}
