package publish

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\r\n", `\n`, "\n", `\n`, "\t", `\t`)

// quote drops the control characters that VDF has no escape for.
func quote(text string) string {
	return `"` + strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, escapes.Replace(text)) + `"`
}

// vdf writes a workshopitem. A field without a value is left out, and Steam then keeps what it has.
func vdf(fields [][2]string) string {
	var b strings.Builder
	b.WriteString("\"workshopitem\"\n{\n")
	for _, field := range fields {
		if field[1] != "" {
			fmt.Fprintf(&b, "\t%s\t%s\n", quote(field[0]), quote(field[1]))
		}
	}
	return b.String() + "}\n"
}

var vdfString = regexp.MustCompile(`(?s)"((?:[^"\\]|\\.)*)"`)

// readItemID returns the publishedfileid in a file, or 0 if there is no file. It is written before any
// text, so nothing in a title or description is taken for it.
func readItemID(path string) (uint64, error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	words := vdfString.FindAllStringSubmatch(string(content), -1)
	for i := 1; i+1 < len(words); i += 2 { // the first is "workshopitem"
		if id, err := strconv.ParseUint(words[i+1][1], 10, 64); err == nil && strings.EqualFold(words[i][1], "publishedfileid") {
			return id, nil
		}
	}
	return 0, fmt.Errorf("%s has no publishedfileid; give the item's id with --item, or delete the file to make a new item", path)
}
