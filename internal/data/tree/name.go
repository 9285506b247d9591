package tree

import "strings"

// Fold returns the form in which names are compared: lower case, without inner underscores.
// One between digits stays, since wave_1_11 is not wave_11_1.
func Fold(name string) string {
	if len(name) < 2 {
		return strings.ToLower(name)
	}
	if name[0] == '_' {
		return "_" + Fold(strings.TrimLeft(name, "_"))
	}
	name = strings.ToLower(name)
	if !strings.Contains(name, "_") {
		return name
	}
	folded := make([]byte, 0, len(name))
	for i := range len(name) {
		if name[i] != '_' || (i+1 < len(name) && isDigit(name[i-1]) && isDigit(name[i+1])) {
			folded = append(folded, name[i])
		}
	}
	return string(folded)
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// SameName reports whether two names fold alike.
func SameName(a, b string) bool {
	if a == b {
		return true
	}
	// Most pairs differ in their first letter, which spares folding them.
	if a == "" || b == "" || (a[0] < 0x80 && b[0] < 0x80 && a[0]|0x20 != b[0]|0x20) {
		return false
	}
	return Fold(a) == Fold(b)
}
