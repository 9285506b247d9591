package parse_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
)

var samples = map[string]string{
	"a.toml": "# note\n[bat]\nname = \"Bär\"\nspeed = 1_000\ndrops = [{ min = 0.5 }]\n",
	"a.yaml": "# note\nbat:\n  name: Bär\n  speed: 1000\n  drops:\n    - min: .5\n",
	"a.json": "// note\n{\"bat\": {\n\"name\": \"Bär\",\n\"speed\": 1e3, \"drops\": [{\"min\": 0.5},],}}\n",
}

func TestEveryFormatAndEncodingGivesOneTree(t *testing.T) {
	for name, text := range samples {
		little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, saved := range []string{
			text, "\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), strings.TrimSpace(text), little, big,
		} {
			root, problem := parse.File(name, []byte(saved))
			if problem != nil {
				t.Fatalf("%q: %v", saved, problem)
			}
			if root.JSON() != `{"bat":{"name":"Bär","speed":1000,"drops":[{"min":0.5}]}}` || root.Get("bat").Get("speed").Pos.Line != 4 {
				t.Errorf("%q gives %s, with speed at %s", saved, root.JSON(), root.Get("bat").Get("speed").Pos)
			}
		}
	}
}

func TestFilesThatAreRead(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"a.toml", "", "{}"},
		{"a.yaml", "# only this\n", "{}"},
		{"a.json", " \n", "{}"},
		{"a.json", "// only this", "{}"},
		{"a.toml", "[[a]]\nx = 1\n[[a]]\n[a.b]\nx = 0x10", `{"a":[{"x":1},{"b":{"x":16}}]}`},
		{"A.YML", "---\na: 010\n...\n", `{"a":10}`},
		{"a.yaml", "a: &a {x: 1, y: 1}\nb: {<<: *a, y: 2}", `{"a":{"x":1,"y":1},"b":{"y":2,"x":1}}`},
		{"a.yaml", "a: [!!int 42, !!int '7', !!float 1, !!str 42, !!bool yes, !!null '', !!seq []]", `{"a":[42,7,1,"42",true,null,[]]}`},
		{"a.yaml", "a: &unused 100\nb: &c {x: &d y}", `{"a":100,"b":{"x":"y"}}`},
		{
			"a.yaml", ".a: &a {x: 1}\n.more: {b: &b {x: 2, y: 2}}\nc: {<<: [*a, *b]}\nd: {<<: *b, <<: *a}",
			`{"c":{"x":1,"y":2},"d":{"x":2,"y":2}}`,
		},
		{"a.yaml", ".a: &a {max_hp: 1}\nb: {maxHp: 2, <<: *a}", `{"b":{"maxHp":2}}`},
		{"a.yaml", ".a: &a {k: 1, K: 2}\nb: {<<: *a}", `{"b":{"k":1,"K":2}}`},
		{"a.yaml", "&k a: &v b\nc: {*k : *v, *v : *k, '<<': 1}", `{"a":"b","c":{"a":"b","b":"a","<<":1}}`},
		{"a.yaml", "a: 100\u00a0\nb: [x,\u00a0true]\nc: \u2009x", `{"a":100,"b":["x",true],"c":"x"}`},
		{"a.yaml", "a: Note:\u00a0Quoi\u202f?\nb: \u3000x", "{\"a\":\"Note:\u00a0Quoi\u202f?\",\"b\":\"\u3000x\"}"},
	} {
		if root, problem := parse.File(test.name, []byte(test.text)); root.JSON() != test.want {
			t.Errorf("%q gives %s (%v), want %s", test.text, root.JSON(), problem, test.want)
		}
	}
}

func TestRefusalsNameTheLineAndTheCause(t *testing.T) {
	for _, test := range []struct{ ending, secondLine, cause string }{
		{"toml", "name = “Bat”", "curly quotes"},
		{"toml", "speed = 1,5", "decimal comma"},
		{"toml", "name = Bat", "text needs quotes"},
		{"toml", "[my_mod:wolf]", "needs quotes"},
		{"toml", `sheet = "Sprites\slime.png"`, "backslash"},
		{"toml", "a = 2", "written twice"},
		{"toml", "name = \"B\xe4r\"", "save it again with the encoding UTF-8"},
		{"yaml", "text: Listen: run", "holds a colon"},
		{"yaml", "\ttext: x", "indented with a tab"},
		{"yaml", "text: *sigh* no", "put it in quotes"},
		{"yaml", "text: !hi there", "put the text in quotes"},
		{"yaml", "text: !!wow there", "!!wow cannot be used"},
		{"yaml", "b: !!bool maybe", "true or false"},
		{"yaml", "b: {<<: *bsae}", "no &bsae above it"},
		{"yaml", "b: {<<: 3}", "must name a table"},
		{"yaml", "a: 2", "written twice"},
		{"json", `"name": “Bat”}`, "curly quotes"},
		{"json", `"speed": NaN}`, "not a number"},
		{"toml", "```toml", "code fence"},
		{"yaml", "```yaml", "code fence"},
		{"yaml", "b:\u00a0x\nc: 1", "non-breaking space"},
		{"json", `speed: 1}`, "quotes round names"},
		{"json", `"a": 2}`, "written twice"},
	} {
		text := map[string]string{"toml": "a = 1", "yaml": "a: 1", "json": `{"a": 1,`}[test.ending] + "\n" + test.secondLine + "\n"
		for _, mark := range []string{"", "\ufeff"} {
			_, problem := parse.File("a."+test.ending, []byte(mark+text))
			if problem == nil || problem.Line != 2 || !strings.Contains(problem.Message, test.cause) {
				t.Errorf("%q gives %v, want line 2 and %q", mark+text, problem, test.cause)
			}
		}
	}
}

