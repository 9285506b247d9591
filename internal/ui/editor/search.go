package editor

import (
	"slices"
	"strings"

	"duskward/internal/data"
)

// MostFound bounds the results of a search.
const MostFound = 200

// Search returns the entries that have every word of a query in their file, id or name, and then the fields that
// have the other words in their own path. Letter case does not matter, and a dot parts words.
func Search(content *data.Content, query string) []Field {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(query, ".", " ")))
	lacking := func(words []string, texts ...string) []string {
		text := strings.ToLower(strings.Join(texts, " "))
		return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return strings.Contains(text, word) })
	}
	var entries, fields []Field
	for _, file := range Fields(content, nil) {
		holders := []Field{fieldAt(content, file.Path)}
		if HoldsEntries(file.Path[0]) {
			holders = Fields(content, file.Path)
		}
		for _, holder := range holders {
			rest := lacking(words, Key(holder.Path), holder.Value.Get("display_name").Str())
			if holder.Opens = true; len(rest) == 0 {
				entries = append(entries, holder)
			} else if len(fields) < MostFound {
				fields = append(fields, slices.DeleteFunc(holder.flatten(nil, true), func(field Field) bool {
					return len(lacking(rest, field.Path[len(holder.Path):]...)) > 0
				})...)
			}
		}
	}
	found := slices.Concat(entries, fields)
	return found[:min(len(found), MostFound)]
}
