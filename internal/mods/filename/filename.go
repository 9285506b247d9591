// Package filename holds the rules for the names of files in a layer, the same on every system.
package filename

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on a path inside a layer.
const (
	MaxLength = 1024
	MaxDepth  = 32
)

// Clean returns a path from an archive with forward slashes and without empty or "." steps.
// It refuses one that could leave the folder that it is unpacked to, on any system.
func Clean(name string) (string, error) {
	name = strings.ReplaceAll(name, `\`, "/")
	steps := strings.Split(name, "/")
	switch {
	case len(name) > MaxLength || len(steps) > MaxDepth:
		return "", fmt.Errorf("the path is over the limit of %d bytes or %d folders; shorten it", MaxLength, MaxDepth)
	case strings.HasPrefix(name, "/") || slices.Contains(steps, "..") || len(name) > 1 && name[1] == ':':
		return "", errors.New("the path leads outside the archive, which no path may")
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return "", errors.New("the name is not plain UTF-8 text; rename the file")
	case path.Clean(name) == ".":
		return "", errors.New("the name is empty")
	}
	return path.Clean(name), nil
}

var (
	junkNames   = []string{"thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r", "4913"} // Vim probes with 4913
	junkEndings = []string{
		"~", ".swp", ".swo", ".swx", ".tmp", ".temp", ".bak", ".old", ".orig", ".rej", ".crswap", ".kate-swp",
		".part", ".crdownload", "___jb_tmp___", "___jb_old___", ":zone.identifier",
		".private-key", // a signing key must never be packed
	}
)

// IsJunk reports whether any step of a path is something that a system, an editor or version
// control leaves behind.
func IsJunk(name string) bool {
	for step := range strings.SplitSeq(strings.ToLower(name), "/") {
		hidden := strings.HasPrefix(step, ".") || strings.HasPrefix(step, "#") && strings.HasSuffix(step, "#")
		if hidden || slices.Contains(junkNames, step) || strings.Contains(step, ".tmp.") ||
			slices.ContainsFunc(junkEndings, func(ending string) bool { return strings.HasSuffix(step, ending) }) {
			return true
		}
	}
	return false
}

// Ext returns the ending of a name in lower case, with its dot.
func Ext(name string) string { return strings.ToLower(path.Ext(name)) }

// Stem returns a name without its ending.
func Stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
