package font

import (
	"fmt"
	"iter"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// Check warns of each file whose texts, in any language, have characters that no font of the set has.
func Check(texts iter.Seq[*tree.Node], fonts *Set) diag.List {
	mu.Lock()
	defer mu.Unlock()
	type gap struct {
		first      *tree.Node
		characters []rune
	}
	type place struct {
		file      string
		character rune
	}
	var gaps []*gap
	byFile, listed := map[string]*gap{}, map[place]bool{}
	for text := range texts {
		for _, r := range composed(Clip(text.Text, MaxText)) {
			if isInvisible(r) || pixelsHave(r) || fonts.find(r) != nil || listed[place{text.Pos.File, r}] {
				continue
			}
			if byFile[text.Pos.File] == nil {
				byFile[text.Pos.File] = &gap{first: text}
				gaps = append(gaps, byFile[text.Pos.File])
			}
			g := byFile[text.Pos.File]
			g.characters, listed[place{text.Pos.File, r}] = append(g.characters, r), true
		}
	}
	var problems diag.List
	for _, g := range gaps {
		problems.Add(g.first.Write.Source.Namespace, diag.Warningf(g.first.Pos,
			"no font has %s, so players see boxes; put a TTF or OTF font that has them in Fonts/", listCharacters(g.characters)))
	}
	return problems
}

// pixelsHave reports whether the built-in fonts show a character. They have Arabic letters in their joining forms.
func pixelsHave(r rune) bool {
	if mayRunRightToLeft(r) {
		r = turnedRound([]rune{r})[0]
	}
	return regularPixels.glyph(r) != nil || smallGlyphs()[r] != nil
}

func listCharacters(characters []rune) string {
	const most = 6
	var names []string
	for _, r := range characters[:min(len(characters), most)] {
		names = append(names, fmt.Sprintf("%c (%U)", r, r))
	}
	if len(characters) > most {
		return fmt.Sprintf("%s and %d more characters of this file", strings.Join(names, ", "), len(characters)-most)
	}
	return strings.Join(names, ", ")
}
