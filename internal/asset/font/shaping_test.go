package font

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Fonts that come with modules which the game is built from.
const (
	devanagari = "github.com/hajimehoshi/ebiten/v2 examples/texti18n/NotoSansDevanagari-Regular.ttf"
	thai       = "github.com/hajimehoshi/ebiten/v2 examples/texti18n/NotoSansThai-Regular.ttf"
	arabic     = "github.com/hajimehoshi/ebiten/v2 examples/texti18n/NotoSansArabic-Regular.ttf"
	kerned     = "github.com/go-text/typesetting font/testdata/Roboto-Regular.ttf"
)

func contentOf(t testing.TB, font string) []byte {
	t.Helper()
	module, path, _ := strings.Cut(font, " ")
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", module).Output()
	if err != nil {
		t.Fatal(err)
	}
	content, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), path))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func fileOf(t testing.TB, font string) *File {
	t.Helper()
	file, err := parse(contentOf(t, font))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// seen returns the characters of a line in the pixel font, as they stand from left to right.
func seen(line string) string {
	var b strings.Builder
	for _, placed := range Regular.Layout(line) {
		for r, g := range regularPixels.glyphs {
			if g == placed.Glyph {
				b.WriteRune(r)
			}
		}
	}
	return b.String()
}

// hebrew turns capitals into Hebrew letters, and latin back, so that an editor shows these tests in the order of writing.
func hebrew(text string) string { return shift(text, 'A', 'א') }

func latin(text string) string { return shift(text, 'א', 'A') }

func shift(text string, from, to rune) string {
	return strings.Map(func(r rune) rune {
		if r >= from && r < from+26 {
			return r - from + to
		}
		return r
	}, text)
}

func TestRightToLeftIsOrderedAmongNumbersAndLatin(t *testing.T) {
	for text, want := range map[string]string{
		"ABC DEF!":             "!FED CBA",
		"ABC 12.5% DEF":        "FED 12.5% CBA",
		"ABC (one two) DEF":    "FED (one two) CBA",
		"one ABC 12 DEF two":   "one FED 12 CBA two",
		"one ABC 12, two":      "one 12 CBA, two",
		"\u200f[e] ABC":        "CBA [e]",
		"one\nABC":             "oneABC",
		"\u200f\u200c\u2029AB": "AB",
	} {
		if got := latin(seen(hebrew(text))); got != want {
			t.Errorf("%q is seen as %q, want %q", text, got, want)
		}
	}
}

func TestWrappedLinesKeepTheOrderOfTheirParagraph(t *testing.T) {
	for _, c := range []struct {
		text, widest string
		want         []string
	}{
		{"ABC DEF GHI one JK!", "ABC DEF GHI", []string{"IHG FED CBA", "!KJ one"}},
		{"ABCDEF one 12 two.", "ABCDEF one", []string{"one FEDCBA", ".12 two"}},
		{"one two six ABC ten.", "one two six", []string{"one two six", "CBA ten."}},
	} {
		var got []string
		for _, line := range Wrap(hebrew(c.text), Regular.Width(hebrew(c.widest))) {
			got = append(got, latin(seen(line)))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q is seen as %q, want %q", c.text, got, c.want)
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	if got, want := seen("ببب"), "\ufe90\ufe92\ufe91"; got != want {
		t.Errorf("the pixel font shows %+q, want %+q", got, want)
	}
	face := fileOf(t, arabic).Face(24)
	line := face.Layout("ببب")
	want := []*Glyph{face.Glyph('\ufe90'), face.Glyph('\ufe92'), face.Glyph('\ufe91')}
	if !slices.EqualFunc(line, want, func(p Placed, g *Glyph) bool { return p.Glyph == g }) {
		t.Errorf("a file does not show the final, medial and initial forms: %v", line)
	}
}

func TestAMarkInThePixelFontStandsOverItsLetter(t *testing.T) {
	for _, text := range []string{"\u05d0\u05b8\u05d1", "ab\u0302"} {
		if line := Regular.Layout(text); len(line) != 3 || line[1].X == 0 || line[2].X != line[1].X {
			t.Errorf("%+q is %v", text, line)
		}
	}
}

func TestHindiAndThaiAreShaped(t *testing.T) {
	face := fileOf(t, devanagari).Face(24)
	if line := face.Layout("कि"); len(line) != 2 || line[1].Glyph != face.Glyph('क') {
		t.Errorf("the vowel does not stand before its consonant: %v", line)
	}
	if line := face.Layout("क्ष"); len(line) != 1 {
		t.Errorf("the conjunct has %d glyphs", len(line))
	}
	face = fileOf(t, thai).Face(24)
	line := face.Layout("ที่")
	top := func(p Placed) float32 { return p.Y + float32(p.Glyph.Mask.Rect.Min.Y) }
	if len(line) != 3 || top(line[2]) >= top(line[1]) || top(line[1]) >= top(line[0]) || face.Width("ที่") != face.Width("ท") {
		t.Errorf("the tone and the vowel are not stacked over the consonant: %v", line)
	}
}

func TestAFontFileIsKerned(t *testing.T) {
	face := fileOf(t, kerned).Face(48)
	if pair, apart := face.Width("AV"), face.Width("A")+face.Width("V"); pair >= apart {
		t.Errorf("AV is %d wide, and its letters %d", pair, apart)
	}
}

func TestTextWithoutSpacesWraps(t *testing.T) {
	thaiFace := fileOf(t, thai).Face(16)
	for _, c := range []struct {
		face         *Face
		text, widest string
		want         []string
	}{
		{Regular, "夜が来た。灯を守れ", "夜が来た", []string{"夜が来", "た。灯を", "守れ"}},
		{thaiFace, "ถือตะเกียงไปในความมืด", "ถือตะเกียงไปในค", []string{"ถือตะเกียงไป", "ในความมืด"}},
		{thaiFace, "อันมืดมิด", "อันมืดมิ", []string{"อันมืด", "มิด"}},
		{thaiFace, "ที่ที่ที่", "ที่ที่", []string{"ที่ที่", "ที่"}},
		{Regular, "Nacht\u00adlaterne", "laterne", []string{"Nacht-", "laterne"}},
	} {
		if got := c.face.Wrap(c.text, c.face.Width(c.widest)); !slices.Equal(got, c.want) {
			t.Errorf("%q wraps as %q, want %q", c.text, got, c.want)
		}
	}
}

func setOf(t testing.TB, fonts ...string) *Set {
	t.Helper()
	files := map[string]*File{}
	for _, font := range fonts {
		files[font] = fileOf(t, font)
	}
	return NewSet(files)
}

func TestAnyFontOfTheBundleFillsAGap(t *testing.T) {
	line := Regular.In(setOf(t, devanagari, thai, kerned), 2).Layout("aกक😀")
	if len(line) != 4 || line[0].Glyph != Regular.Glyph('a') || line[3].Glyph != Regular.Glyph(missing) {
		t.Fatalf("got %v", line)
	}
	for _, placed := range line[1:3] {
		if placed.Scale != 0.5 || placed.Glyph.Mask.Rect.Dy() < 10 {
			t.Errorf("%+v is not drawn from a file, with two pixels to a dot", placed)
		}
	}
}

func TestMixedScriptsWrapWithinTheWidthAndKeepTheirLevels(t *testing.T) {
	bundle := setOf(t, devanagari, thai, arabic)
	faces := []*Face{Regular, Small.Bold().In(bundle, 3), fileOf(t, kerned).Face(14).In(bundle, 1)}
	rapid.Check(t, func(t *rapid.T) {
		face, width := rapid.SampledFrom(faces).Draw(t, "face"), rapid.IntRange(60, 200).Draw(t, "width")
		text := rapid.StringMatching(`((AV|fi|אב|بلا|कि|क्ष|เที่ย|夜|12|١|[(),.]) ?){0,40}`).Draw(t, "text")
		describe := func(line string) (described []string) {
			characters, levels := charactersOf(line)
			for i, r := range characters {
				if r != ' ' {
					described = append(described, fmt.Sprint(string(r), levels[i]%2))
				}
			}
			return described
		}
		var got []string
		for _, line := range face.Wrap(text, width) {
			if face.Width(line) > width {
				t.Fatalf("%+q is too wide", line)
			}
			got = append(got, describe(line)...)
		}
		if want := describe(text); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

var hugeTexts = []string{"word ", "m", " ", "\n", "\u0301", "\u200b", "א1 a(", "เ", "ที่", "\x00", "\xff"}

func TestHugeTextIsCutShort(t *testing.T) {
	face := Regular.In(setOf(t, thai), 2)
	for _, piece := range hugeTexts {
		text := strings.Repeat(piece, 1<<20)
		lines := face.Wrap(text, 300)
		if len(lines) > MaxText || len(strings.Join(lines, "")) > 4*MaxText || len(face.Layout(text)) > 2*MaxText {
			t.Errorf("%q makes %d lines and %d glyphs", piece, len(lines), len(face.Layout(text)))
		}
	}
}

func TestALongTextKeepsAllItsLines(t *testing.T) {
	for _, separator := range []string{"\n", " "} {
		lines := Wrap(strings.Repeat("name"+separator, 500)+"last", Regular.Width("name"))
		if len(lines) != 501 || lines[500] != "last" {
			t.Errorf("501 names with %q between them make %d lines", separator, len(lines))
		}
	}
}

func TestCachesStayWithinTheirLimits(t *testing.T) {
	defer func(limit int) { layouts.limit = limit }(layouts.limit)
	layouts.limit = 1 << 16
	for i := range 10_000 {
		Regular.Layout(fmt.Sprint(i, string(rune(0x10000+i))))
	}
	if _, kept := regularPixels.glyphs[0x10000]; kept || len(layouts.entries) > 1000 {
		t.Errorf("%d layouts and %d glyphs are kept", len(layouts.entries), len(regularPixels.glyphs))
	}
}

func TestFontsWithDamagedShapingTablesAreRefusedOrStillDraw(t *testing.T) {
	whole := contentOf(t, thai)
	rapid.Check(t, func(t *rapid.T) {
		content := slices.Clone(whole)
		for _, at := range rapid.SliceOfN(rapid.IntRange(0, len(whole)-1), 1, 60).Draw(t, "damage") {
			content[len(whole)-1-at] ^= 0xff
		}
		if file, err := parse(content); err == nil && len(file.Face(24).Bold().Layout("ที่น้ำ a")) == 0 {
			t.Error("nothing is drawn")
		}
	})
}

func BenchmarkWrapHugeText(b *testing.B) {
	face := Regular.In(setOf(b, thai), 2)
	for _, piece := range hugeTexts {
		b.Run(fmt.Sprintf("%+q", piece), func(b *testing.B) {
			text := strings.Repeat(piece, MaxText)
			for b.Loop() {
				wraps.entries = nil
				face.Wrap(text, 600)
			}
		})
	}
}
