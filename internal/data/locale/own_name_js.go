package locale

import (
	"syscall/js"

	"golang.org/x/text/language"
)

// ownName asks the browser, which has the tables that would add a megabyte to the download.
func ownName(tag language.Tag) string {
	base, _, _ := tag.Raw()
	names := js.Global().Get("Intl").Get("DisplayNames").New(base.String(), map[string]any{"type": "language", "fallback": "none"})
	if name := names.Call("of", base.String()); name.Truthy() {
		return name.String()
	}
	return ""
}
