package filename

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Mark is a kind of addition that a tool makes to the name of a copy. A greater one leaves less doubt that it is one.
type Mark uint8

// The marks.
const (
	// Numbered is "a 2" or "a (2)", which a person may well have chosen.
	Numbered Mark = iota + 1
	// Duplicate is a file manager's "a - Copy" or "a (copy)".
	Duplicate
	// Conflict is a sync tool's "a (conflicted copy 2026-01-02)".
	Conflict
)

var (
	copyWords = strings.Fields(`copy kopie copie copia còpia cópia kopia kópia kopio kopi kopya kopyası kopija másolat másolata salinan
		копия копія копие αντίγραφο עותק نسخة สำเนา コピー 副本 复件 複製 複本 拷貝 拷贝 복사본 사본`)
	ofWords = strings.Fields("of von de di van av af")
	//nolint:misspell // French
	conflictWords = strings.Fields("conflict conflit konflikt ristiri ütköz çakış конфликт конфлікт 競合 冲突 衝突 충돌")
)

// syncEndings are what tools add without brackets. A pattern is tried only on a name that holds one of its hints, for speed.
var syncEndings = []struct {
	hints   []string
	pattern *regexp.Regexp
}{
	// Syncthing, ownCloud, rclone and Resilio, then Synology.
	{[]string{"onflict"}, regexp.MustCompile(`(?:[._](?:sync-)?conflict-\d{8}-\d{6}[-\w]*|\.[Cc]onflict\d*)$`)},
	{[]string{"Conflict"}, regexp.MustCompile(`_[^_]+_\w{3}-\d\d-[-\d]+_\w*Conflict$`)},
	// OneDrive adds only the computer's name. These are the names that Windows and macOS give one.
	{[]string{"TOP", "-PC", "-WIN-"}, regexp.MustCompile(
		`-(?:(?:DESKTOP|LAPTOP|WIN)-[A-Z0-9]{7,11}|[\p{Lu}0-9]+-(?:PC|LAPTOP|DESKTOP))(?:-safeBackup)?(?:-\d+)?$`)},
	{[]string{"Mac"}, regexp.MustCompile(`-(?:[^-]+[- ])?(?:MacBook|iMac|Mac[- ](?:mini|Studio|Pro))[^.]*$`)},
	// git mergetool.
	{[]string{"_BA", "_LOCAL", "_REMOTE"}, regexp.MustCompile(`_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+$`)},
}

// Originals yields the names that a file or folder may be a copy of, nearest first, each with the greatest mark that was
// taken off to reach it. ending is the part of the name that tools leave at its end, and "" for a folder.
func Originals(name, ending string) iter.Seq2[string, Mark] {
	return func(yield func(string, Mark) bool) {
		const mostMarks = 6
		stem, greatest := norm.NFC.String(strings.TrimSuffix(name, ending)), Mark(0) // macOS stores accents apart
		for range mostMarks {
			original, mark := unmark(stem)
			stem, greatest = original, max(greatest, mark)
			if mark == 0 || !yield(stem+ending, greatest) {
				return
			}
		}
	}
}

// unmark takes one mark off a stem, or returns no mark.
func unmark(stem string) (original string, mark Mark) {
	for _, without := range []func(string) (string, Mark){withoutBrackets, withoutSyncEnding, withoutCopyWord} {
		if original, mark = without(stem); mark != 0 && original != "" {
			return original, mark
		}
	}
	return stem, 0
}

func isCopyWord(word string) bool { return slices.Contains(copyWords, strings.ToLower(word)) }

func holdsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func withoutNumber(text string) string { return strings.TrimRight(text, " 0123456789") }

// withoutBrackets knows "a (Anna's conflicted copy 2026-01-02 (1))", "a (3rd copy)", "a (copy 2)" and "a (1)".
func withoutBrackets(stem string) (string, Mark) {
	rest, depth := stem, 0
	for rest != "" {
		r, size := utf8.DecodeLastRuneInString(rest)
		rest = rest[:len(rest)-size]
		switch r {
		case ')', ']', '）':
			depth++
		case '(', '[', '（':
			depth--
		}
		if depth <= 0 {
			break
		}
	}
	inside := strings.ToLower(strings.Trim(stem[len(rest):], "()[]（）"))
	words := strings.Fields(withoutNumber(inside))
	switch original := strings.TrimSuffix(rest, " "); {
	case depth != 0 || utf8.RuneCountInString(stem[len(rest):]) < len("(1)"):
	case holdsAny(inside, conflictWords):
		return original, Conflict
	case len(words) == 0 && len(inside) <= 2: // more digits are a year or a size
		return original, Numbered
	case len(words) > 0 && len(words) <= 3 && isCopyWord(words[len(words)-1]):
		return original, Duplicate
	}
	return stem, 0
}

func withoutSyncEnding(stem string) (string, Mark) {
	const longest = 80
	tail := stem[max(len(stem)-longest, 0):]
	for _, ending := range syncEndings {
		if !holdsAny(tail, ending.hints) {
			continue
		}
		if found := ending.pattern.FindString(tail); found != "" {
			return strings.TrimSuffix(stem, found), Conflict
		}
	}
	return stem, 0
}

// withoutCopyWord knows "a - Copy", "a copy 2", "aのコピー", "Copy of a" and "a 2".
func withoutCopyWord(stem string) (string, Mark) {
	text := withoutNumber(stem)
	if at := strings.LastIndexAny(text, " の的"); at >= 0 && isCopyWord(strings.TrimLeft(text[at:], " の的")) {
		original := text[:at]
		for _, dash := range []string{" -", " –", " —"} {
			original = strings.TrimSuffix(original, dash)
		}
		return original, Duplicate
	}
	if words := strings.SplitN(stem, " ", 3); len(words) == 3 && isCopyWord(words[0]) && slices.Contains(ofWords, words[1]) {
		return words[2], Duplicate
	}
	if n := len(stem); n > 2 && stem[n-2] == ' ' && stem[n-1] >= '2' && stem[n-1] <= '9' {
		return stem[:n-2], Numbered
	}
	return stem, 0
}
