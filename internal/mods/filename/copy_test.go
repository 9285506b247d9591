package filename

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

func FuzzOriginals(f *testing.F) {
	for _, name := range []string{"a (b (conflict))", "a - Copy (2)", "（1）", "Copy of a", "aのコピー 2", "a-DESKTOP-AB12CD3", "((", "a)"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, stem string) {
		longer := norm.NFC.String(stem)
		for name := range Originals(stem+".lua", ".lua") {
			original, kept := strings.CutSuffix(name, ".lua")
			if !kept || original == "" || len(original) >= len(longer) || !strings.Contains(longer, original) {
				t.Fatalf("%q is taken for a copy of %q", longer, name)
			}
			if utf8.ValidString(stem) && !utf8.ValidString(original) {
				t.Fatalf("%q is cut inside a letter", stem)
			}
			longer = original
		}
	})
}
