package save

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Redactor takes the player's folders, which hold their name, out of text that they may pass on.
type Redactor struct {
	// folders has a group for each of names, and then one for the separator that may follow.
	folders *regexp.Regexp
	names   []string
}

// NewRedactor makes paths relative to the root, or to "<user folder>", or else to "~".
func NewRedactor(root, userDir string) *Redactor {
	type folder struct{ spelling, name string }
	var folders []folder
	home, _ := os.UserHomeDir()
	for _, f := range []folder{{root, "."}, {userDir, "<user folder>"}, {home, "~"}} {
		target, _ := filepath.EvalSymlinks(f.spelling)
		for _, path := range []string{filepath.Clean(f.spelling), target} {
			if !filepath.IsAbs(path) || path == filepath.Dir(path) {
				continue
			}
			quoted := strconv.Quote(path)
			for _, spelling := range []string{path, filepath.ToSlash(path), quoted[1 : len(quoted)-1]} {
				folders = append(folders, folder{strings.ToValidUTF8(spelling, string(utf8.RuneError)), f.name})
			}
		}
	}
	slices.SortStableFunc(folders, func(a, b folder) int { return cmp.Compare(len(b.spelling), len(a.spelling)) })
	r, groups := new(Redactor), []string{}
	for _, f := range folders {
		r.names, groups = append(r.names, f.name), append(groups, "("+regexp.QuoteMeta(f.spelling)+")")
	}
	r.folders = regexp.MustCompile(`(?i)(?:` + strings.Join(groups, "|") + `)(?:(/|\\+)|[^\pL\pN_-]|$)`)
	return r
}

// sourceFolders matches a line of a stack trace. The line before it names the package in full.
var sourceFolders = regexp.MustCompile(`(?m)^\t(?:[A-Za-z]:)?/.*/([^/\n]+/[^/\n]+\.(?:go|s):\d+)`)

// Redact returns the text with its paths made relative.
func (r *Redactor) Redact(text string) string {
	text = sourceFolders.ReplaceAllString(text, "\t$1")
	var out strings.Builder
	done := 0
	for _, match := range r.folders.FindAllStringSubmatchIndex(text, -1) {
		if before, _ := utf8.DecodeLastRuneInString(text[:match[0]]); unicode.In(before, unicode.Letter, unicode.Number) {
			continue // the end of some other path
		}
		for i, name := range r.names {
			if match[2+2*i] < 0 {
				continue
			}
			out.WriteString(text[done:match[0]])
			done = match[3+2*i]
			if separatorEnd := match[len(match)-1]; name == "." && separatorEnd >= 0 {
				done = separatorEnd
			} else {
				out.WriteString(name)
			}
		}
	}
	return out.String() + text[done:]
}
