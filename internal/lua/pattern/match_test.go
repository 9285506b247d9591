package pattern

import "testing"

// The sandbox's corpus compares results with real Lua. This checks that no input breaks the matcher.
func FuzzMatch(f *testing.F) {
	for _, text := range []string{"^(a*)%1$", "()%b()", "%f[%w]%w+", "[^]%-a-c]-.?", "(.-)(.-)(.-)x", "[%", "(()"} {
		f.Add(text, "aa(b(c)) d-]", uint8(0))
	}
	f.Fuzz(func(t *testing.T, text, subject string, from uint8) {
		p, err := Compile(text)
		if err != nil {
			return
		}
		const tooSlow = "too slow"
		defer func() {
			if r := recover(); r != nil && r != tooSlow {
				panic(r)
			}
		}()
		left := 50_000
		m := Matcher{Pattern: p, Subject: subject, Spend: func(steps int) {
			left -= steps
			if left < 0 {
				panic(tooSlow)
			}
		}}
		whole, found := m.Find(int(from))
		if !found {
			return
		}
		if whole.Start < int(from) || whole.End < whole.Start || whole.End > len(subject) {
			t.Errorf("matched %v", whole)
		}
		for _, c := range m.Captures() {
			if c.Start < whole.Start || c.Start > whole.End || c.End > whole.End || c.End != -1 && c.End < c.Start {
				t.Errorf("captured %v of %v", c, whole)
			}
		}
	})
}
