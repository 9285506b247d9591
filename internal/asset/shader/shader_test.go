package shader

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duskward"
	"duskward/internal/data/tree"
	"duskward/internal/runtime/kage"
)

// kage puts declarations on line 3 and a body on line 6.
func kageOf(declarations, body string) string {
	return "//kage:unit pixels\npackage main\n" + declarations +
		"\nfunc Fragment(dst vec4, src vec2, color vec4) vec4 {\nsum := 0.0\n" + body + "\nreturn vec4(sum)\n}\n"
}

// doubling declares functions that each call the one before twice.
func doubling(count int) string {
	text := "func f0() float { return 1 }"
	for i := range count {
		text += fmt.Sprintf("; func f%d() float { return f%d() + f%d() }", i+1, i, i)
	}
	return text
}

var refused = []struct {
	name, source string
	line         int
	says         string
}{
	{"syntax", kageOf("", "sum = = 1"), 6, "expected"},
	{"unclosed brace", kageOf("", "if true {"), 8, "expected"},
	{"unknown name", kageOf("", "sum = nope"), 6, "nope"},
	{"no entry point", "//kage:unit pixels\npackage main\n", 0, "Fragment"},
	{"recursion", kageOf("func f() float { return f() }", "sum = f()"), 3, "itself"},
	{"mutual recursion", kageOf("func f() float { return g() }; func g() float { return (f)() }", ""), 3, "itself"},
	{"bare loop", kageOf("", "for {}"), 6, "between constants"},
	{"standing counter", kageOf("", "for i := 0; i < 1; i += 0 { sum += 1 }"), 6, "never ends"},
	{"wrong way", kageOf("", "for i := 0; i < 4; i-- { sum += 1 }"), 6, "never ends"},
	{"missed end", kageOf("", "for i := 0; i != 5; i += 2 { sum += 1 }"), 6, "never ends"},
	{"step lost in rounding", kageOf("", "for x := 1e6; x < 1e6+0.1; x += 0.01 { sum += 1 }"), 6, "never ends"},
	{"step divided away", kageOf("", "for x := 0.0; x < 1; x += 1 / 2 { sum += 1 }"), 6, "never ends"},
	{"changed counter", kageOf("", "for i := 0; i < 4; i++ { i-- }"), 6, "counter"},
	{"shadowed bound", kageOf("const n = 2", "const n = 1 << 19; for i := 0; i < n; i++ { sum += 1 }"), 6, "turns"},
	{"huge range", kageOf("", "for range 100000 { sum += 1 }"), 6, "turns"},
	{"nested loops", kageOf("", "for range 500 { for range 500 { sum += 1 } }"), 6, "steps"},
	{"doubling calls", kageOf(doubling(40), "sum = f40()"), 3, "steps"},
	{"huge array", kageOf("", "var a [100000000]vec4; sum = a[0].x"), 6, "array"},
	{"keyed array", kageOf("", "a := [...]float{99999999: 1}; sum = a[0]"), 6, "keys"},
	{"many uniforms", kageOf("var M [200]mat4", ""), 3, "uniforms"},
	{"huge constant", kageOf("const n = 1 << 1000000000", ""), 3, "can hold"},
	{"deep nesting", kageOf("", "sum = "+strings.Repeat("-(", 300)+"sum"+strings.Repeat(")", 300)), 6, "nested"},
	{"open brackets", kageOf("", "sum = "+strings.Repeat("(", 20_000)), 6, "nested"},
	{"long sum", kageOf("", "sum = sum"+strings.Repeat("+1", 20_000)), 6, "nested"},
}

var accepted = []string{
	kageOf("const reach = 3", "for y := -reach; y <= reach; y++ { for x := -reach; x <= reach; x++ { sum += float(x*y) } }"),
	kageOf("var Weights [8]float", "for i := 0; i < len(Weights); i++ { sum += Weights[i] }; for _, w := range Weights { sum += w }"),
	kageOf("", "for x := 1.0; x > 0; x -= 0.125 { x := x; x *= 2; sum += x }"),
	kageOf(doubling(4), "sum = f4()"),
	kageOf("", strings.Repeat("sum = sum"+strings.Repeat(" + 2*abs(-sum)", 150)+"\n", 4)),
}

func TestHarmfulShadersAreRefusedWithTheirLine(t *testing.T) {
	for _, c := range refused {
		_, problem := Compile("Shaders/x.kage", c.source, kage.Try)
		if problem == nil || problem.File != "Shaders/x.kage" || problem.Line != c.line || !strings.Contains(problem.Message, c.says) {
			t.Errorf("%s: got %v, want line %d and %q", c.name, problem, c.line, c.says)
		}
	}
}

func shipped(t testing.TB) []string {
	names, _ := fs.Glob(duskward.Assets(), "Shaders/*.kage")
	var sources []string
	for _, name := range names {
		source, err := fs.ReadFile(duskward.Assets(), name)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, string(source))
	}
	return sources
}

func TestOrdinaryShadersAreAccepted(t *testing.T) {
	for _, source := range append(shipped(t), accepted...) {
		if _, problem := Compile("x.kage", source, kage.Try); problem != nil {
			t.Errorf("%v in\n%s", problem, source)
		}
	}
}

func TestUniformsTakeTheirDeclaredType(t *testing.T) {
	program, problem := Compile("x.kage",
		kageOf("var Power float; var Count int; var On bool; var TintColor vec3; var Spots [2]vec2", ""), kage.Try)
	if problem != nil {
		t.Fatal(problem)
	}
	two := &tree.Node{Kind: tree.Number, Number: 2}
	given := []*tree.Node{
		two, two, {Kind: tree.Bool, Bool: true}, {Kind: tree.String, Text: "#ff0000"},
		{Kind: tree.List, Items: []*tree.Node{two, two, two}},
	}
	want := []any{[]float32{2}, []int32{2}, []int32{1}, []float32{1, 0, 0}, []float32{2, 2, 2, 0}}
	uniforms := program.Uniforms
	for i, u := range uniforms {
		if diff := cmp.Diff(want[i], u.Value(Numbers(given[i]))); diff != "" {
			t.Errorf("%s: %s", u.Name, diff)
		}
	}
	if !uniforms[3].Is("tint_color") {
		t.Error("tint_color does not stand for TintColor")
	}
}

func FuzzCompile(f *testing.F) {
	for _, c := range refused {
		f.Add(c.source)
	}
	for body := range driversRefuse {
		f.Add(kageOf(helpers, body))
	}
	for _, source := range append(shipped(f), accepted...) {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		program, problem := Compile("x.kage", source, kage.Try)
		if (program == nil) == (problem == nil) || (problem != nil && problem.Line > strings.Count(source, "\n")+1) {
			t.Errorf("got %v and %v", program, problem)
		}
	})
}
