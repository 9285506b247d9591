package font

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"

	"duskward/internal/data/diag"
)

const (
	softHyphen = '\u00ad'
	nonJoiner  = '\u200c'
)

// Wrap is Regular.Wrap.
func Wrap(text string, width int) []string { return Regular.Wrap(text, width) }

var whitespace = strings.NewReplacer("\r\n", "\n", "\u2028", "\n", "\u2029", "\n", "\t", " ")

// Wrap breaks text into lines no wider than width: where Unicode allows a break, or else between letters.
// Control characters are spelled out, other than line ends and the marks of a direction.
// A line may gain invisible characters, which keep the order that it has in its paragraph. The result is shared.
func (f *Face) Wrap(text string, width int) []string {
	mu.Lock()
	defer mu.Unlock()
	key := textKey{f.id, Clip(text, MaxText), width}
	lines, known := wraps.entries[key]
	if known {
		return lines
	}
	key.text = strings.Clone(key.text)
	for line := range strings.SplitSeq(strings.TrimRight(whitespace.Replace(key.text), "\n"), "\n") {
		characters := composed(printable(line))
		p := paragraph{Face: f, text: characters, levels: levelsOf(characters), width: width}
		lines = p.appendLines(lines)
	}
	lines = slices.Clip(lines)
	wraps.put(key, lines, 2*len(key.text)+32*len(lines))
	return lines
}

// printable spells out the controls that could hide text or turn it round.
func printable(text string) string {
	var b strings.Builder
	start := 0
	for i, r := range text {
		if r == leftToRightMark || r == rightToLeftMark || r == arabicLetterMark {
			b.WriteString(diag.Printable(text[start:i]) + string(r))
			start = i + len(string(r))
		}
	}
	return b.String() + diag.Printable(text[start:])
}

// paragraph is text without line ends, on its way into lines.
type paragraph struct {
	*Face
	text   []rune
	levels []int8
	width  int
}

func (p *paragraph) appendLines(lines []string) []string {
	const short = 200 // most texts are, and fit, which spares looking for breaks
	if len(p.text) == 0 || (len(p.text) <= short && p.measure(p.line(0, len(p.text))) <= p.width) {
		return append(lines, string(p.text))
	}
	words, syllables, letters := breaksOf(p.text)
	for start := 0; start < len(p.text); {
		end := start
		for _, breaks := range [][]int{words, syllables, letters} {
			if end == start {
				end = p.lastFitting(start, after(breaks, start))
			}
		}
		if end == start {
			end = after(letters, start)[0]
		}
		if text, levels := p.line(start, end); len(text) > 0 {
			lines = append(lines, pinned(text, levels))
		}
		start = end
	}
	return lines
}

// line returns what is shown of a line: without the spaces at a break, and with a hyphen for a soft one.
func (p *paragraph) line(start, end int) ([]rune, []int8) {
	if end == len(p.text) {
		return p.text[start:], p.levels[start:]
	}
	for end > start && p.text[end-1] == ' ' {
		end--
	}
	text := p.text[start:end]
	if end > start && p.text[end-1] == softHyphen {
		text = append(slices.Clone(text[:len(text)-1]), '-')
	}
	return text, p.levels[start:end]
}

func after(breaks []int, start int) []int { return breaks[sort.SearchInts(breaks, start+1):] }

// lastFitting returns the furthest of some breaks up to which a line fits, or start. Shaping makes the width of a line
// more than a sum, so whole lines are measured, and none that is much longer than the one that fits.
func (p *paragraph) lastFitting(start int, breaks []int) int {
	overflows := func(i int) bool {
		for length := 64; length < breaks[i]-start; length *= 4 {
			if p.measure(p.line(start, start+length)) > p.width+maxReach*p.size {
				return true
			}
		}
		return p.measure(p.line(start, breaks[i])) > p.width
	}
	fitting, beyond := 0, 1
	for beyond <= len(breaks) && !overflows(beyond-1) {
		fitting, beyond = beyond, 2*beyond
	}
	fitting += sort.Search(min(beyond-1, len(breaks))-fitting, func(i int) bool { return overflows(fitting + i) })
	if fitting == 0 {
		return start
	}
	return breaks[fitting-1]
}

// breaksOf lists where a line may end, from the best places to the worst. Each list ends with the end of the text.
func breaksOf(text []rune) (words, syllables, letters []int) {
	var s segmenter.Segmenter
	s.Init(text)
	for lines := s.LineIterator(); lines.Next(); {
		line := lines.Line()
		words = append(words, line.Offset+len(line.Text))
	}
	for graphemes := s.GraphemeIterator(); graphemes.Next(); {
		at := graphemes.Grapheme().Offset
		if at == 0 || isLeadingVowel(text[at-1]) || strings.ContainsRune("ะาๅๆฯະາໆ", text[at]) {
			continue
		}
		letters = append(letters, at)
		if startsSyllable(text, at) {
			syllables = append(syllables, at)
		}
	}
	return words, append(syllables, len(text)), append(letters, len(text))
}

// isLeadingVowel reports whether a vowel of Thai or Lao is written before its consonant.
func isLeadingVowel(r rune) bool { return unicode.Is(unicode.Logical_Order_Exception, r) }

// startsSyllable finds the breaks in Thai and Lao that need no dictionary: before a leading vowel, and before a Thai consonant
// that carries a vowel or a tone, unless it may be the second of a pair.
func startsSyllable(text []rune, at int) bool {
	const signs, seconds, firsts = "ะาำ\u0e31\u0e34\u0e35\u0e36\u0e37\u0e38\u0e39\u0e48\u0e49\u0e4a\u0e4b", "รลวย", "หส"
	carries := at+1 < len(text) && strings.ContainsRune(signs, text[at+1])
	return isLeadingVowel(text[at]) || (carries && !strings.ContainsRune(seconds, text[at]) && !strings.ContainsRune(firsts, text[at-1]))
}
