//go:build !js

package locale

import (
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// ownName returns what a language calls itself, or "".
func ownName(tag language.Tag) string { return display.Self.Name(tag) }
