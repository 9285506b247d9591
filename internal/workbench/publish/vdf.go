package publish

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"duskward/internal/disk"
)

// vdfText returns text as a VDF value can hold it. Valve's KeyValues has escapes off unless a program turns them on, so line
// breaks and backslashes go in as they are, and a " would end the value. That becomes a typographic quotation mark.
func vdfText(text string) string {
	opens := false
	return strings.Map(func(r rune) rune {
		switch {
		case r == '"':
			opens = !opens
			if opens {
				return '“'
			}
			return '”'
		case unicode.IsControl(r) && r != '\n' && r != '\t':
			return -1
		}
		return r
	}, text)
}

// vdf writes a workshopitem. A field without a value is left out, and Steam then keeps what it has.
func vdf(fields [][2]string) string {
	var b strings.Builder
	b.WriteString("\"workshopitem\"\n{\n")
	for _, field := range fields {
		if field[1] != "" {
			fmt.Fprintf(&b, "\t\"%s\"\t\"%s\"\n", field[0], vdfText(field[1]))
		}
	}
	return b.String() + "}\n"
}

var vdfString = regexp.MustCompile(`"([^"]*)"`)

// readItemID returns the publishedfileid in a file, or 0 if there is no file.
func readItemID(fsys disk.FS, path string) (uint64, error) {
	content, err := fsys.ReadFile(path)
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
