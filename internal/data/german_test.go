package data_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/data/locale"
	"duskward/internal/data/tree"
)

var (
	wordPattern = regexp.MustCompile(`\pL\pL`)
	// Any string in a free-form table or a scripted part can be translated, but ids, colours and pictures there must not be.
	freeFormPattern = regexp.MustCompile(`\.(custom|uniforms|behaviour|shot_modifiers|actions|on_[a-z]+)\.`)
	codePattern     = regexp.MustCompile(`^(#?[a-z0-9_:]+|Sprites/\S+)$`)
)

func TestBaseTranslationsAreComplete(t *testing.T) {
	original := baseGameIn(t, "en")
	languages := original.Languages()
	if !slices.Contains(languages, "de") {
		t.Errorf("the languages are %v, without German", languages)
	}
	for _, language := range languages {
		if language == "en" {
			continue
		}
		t.Run(language, func(t *testing.T) {
			translated := baseGameIn(t, language)
			if name, _ := translated.Text("language.name"); name == "English" {
				t.Error("no translation: language.name")
			}
			for _, file := range data.Files.Fields {
				eachText(file.Name, original.Lookup(file.Name), func(at, english string) {
					switch text := translated.Lookup(at); {
					case !isIn(language, text):
						if needsTranslation(at, english) {
							t.Errorf("no translation: %s = %q", at, english)
						}
					case !slices.Equal(placeholdersOf(english), placeholdersOf(text.Text)):
						t.Errorf("the placeholders differ: %s = %q, from %q", at, text.Text, english)
					}
				})
			}
		})
	}
}

// eachText visits every text that players read, with its path as a locale would write it.
func eachText(at string, node *tree.Node, visit func(at, text string)) {
	if node == nil {
		return
	}
	if node.Is(tree.String) && node.Write != nil && (node.Write.Prose || node.Write.Op == locale.Op) {
		visit(at, node.Text)
	}
	for i, item := range node.Items {
		eachText(at+"."+strings.TrimPrefix(node.StepName(i), tree.Base+":"), item, visit)
	}
}

// isIn reports whether a text has this language's words. A key that fell back to English has not.
func isIn(language string, text *tree.Node) bool {
	return text.Str() != "" && text.Write.Op == locale.Op && text.Write.Words.Write.Entry == "locale."+language
}

func needsTranslation(at, text string) bool {
	if freeFormPattern.MatchString(at) && codePattern.MatchString(text) {
		return false
	}
	for part := range locale.Parts(text) {
		if part.Forms != nil || (part.Name == "" && wordPattern.MatchString(part.Text)) {
			return true
		}
	}
	return false
}

func placeholdersOf(text string) []string {
	var names []string
	for part := range locale.Parts(text) {
		if part.Name != "" {
			names = append(names, part.Name)
		}
		for _, form := range part.Forms {
			names = append(names, placeholdersOf(form.Words)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// baseGameIn builds the real base game in a language.
func baseGameIn(t *testing.T, language string) *data.Content {
	t.Helper()
	in := baseGameAt(t, 0)
	choice := data.Layer{Source: &tree.Source{Name: "--set", Namespace: tree.Base, Order: 1}}
	addFile(t, &choice, "Data/settings.toml", "language = '"+language+"'")
	in.Layers = append(in.Layers, choice)
	content, _ := data.Build(in)
	return content
}
