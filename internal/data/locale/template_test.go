package locale

import (
	"strings"
	"testing"
)

func TestPluralsFollowTheRulesOfTheLanguage(t *testing.T) {
	part := firstPart("{n, plural, =7 {seven} zero {zero} one {one} two {two} few {few} many {many} other {other}}")
	for code, cases := range map[string]string{
		"en":     "0:other 1:one -1:one 1.5:other 21:other 7:seven NaN:other :other",
		"de-CH":  "1:one 2:other",
		"fr":     "0:one 1.5:one 2:other",
		"pt-BR":  "0:one",
		"pt-PT":  "0:other 1:one",
		"ru-UA":  "1:one 2:few 5:many 11:many 21:one 1.5:other 1000000022:few",
		"pl":     "1:one 21:many 22:few",
		"ar":     "0:zero 2:two 3:few 11:many 100:other",
		"ja":     "1:other",
		"pirate": "1:one 2:other",
	} {
		for c := range strings.FieldsSeq(cases) {
			number, want, _ := strings.Cut(c, ":")
			if got := part.Choose(code, number); got != want {
				t.Errorf("%s: %s takes %s, want %s", code, number, got, want)
			}
		}
	}
}

func FuzzParts(f *testing.F) {
	f.Add("a {b} {n, plural, one {# {c}} other {}} }{")
	f.Add("{{n,plural,=0{x}}{")
	f.Fuzz(func(t *testing.T, template string) {
		var whole strings.Builder
		for part := range Parts(template) {
			whole.WriteString(part.Text)
			if part.Forms != nil {
				part.Choose("ru", part.Name)
			}
		}
		if whole.String() != template {
			t.Errorf("the parts make %q", whole.String())
		}
		pluralProblem("ru", template)
	})
}
