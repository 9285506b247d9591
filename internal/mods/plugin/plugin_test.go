package plugin_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/asset/wasm"
	"duskward/internal/disk"
	"duskward/internal/mods/plugin"
	"duskward/internal/mods/signing"
)

// walker is a run with one enemy, whose AI type m:go is the module's.
func walker(t *testing.T, m module) *rig {
	r := newRig(t, "m")
	r.write("Data/ai_types.toml", "['m:go']\nlabel = 'left out'\nfirst = 0.25\nsecond = 0.5")
	r.write("Data/enemies.toml", "['m:walker']\nextends = 'slime'\nai = { type = 'go', second = 0.75 }")
	r.install(m.bytes())
	r.begin("m:walker", 1)
	return r
}

func (r *rig) wantDX(want float32) {
	r.Helper()
	if got := r.headings()[0].X; got != want {
		r.Errorf("dx is %v, want %v; the problems are %v", got, want, r.Problems())
	}
}

var goRight = module{code: answer(constant(1)...)}

func TestParametersComeInTheOrderDeclared(t *testing.T) {
	r := walker(t, module{code: answer(0x41, 16, 0x2b, 3, 0)}) // the f64 at 16
	r.wantDX(0.75)
	r.wantProblem("")
}

func TestParametersThatDoNotFitAreNamed(t *testing.T) {
	r := walker(t, goRight)
	declaration := "['m:go']\nlabel = 'left out'\nsecond = 0.5\n"
	for i := range plugin.MaxParams {
		declaration += fmt.Sprintf("p%d = 1\n", i+2)
	}
	r.write("Data/ai_types.toml", declaration)
	r.reload()
	r.wantProblem(`gets none from "p32" on`)
}

func TestAPluginRunsOnlyWhileSignedAndTrusted(t *testing.T) {
	r := walker(t, goRight)
	r.wantDX(1)
	trusted := r.library.Bundle().Hash

	r.trust("")
	r.wantDX(0)
	r.wantProblem("you have not trusted it")
	if r.library.Bundle().Hash == trusted {
		t.Error("a recording could not tell that the plugin is off")
	}
	r.trust(signing.Public(must(signing.CreateKey(disk.FS{}, t.TempDir()))))
	r.wantDX(0)
	r.wantProblem("another key")
	r.trust(signing.Public(r.key))
	r.wantDX(1)

	left := module{code: answer(constant(-1)...)}.bytes()
	r.write("Plugins/ai.wasm", string(left))
	r.reload()
	r.wantDX(0)
	r.wantProblem("altered since it was signed")
	r.install(left)
	r.wantDX(-1)
	r.wantProblem("")

	must(0, os.Remove(filepath.Join(r.root, "Mods/m/Plugins/ai.sig")))
	r.reload()
	r.wantDX(0)
	r.wantProblem("it is not signed")
}

func TestNothingOutlastsACall(t *testing.T) {
	const toF64, add, f64Mul = 0xb7, 0x6a, 0xa2
	quarter := append(constant(0.25), f64Mul)
	place := []byte{0x41, 0x80, 0x90, 0xc0, 0} // past the batch
	load := append(slices.Clone(place), 0x28, 2, 0)
	for name, code := range map[string][]byte{
		"a global": slices.Concat([]byte{0x23, 0, 0x41, 1, add, 0x24, 0}, answer(append([]byte{0x23, 0, toF64}, quarter...)...)),
		"memory":   slices.Concat(place, load, []byte{0x41, 1, add, 0x36, 2, 0}, answer(slices.Concat(load, []byte{toF64}, quarter)...)),
		"growth":   answer(append([]byte{0x41, 1, 0x40, 0, 0x41, 16, 0x6b, toF64}, quarter...)...), // the pages before, less 16
	} {
		t.Run(name, func(t *testing.T) {
			r := walker(t, module{code: code})
			for range 3 {
				r.wantDX(0.25)
			}
		})
	}
}

