package manifest

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// MaxID is the longest that an id can be.
const MaxID = 64

var (
	validID = regexp.MustCompile(fmt.Sprintf(`^[a-z0-9][a-z0-9_-]{0,%d}$`, MaxID-1))
	accents = regexp.MustCompile(`\p{Mn}`)
	notInID = regexp.MustCompile(`[^a-z0-9_]+`)
	// What a browser or a file manager adds to a second copy.
	copySuffix = regexp.MustCompile(`(?i)( ?\(\d+\)| - copy| copy)+$`)
	// A version needs a "v" or a dot: level_2 is a name.
	versionSuffix = regexp.MustCompile(`(?i)[-_ .]+(v\d+(?:[._]\d+)*|\d+(?:\.\d+)+)([-+][0-9a-z.]+)?$`)
)

// Slug turns a name into an id, of a to z, digits and _.
func Slug(name string) string {
	plain := accents.ReplaceAllString(norm.NFD.String(strings.ToLower(name)), "")
	slug := strings.Trim(notInID.ReplaceAllString(plain, "_"), "_")
	if slug == "" { // written in another alphabet
		return fmt.Sprintf("mod_%08x", crc32.ChecksumIEEE([]byte(plain)))
	}
	return slug[:min(len(slug), MaxID)]
}

// Key returns the form in which ids are compared: My-Mod is my_mod.
func Key(id string) string { return strings.ReplaceAll(strings.ToLower(id), "-", "_") }

// splitName parts "Night Market v1.2 (1)" into "Night Market" and "v1.2".
func splitName(name string) (title, version string) {
	title = name
	if at := copySuffix.FindStringIndex(name); at != nil && at[0] > 0 {
		title = name[:at[0]]
	}
	if at := versionSuffix.FindStringSubmatchIndex(title); at != nil && at[0] > 0 {
		return title[:at[0]], strings.ReplaceAll(title[at[2]:], "_", ".")
	}
	return title, ""
}
