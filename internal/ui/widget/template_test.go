package widget

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"duskward"
	"duskward/internal/asset/font"
	"duskward/internal/mods"
)

// envIn returns the base game with some labels and their translation, in that language.
func envIn(t *testing.T, language, labels, translation string) *Env {
	t.Helper()
	root := t.TempDir()
	files := fstest.MapFS{
		"Assets/Data/ui/test.toml":            {Data: []byte("[labels]\n" + labels)},
		"Assets/Locale/" + language + ".toml": {Data: []byte("[ui.labels]\n" + translation)},
	}
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	bundle := mods.NewLoader(mods.Options{Builtin: duskward.Assets(), Root: root, Sets: []string{"settings.language=" + language}}).Load()
	return &Env{Bundle: bundle, Value: func(string) any { return nil }}
}

func TestAPluralFollowsTheLanguageThatItIsWrittenIn(t *testing.T) {
	env := envIn(t, "ru", `
nights = "{n, plural, one {# night} other {# nights}}"
foes = "{n, plural, =0 {no foes} one {# foe of {who}} other {# foes of {who}}}!"`,
		`nights = "{n, plural, one {# ночь} few {# ночи} many {# ночей} other {# ночи}}"`)
	for n, want := range map[any]string{
		0: "0 ночей, no foes!", 1: "1 ночь, 1 foe of #{n}!", 21.0: "21 ночь, 21 foes of #{n}!", 1.5: "1.5 ночи, 1.5 foes of #{n}!",
		nil: "{n} ночи, {n} foes of #{n}!",
	} {
		if got := env.With(Values{"n": n, "who": "#{n}"}).Expand("{nights}, {foes}"); got != want {
			t.Errorf("%v gives %q, want %q", n, got, want)
		}
	}
}

func TestAValueDoesNotTurnItsSentenceRound(t *testing.T) {
	env := envIn(t, "he", "ready = '{who} is ready'\nhere = '{who} is here'", "here = '{who} כאן'")
	for _, c := range [][3]string{
		{"{here}", "Bob", "\u200fBob כאן"}, {"{ready}", "דן", "\u200eדן is ready"}, {"{ready}", "Bob", "Bob is ready"},
		{"> {who}", "דן", "> דן"},
	} {
		if got := env.With(Values{"who": c[1]}).Expand(c[0]); got != c[2] {
			t.Errorf("got %+q, want %+q", got, c[2])
		}
	}
}

func TestHugeTemplatesAreCutShort(t *testing.T) {
	many := func(name string) string { return strings.Repeat(name, 20_000) }
	env := envIn(t, "eo", "big = '"+many("0123456789")+"'\nvalues = '"+many("{v}")+"'\nblanks = '"+many("{blank}")+"'\n"+
		"self = '"+many("{self}")+"'\ncounts = '{v, plural, one {} other {"+many("#")+"}}'", "")
	big := many("0123456789")
	for _, name := range []string{"{big}", "{v}", "{values}", "{blanks}", "{self}", "{counts}"} {
		asked := 0
		env.Value = func(name string) any {
			asked++
			return Values{"v": big, "blank": ""}[name]
		}
		page, template, total := env.With(nil), many(name), 0
		const boxes = 2000
		for range boxes {
			text := (&Scope{env: env, outer: page}).Expand(template)
			if len(text) > font.MaxText {
				t.Fatalf("%s makes %d bytes", name, len(text))
			}
			total += len(text)
		}
		if most := maxPageText + boxes*minText; total > most || asked > most {
			t.Errorf("%s makes %d bytes from %d values", name, total, asked)
		}
		if got := env.With(nil).Expand("{big}"); len(got) < font.MaxText-len("{big}") || !strings.HasPrefix(big, got) {
			t.Errorf("after %s, the next page has %d bytes", name, len(got))
		}
	}
}
