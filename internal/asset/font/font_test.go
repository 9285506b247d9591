package font

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
	"pgregory.net/rapid"
)

func TestWrapBreaksWhereAReaderWould(t *testing.T) {
	for _, c := range []struct {
		text, widest string
		want         []string
	}{
		{"one two three", "one two", []string{"one two", "three"}},
		{"Nacht-Laterne", "Laterne.", []string{"Nacht-", "Laterne"}},
		{"mmmmmm", "mmmm", []string{"mmmm", "mm"}},
		{"a\n\nb\n", "wide", []string{"a", "", "b"}},
		{"a\x1b", "very wide", []string{`a\x1b`}},
		{"ab", "", []string{"a", "b"}},
	} {
		if got := Wrap(c.text, Regular.Width(c.widest)); !slices.Equal(got, c.want) {
			t.Errorf("%q wraps as %q, want %q", c.text, got, c.want)
		}
	}
}

func TestWrapKeepsEveryLetterWithinTheWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		face := rapid.SampledFrom([]*Face{Regular, Small, Small.Bold()}).Draw(t, "face")
		text, width := rapid.StringMatching(`[a-zÄß夜Я -]{0,50}`).Draw(t, "text"), rapid.IntRange(20, 200).Draw(t, "width")
		lines := face.Wrap(text, width)
		for _, line := range lines {
			if face.Width(line) > width {
				t.Fatalf("%q is too wide", line)
			}
		}
		if got := strings.Join(lines, ""); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Fatalf("got %q", lines)
		}
	})
}

func TestDigitsHaveOneWidth(t *testing.T) {
	for _, face := range []*Face{Regular, Small} {
		for _, digit := range "123456789" {
			if face.Glyph(digit).Advance != face.Glyph('0').Advance {
				t.Errorf("%c is not as wide as 0", digit)
			}
		}
	}
}

func TestSmallHasAllOfASCIIAndGerman(t *testing.T) {
	letters := []rune("ÄÖÜäöüß„“")
	for r := ' '; r <= '~'; r++ {
		letters = append(letters, r)
	}
	for _, r := range letters {
		if g, found := smallGlyphs()[r]; !found || g.Mask.Rect.Max.Y > Small.LineHeight {
			t.Errorf("%c is missing, or leaves its line", r)
		}
	}
}

func TestAFontFileGrowsWithItsSizeAndBorrowsWhatItLacks(t *testing.T) {
	decoded, err := Decode(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	file := decoded
	if file.Face(32).Width("Dawn") <= file.Face(16).Width("Dawn") || file.Face(16).Glyph('D').Mask.Rect.Empty() {
		t.Error("the letters are not drawn at their size")
	}
	if file.Face(16).Glyph('夜').Advance != Regular.Glyph('夜').Advance {
		t.Error("a missing character is not borrowed")
	}
}

func TestDamagedFontsAreRefusedOrStillDraw(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		content := slices.Clone(goregular.TTF)
		for _, at := range rapid.SliceOfN(rapid.IntRange(0, 20_000), 1, 40).Draw(t, "damage") {
			content[at] ^= 0xff
		}
		if file, err := Decode(content); err == nil {
			file.Face(24).Wrap("The quick brown fox, 0123", 100)
		}
	})
}
