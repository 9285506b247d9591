package data

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"duskward/internal/data/locale"
	"duskward/internal/data/tree"
)

// Phrasebook puts text that the rules or a script have made into the player's language. They know only
// the content's own, so that a run is the same in any. A nil one changes nothing. It is for one goroutine.
type Phrasebook struct {
	rules, shown *Content

	// whole holds the translation of each text, and templates those that have placeholders.
	whole     map[string]string
	templates []template
	// byFirstWord holds the texts that are looked for within others, the longest first.
	byFirstWord map[string][]string
	known       map[string]string
}

// template is a text with %d or {name} in it, which a script has filled in.
type template struct {
	pattern     *regexp.Regexp
	names       []string
	translation string
}

var (
	placeholder = regexp.MustCompile(`%[-+0#]?\d*(?:\.\d+)?[sdifg]|\{\w+\}`)
	word        = regexp.MustCompile(`[\pL\pN]+`)
)

// Limits that keep a frame short, whatever the locale holds. Past them a text is found only whole.
const maxTemplates, maxPerWord, maxPhrase, maxRemembered = 500, 100, 1000, 4096

// NewPhrasebook returns the phrasebook from the content of the rules to the same content as it is shown.
func NewPhrasebook(rules, shown *Content) *Phrasebook {
	if rules == shown || rules.Settings.Language == shown.Settings.Language {
		return nil
	}
	return &Phrasebook{rules: rules, shown: shown}
}

// Translate finds a text whole, as a template that has been filled in, or in pieces that have been joined.
func (p *Phrasebook) Translate(text string) string {
	if p == nil || text == "" {
		return text
	}
	if p.whole == nil {
		p.collect()
	}
	translated, found := p.known[text]
	if !found {
		if len(p.known) >= maxRemembered {
			clear(p.known)
		}
		translated = p.fillTemplate(text)
		p.known[text] = translated
	}
	return translated
}

func (p *Phrasebook) collect() {
	p.whole, p.byFirstWord, p.known = map[string]string{}, map[string][]string{}, map[string]string{}
	for key := range p.rules.locales.Keys {
		original, _ := p.rules.Text(key)
		translation, _ := p.shown.Text(key)
		p.add(original, translation, true)
	}
	root := p.rules.merged.Root
	// The interface's short words, such as "On", come last and are never taken for pieces.
	for _, isInterface := range []bool{false, true} {
		for i, file := range root.Keys {
			if (file == "ui" || file == "screens" || file == "input") == isInterface && file != "settings" {
				p.compare(root.Items[i], p.shown.merged.Root.Get(file), !isInterface)
			}
		}
	}
	for _, texts := range p.byFirstWord {
		slices.SortStableFunc(texts, func(a, b string) int { return len(b) - len(a) })
	}
}

func (p *Phrasebook) compare(rules, shown *tree.Node, isPiece bool) {
	switch {
	case rules.Is(tree.String) && shown.Is(tree.String) && (isTranslated(shown) || isTranslated(rules)):
		p.add(rules.Text, shown.Text, isPiece)
	case rules != nil && shown != nil && len(rules.Items) == len(shown.Items):
		for i := range rules.Items {
			p.compare(rules.Items[i], shown.Items[i], isPiece)
		}
	}
}

func isTranslated(text *tree.Node) bool { return text.Write != nil && text.Write.Op == locale.Op }

func (p *Phrasebook) add(original, translation string, isPiece bool) {
	if _, taken := p.whole[original]; taken || original == translation || translation == "" {
		return
	}
	p.whole[original] = translation
	if len(original) > maxPhrase || !isPiece {
		return
	}
	if names := placeholder.FindAllString(original, -1); names != nil && len(p.templates) < maxTemplates {
		literals := placeholder.Split(original, -1)
		for i := range literals {
			literals[i] = regexp.QuoteMeta(strings.ReplaceAll(literals[i], "%%", "%"))
		}
		if pattern, err := regexp.Compile("(?s)^" + strings.Join(literals, "(.*?)") + "$"); err == nil {
			p.templates = append(p.templates, template{pattern, names, strings.ReplaceAll(translation, "%%", "%")})
		}
	} else if first := word.FindString(original); strings.HasPrefix(original, first) && len(p.byFirstWord[first]) < maxPerWord {
		p.byFirstWord[first] = append(p.byFirstWord[first], original)
	}
}

func (p *Phrasebook) fillTemplate(text string) string {
	if translation, found := p.whole[text]; found {
		return translation
	}
	for _, t := range p.templates {
		values := t.pattern.FindStringSubmatch(text)
		if values == nil {
			continue
		}
		names := slices.Clone(t.names)
		return placeholder.ReplaceAllStringFunc(t.translation, func(name string) string {
			i := slices.Index(names, name)
			if i < 0 {
				return name
			}
			if name[0] == '%' { // these go by their order
				names[i] = ""
			}
			return p.replacePieces(values[i+1])
		})
	}
	return p.replacePieces(text)
}

func (p *Phrasebook) replacePieces(text string) string {
	var out strings.Builder
	done := 0
	for _, at := range word.FindAllStringIndex(text, -1) {
		if at[0] < done {
			continue
		}
		for _, piece := range p.byFirstWord[text[at[0]:at[1]]] {
			rest, found := strings.CutPrefix(text[at[0]:], piece)
			last, _ := utf8.DecodeLastRuneInString(piece)
			next, _ := utf8.DecodeRuneInString(rest)
			if found && (!unicode.IsLetter(last) || !unicode.IsLetter(next)) {
				out.WriteString(text[done:at[0]] + p.whole[piece])
				done = at[0] + len(piece)
				break
			}
		}
	}
	return out.String() + text[done:]
}
