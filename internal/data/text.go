package data

import (
	"iter"

	"duskward/internal/data/tree"
)

// Language returns the code of the language that is shown, as Languages spells it.
func (c *Content) Language() string { return c.locales.Language() }

// LanguageOf returns the code of the language whose rules the plurals of a text follow.
func (c *Content) LanguageOf(text string) string { return c.locales.LanguageOf(text) }

// Texts yields what players may read, in every language.
func (c *Content) Texts() iter.Seq[*tree.Node] {
	if c.locales == nil { // loading failed
		return func(func(*tree.Node) bool) {}
	}
	return c.locales.Texts
}