func TestAnOddSpaceIsNamed(t *testing.T) {
	// Each has its "~" on the second line.
	for ending, texts := range map[string][]string{
		"yaml": {
			"hello:\n  text:~Hi", "hello:\n  text:~Hi\n  next: b", "hello:\n~~text: Hi", "a: 1\nb~: 2", "a:\n  -~x", "a:\n  -~id: x",
			"a:\n  - text:~Hi", "a: 1\nb: {text:~Hi}", "a: 1\nb:~\n  c: 1", "a: 1\nb: ~'x'",
			"a: 1\nb: 'x'~", "a: 1\nb: [1]~", "a: 1\n~\nb: 1",
		},
		"toml": {"\n~a = 1", "\na~= 1", "\na =~1", "\na = 1~", "\n'a:b' = {c = 'x',~d = 1}", "\n['a:b']~", "\na = 'x'~# note", "\n~"},
		"json": {"{\n~\"a\": 1}", "{\n\"a\":~1}", "{\n\"a\": \"it's/\",~\"b\": 1}", "{\n\"a\": 1}~", "{\n\"a\": 1~}"},
	} {
		for _, text := range texts {
			for _, space := range "\u00a0\u202f\u2009\u200b\u3000" {
				typed := strings.ReplaceAll(text, "~", string(space))
				root, problem := parse.File("a."+ending, []byte(typed))
				if problem == nil || problem.Line != 2 || !strings.Contains(problem.Message, fmt.Sprintf("space (%U)", space)) {
					t.Errorf("%s %q gives %s, %v", ending, typed, root.JSON(), problem)
				}
			}
		}
	}
}

func TestLimits(t *testing.T) {
	deep := strings.Repeat("[", 100_000)
	bomb := "a0: &a0 [x, x]\n"
	for i := range 25 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	wide := "a: &a\n"
	for i := range 500 {
		wide += fmt.Sprintf("  k%d: 1\n", i)
	}
	list := func(n int) string { return "[" + strings.Repeat("1,", n) + "1]" }
	for _, test := range []struct{ name, text, limit string }{
		{"a.toml", strings.Repeat("#", parse.MaxSize+1), "8 MiB"},
		{"a.toml", "a = " + deep, "64 levels"},
		{"a.toml", strings.Repeat("a.", 100_000) + "a = 1", "64 levels"},
		{"a.toml", "a = " + strings.Repeat("{a = ", 9000), "64 levels"},
		{"a.toml", `a = ["\"", '\', """"]"""", # ]` + "\n" + deep[:9000], "64 levels"},
		{"a.json", deep, "64 levels"},
		{"a.yaml", deep, "64 levels"},
		{"a.yaml", "a: &a [*a]", "64 levels"},
		{"a.yaml", bomb, "500000 values"},
		{"a.yaml", "a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 20) + "]", "16 MiB of text"},
		{"a.yaml", "a: &a " + deep[:40] + strings.Repeat("]", 40) + "\nb: " + deep[:40] + "*a" + strings.Repeat("]", 40), "64 levels"},
		{"a.yaml", wide + "b: [" + strings.Repeat("{<<: *a},", 500) + "]", "16 copied names"},
		{"a.toml", "a = " + list(parse.MaxValues), "500000 values"},
		{"a.json", list(parse.MaxValues), "500000 values"},
		{"a.yaml", list(4_000_000), "500000 values"},
	} {
		if _, problem := parse.File(test.name, []byte(test.text)); problem == nil || !strings.Contains(problem.Message, test.limit) {
			t.Errorf("%s, %.20q gives %v, want the limit of %s", test.name, test.text, problem, test.limit)
		}
	}
}

func TestOnlyTOMLsOwnBracketsCountAsNesting(t *testing.T) {
	deep := strings.Repeat("[{", parse.MaxDepth)
	for _, form := range []string{`"\"@"`, `['\', '@']`, `["""x"""", "@"]`, `['''x''''', '@']`, `["", "@"]`, "'''\n'@'''", "1 # @"} {
		if _, problem := parse.File("a.toml", []byte("a = "+strings.Replace(form, "@", deep, 1))); problem != nil {
			t.Errorf("%s gives %v", form, problem)
		}
	}
	if _, problem := parse.File("a.toml", []byte(strings.Repeat("[a\n", 100))); problem == nil || problem.Line != 1 {
		t.Errorf("unclosed headers give %v", problem)
	}
}

var assignments = map[string]string{
	"player.move_speed=500":        `{"player":{"move_speed":500}}`,
	` enemies."a:b" . x = {mul=2}`: `{"enemies":{"a:b":{"x":{"mul":2}}}}`,
	"ui.title=Two words":           `{"ui":{"title":"Two words"}}`,
	"player={move_speed=1}":        `{"player":{"move_speed":1}}`,

	"player.move_speed": "null", "player=1": "null", "player..x=1": "null", "a.b=": "null", "a.b=[1": "null", "a.b='\xe4'": "null",
	`"../x".y=1`: "null", "Data/player.move_speed=1": "null", "player.toml.move_speed=1": "null",
}

func TestAssignment(t *testing.T) {
	for text, want := range assignments {
		if root, err := parse.Assignment(text, diag.Pos{}); root.JSON() != want || (err != nil) != (root == nil) {
			t.Errorf("%q gives %s (%v), want %s", text, root.JSON(), err, want)
		}
	}
}
