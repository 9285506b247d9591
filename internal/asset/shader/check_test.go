package shader

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"duskward/internal/runtime/kage"
)

const helpers = "var U vec2; func one() float { return 1 }; func two() (float, float) { return 1, 2 }; func none() {}"

// Kage accepts each of these bodies.
var driversRefuse = map[string]string{
	"var a [129]vec4; a[1] = dst; sum = a[0].x": "over 512 numbers",
	"break": "not in a loop",
	"for range 2 { sum++ }; if sum > 0 { continue }": "not in a loop",
	"v := dst; v.yxy = vec3(1); sum = v.x":           "twice",
	"v := dst; v.rr += 1; sum = v.x":                 "twice",
	"on := sum > 1; on = -on; if on { sum = 1 }":     "- does not work on bool",
	"sum = !sum":                                 "! does not work on float",
	"var a [2]float; a = -a; sum = a[0]":         "array of float",
	"on := sum > 1; if on + on { sum = 1 }":      "+ works on numbers",
	"on := sum > 1; on *= on; if on { sum = 1 }": "* works on numbers",
	"var a [2]float; a += a; sum = a[0]":         "+ works on numbers",
	"vec2(sum).y = 1":                            "only a variable",
	"sum * 2 = 1":                                "only a variable",
	"one()++":                                    "only a variable",
	"const k = 1.0; k = 3":                       "k cannot be changed",
	"true = false":                               "true cannot be changed",
	"U.x += 1":                                   "U cannot be changed",
	"U++":                                        "U cannot be changed",
	"U.x, sum = two()":                           "U cannot be changed",
	"sum = dst[sum]":                             "must be an int",
	"sum = dst[1.0]":                             "must be an int",
	"for x := 0.0; x < 2; x++ { sum += dst[x] }": "must be an int",
	"sum = [2]float{src}[0]":                     "cannot hold vec2",
	"var f float = sin; sum = f":                 "not a value",
	"var n int = 2.0; sum = float(n)":            "decimal point",
	"n := 1 << 40; sum = float(n)":               "32 bits",
	"sum = float(int(sum) * 5000000000)":         "32 bits",
	"sum = float(int(sum) % 0)":                  "by zero",
	"if sum > 0 { return }":                      "number of values",
	"return none()":                              "number of values",
	"sum = __texelAt(__t9, src).x":               "__t9",
	"for i := 2; i < 1; i += 0 { sum++ }":        "never ends",
	"var a, b, c, d, e [256]mat4; sum = (a[0] + b[0] + c[0] + d[0] + e[0])[0].x": "arrays together",
}

func wantRefused(t *testing.T, source string, line int, says string) {
	t.Helper()
	if problem := tryKage("x.kage", source, kage.Try); problem != nil {
		t.Errorf("Kage itself refuses it: %v in\n%s", problem, source)
	}
	_, problem := Compile("x.kage", source, kage.Try)
	if problem == nil || problem.Line != line || !strings.Contains(problem.Message, says) {
		t.Errorf("got %v, want line %d and %q in\n%s", problem, line, says, source)
	}
}

func TestWhatOnlyADriverWouldRefuseIsRefusedWithItsLine(t *testing.T) {
	for body, says := range driversRefuse {
		wantRefused(t, kageOf(helpers, body), 6, says)
	}
	wantRefused(t, kageOf("func f(x float) float { if x > 0 { return 1 } }", "sum = f(sum)"), 3, "without returning")
	wantRefused(t, kageOf("func f() { return 1 }", "f()"), 3, "number of values")
	wantRefused(t, kageOf("func f() { break }", "for range 2 { f() }"), 3, "not in a loop")
	wantRefused(t, kageOf("var __mine float", "sum = __mine"), 3, "Ebitengine's own")
	wantRefused(t, "//kage:unit pixels\npackage main\nfunc Fragment() float { return 1 }\n", 3, "one vec4")
}

func TestWhatEveryDriverTakesIsAccepted(t *testing.T) {
	for _, source := range []string{
		kageOf(helpers, "src.x += 1; v := dst; v.zx, sum = U, one(); v[int(sum)]++; _, sum = two(); none(); sum += -v.x"),
		kageOf("const n int = 2", "a := [...]float{1, sum, 3}; for i, x := range a { sum += a[(i+n*1.0)%len(a)] * x; if x > 0 { break } }"),
		kageOf("", "m := -mat2(1); p := ivec2(src) >> 1; sum = (m * src)[p.x&1] + m[abs(p.y)%2][min(p.x, 1)] + sum*5000000000/0.5"),
		kageOf("func f(x float) float { if x > 0 { return 1 } else if x < 0 { return 2 } else { return 3 } }", "sum = f(sum)"),
		kageOf("func f() (x float) { x = 1; return }; func unused() { break }", "if !(sum > 0) { discard() }; sum = f()"),
		kageOf("", "var a [128]vec4; table := [256]vec4{dst}; a[0] = dst; a[int(sum)] = table[int(sum)]; sum = a[1].x"),
		kageOf("", "at, size := imageSrcRegionOnTexture(); sum = imageSrc0At(at + size).a + imageDstSize().y"),
	} {
		if _, problem := Compile("x.kage", source, kage.Try); problem != nil {
			t.Errorf("%v in\n%s", problem, source)
		}
	}
}

func TestWorkThatKageAddsIsCounted(t *testing.T) {
	doubled := "func f0() int { return 0 }"
	for i := range 30 {
		doubled += fmt.Sprintf("; func f%d() int { var v ivec2; v[f%d()]++; return v.y }", i+1, i)
	}
	wantRefused(t, kageOf(doubled, "sum = float(f30())"), 3, "steps")
	wantRefused(t, kageOf("", "var a, b [256]float; for range 1000 { a = b }; sum = a[0]"), 6, "steps")
}

func TestADriversRefusalHoldsUntilTheShaderChanges(t *testing.T) {
	source := kageOf("", "sum = 0.5")
	t.Cleanup(func() { Refused = nil })
	for driver, reason := range map[string]string{
		"opengl: program error: error: linking\nsource: x\nfragment shader error: 0:60(5): error: too hard\n": "error: too hard",
		"opengl: program error: \nsource: x\nfragment shader error: ERROR: 0:7: too hard\n":                   "ERROR: 0:7: too hard",
		"directx: D3DCompile for PSMain failed, original source: a\nb, S@0x1(9,2-7): error X3511: too hard\n": "error X3511: too hard",
		"metal: device.MakeLibrary failed: program_source:12:3: error: too hard\n, source: x":                 "error: too hard",
		"out of registers\nsource: x": "out of registers",
	} {
		Refused = []Refusal{*NewRefusal(&Program{Source: source}, errors.New(driver))}
		_, problem := Compile("x.kage", source, kage.Try)
		if problem == nil || problem.File != "x.kage" || !strings.HasSuffix(problem.Message, "("+reason+")") {
			t.Errorf("got %v, want %q", problem, reason)
		}
	}
	if _, problem := Compile("x.kage", source+"\n", kage.Try); problem != nil {
		t.Error(problem)
	}
}
