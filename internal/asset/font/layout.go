package font

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
	tags "golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// MaxText is the most bytes of a text that are looked at. No screen has room for more.
const MaxText = 32 << 10

// Clip returns as many whole characters of a text as fit in some bytes.
func Clip(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	end := max(bytes, 0)
	for end > max(bytes-utf8.UTFMax, 0) && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end]
}

// Placed is a glyph in a line. Its pen is X and Y dots from the line's top left, and each of its pixels covers Scale dots.
type Placed struct {
	Glyph       *Glyph
	X, Y, Scale float32
}

// Layout returns the glyphs of a line, from left to right. The result is shared.
func (f *Face) Layout(line string) []Placed {
	mu.Lock()
	defer mu.Unlock()
	key := textKey{face: f.id, text: Clip(line, MaxText)}
	placed, known := layouts.entries[key]
	if !known {
		p := pen{Face: f, draws: true}
		p.write(charactersOf(key.text))
		placed, key.text = p.placed, strings.Clone(key.text)
		layouts.put(key, placed, len(key.text)+cap(placed)*int(unsafe.Sizeof(Placed{})))
	}
	return placed
}

// Width returns the width of a line.
func (f *Face) Width(line string) int {
	mu.Lock()
	defer mu.Unlock()
	key := textKey{face: f.id, text: Clip(line, MaxText)}
	width, known := widths.entries[key]
	if !known {
		width, key.text = f.measure(charactersOf(key.text)), strings.Clone(key.text)
		widths.put(key, width, len(key.text))
	}
	return width
}

func (f *Face) measure(text []rune, levels []int8) int {
	p := pen{Face: f}
	p.write(text, levels)
	return int(math.Ceil(float64(p.x) - 0.001))
}

// composed joins letters and their accents, which some systems store apart.
func composed(text string) []rune { return []rune(norm.NFC.String(text)) }

// charactersOf returns the characters of a line and their levels, without those that only set the levels.
func charactersOf(line string) ([]rune, []int8) {
	text := composed(line)
	levels, kept := levelsOf(text), 0
	for i, r := range text {
		if !unicode.Is(unicode.Bidi_Control, r) {
			text[kept], levels[kept] = r, levels[i]
			kept++
		}
	}
	return text[:kept], levels[:kept]
}

// run is characters in one direction, script and font. Without a file, that is the pixel font.
type run struct {
	start, end int
	level      int8
	script     language.Script
	file       *File
}

func (r run) isRightToLeft() bool { return r.level%2 == 1 }

func (f *Face) runs(text []rune, levels []int8) []run {
	var runs []run
	var current run
	for i, r := range text {
		next := run{start: i, level: levels[i], script: language.LookupScript(r), file: f.fileFor(r, current.file)}
		sameScript := next.script == current.script || !next.script.Strong() || !current.script.Strong() || next.file == nil
		switch {
		case i == 0:
			current = next
		case next.level != current.level || next.file != current.file || !sameScript:
			runs, current = append(runs, current), next
		case !current.script.Strong():
			current.script = next.script
		}
		current.end = i + 1
	}
	return append(runs, current)
}

// pen writes a line from the left. Unless it draws, it only measures.
type pen struct {
	*Face
	draws  bool
	x      float32
	placed []Placed
}

func (p *pen) write(text []rune, levels []int8) {
	runs := p.runs(text, levels)
	reorder(runs)
	for _, r := range runs {
		if r.file == nil || !p.writeShaped(text, r) {
			p.writePixels(text[r.start:r.end], r.isRightToLeft())
		}
	}
}

func (p *pen) put(g *Glyph, x, y, scale float32) {
	if p.draws {
		p.placed = append(p.placed, Placed{g, x, y, scale})
	}
}

// writeShaped puts each glyph on a whole pixel, which keeps a pixel font sharp. It reports false if the file is damaged.
func (p *pen) writeShaped(text []rune, r run) bool {
	detail := 1
	if r.file != p.file {
		detail = p.detail
	}
	size, scale := p.size*detail, 1/float32(detail)
	dots := func(pixels fixed.Int26_6) float32 {
		return float32(min(max(pixels.Round(), -maxReach*size), maxReach*size)) * scale
	}
	glyphs := r.file.shape(text, r, size)
	for _, shaped := range glyphs {
		advance := max(dots(shaped.Advance), 0)
		if p.draws || p.isBold {
			g := p.weighted(r.file.glyph(shaped.GlyphID, size))
			p.put(g, p.x+dots(shaped.XOffset), float32(p.baseline)-dots(shaped.YOffset), scale)
			if advance > 0 {
				advance += float32(g.Advance) * scale // what bold adds
			}
		}
		p.x += advance
	}
	return len(glyphs) > 0
}

var mirror = strings.NewReplacer("(", ")", ")", "(", "[", "]", "]", "[", "{", "}", "}", "{", "<", ">", ">", "<", "«", "»", "»", "«")

// turnedRound returns a right-to-left run as the pixel fonts show it: from the left, with Arabic letters in their joining forms.
func turnedRound(text []rune) []rune {
	visible := string(slices.DeleteFunc(slices.Clone(text), func(r rune) bool { return isInvisible(r) && r != nonJoiner }))
	if visible == "" {
		return nil
	}
	return []rune(bitmapfont.PresentationForms(mirror.Replace(visible), bitmapfont.DirectionRightToLeft, tags.Und))
}

func (p *pen) writePixels(text []rune, rightToLeft bool) {
	if rightToLeft {
		text = turnedRound(text)
	}
	p.x = float32(math.Ceil(float64(p.x) - 0.001))
	y, letter := float32(p.baseline-p.pixels.baseline), p.x
	for _, r := range text {
		if isInvisible(r) {
			continue
		}
		g := p.pixels.glyph(r)
		switch {
		case g == nil:
			g = p.pixels.glyph(missing)
		case unicode.Is(unicode.Mn, r):
			p.put(p.weighted(g), letter, y, 1)
			continue
		}
		g, letter = p.weighted(g), p.x
		p.put(g, letter, y, 1)
		p.x += float32(g.Advance)
	}
}