func TestEveryNaNHasTheSameBits(t *testing.T) {
	const sqrt, add, div, least, demote, promote, div32 = 0x9f, 0xa0, 0xa3, 0xa4, 0xb6, 0xbb, 0x95
	const bits, bits32, same, same32, toF64 = 0xbd, 0xbc, 0x51, 0x46, 0xb7
	odd, zero32 := constant(math.Float64frombits(0xfff8_1234<<32)), []byte{0x43, 0, 0, 0, 0}
	isTheOne := slices.Concat([]byte{bits}, constant(math.Float64frombits(0x7ff8<<48)), []byte{bits, same, toF64})
	for name, code := range map[string][]byte{
		"0/0":       slices.Concat(constant(0), constant(0), []byte{div}, isTheOne),
		"in a row":  slices.Concat(constant(1), constant(-1), []byte{sqrt, add}, isTheOne),
		"a payload": slices.Concat(odd, constant(1), []byte{least}, isTheOne),
		"narrowed":  slices.Concat(odd, []byte{demote, promote}, isTheOne),
		"an f32":    slices.Concat(zero32, zero32, []byte{div32, bits32, 0x43, 0, 0, 0xc0, 0x7f, bits32, same32, toF64}),
	} {
		if got, err := plugin.FirstDX(module{code: answer(code...)}.bytes()); got != 1 {
			t.Errorf("%s has other bits: %v", name, err)
		}
	}
}

func TestWorkIsCountedAlikeEverywhere(t *testing.T) {
	count := answer(append([]byte{0x41, 0, 0x2b, 3, 0xa8, 2}, append(constant(1), 0xa0)...)...) // dx = dx + 1
	turns, err := plugin.FirstDX(module{code: slices.Concat([]byte{0x03, 0x40}, count, []byte{0x0c, 0, 0x0b})}.bytes())
	if want := float64(plugin.CallWork / 7); turns != want || err == nil {
		t.Errorf("the loop ended after %v turns with %v, want %v", turns, err, want)
	}
}

func TestAFaultIsADiagnostic(t *testing.T) {
	forever := func(code ...byte) []byte { return slices.Concat([]byte{0x03, 0x40}, code, []byte{0x0c, 0, 0x0b}) }
	callImport := []byte{0x41, 0, 0x41, 0, 0x41, 0, 0x41, 0, 0x10, 0, 0x1a}
	const overrun = "ai_go went over its limit of 1005000 instructions"
	for name, c := range map[string]struct {
		module
		want string
	}{
		"a trap":         {module{code: []byte{0x00}}, "unreachable"},
		"a wild address": {module{code: answer(0x41, 0x7f, 0x2b, 3, 0)}, "out of bounds"},
		"a loop":         {module{code: forever()}, overrun},
		"recursion":      {module{code: []byte{0x41, 0, 0x10, 1, 0x41, 0, 0x10, 1}}, overrun},
		"large fills":    {module{code: slices.Repeat([]byte{0x41, 0, 0x41, 0, 0x41, 0x80, 0x80, 0xc0, 0, 0xfc, 11, 0}, 10)}, overrun},
		"NaN":            {module{code: answer(constant(math.NaN())...)}, "it answered NaN"},
		"much memory":    {module{pages: wasm.MaxMemory>>16 + 1}, "limit of 32 MiB"},
		"the fuel":       {module{code: []byte{0x42, 1, 0x24, 1}}, "a global that it does not have"},
		"SIMD":           {module{code: []byte{0xfd, 12}}, "without SIMD"},
		"an import":      {module{imports: "env open"}, "gives a plugin no functions"},
		"an exit":        {module{imports: "wasi_snapshot_preview1 proc_exit", code: callImport}, "it exited"},
		"a chatterer":    {module{imports: "wasi_snapshot_preview1 fd_write", code: forever(callImport...)}, "calls to the system"},
	} {
		t.Run(name, func(t *testing.T) {
			r := walker(t, c.module)
			r.wantDX(0)
			r.wantDX(0)
			r.wantProblem(c.want)
			r.install(goRight.bytes())
			r.wantDX(1)
			r.wantProblem("")
		})
	}
}

func TestMemoryCannotGrowPastTheLimit(t *testing.T) {
	walker(t, module{code: answer(0x41, 0x80, 4, 0x40, 0, 0xb7)}).wantDX(-1) // what memory.grow says to 512 pages
}

func TestAnUndeclaredTypeIsNamed(t *testing.T) {
	r := newRig(t, "m")
	r.install(goRight.bytes())
	r.begin("", 0)
	r.wantProblem(`declare ["m:go"]`)
}

func TestADamagedModuleIsRefusedWithoutAPanic(t *testing.T) {
	whole := goRight.bytes()
	rapid.Check(t, func(t *rapid.T) {
		damaged := slices.Clone(whole[:rapid.IntRange(len(whole)/2, len(whole)).Draw(t, "length")])
		damaged[rapid.IntRange(0, len(damaged)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		if _, err := wasm.Compile(damaged); err != nil && strings.Contains(err.Error(), "\n") {
			t.Errorf("the message has several lines: %v", err)
		}
	})
}
