package filename

import (
	"iter"
	"regexp"
	"strings"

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

const (
	copyWord = `(?:copy|kopie|copie|copia|còpia|cópia|kopia|kópia|kopio|kopi|kopya|kopyası|kopija|másolat|másolata|salinan|bản sao|` +
		`копия|копія|копие|αντίγραφο|עותק|نسخة|สำเนา|コピー|副本|复件|複製|複本|拷貝|拷贝|복사본|사본)`
	conflictWord = `(?:conflict|conflit|konflikt|ristiri|ütköz|çakış|конфликт|конфлікт|競合|冲突|衝突|충돌)`
	// computer is a name that Windows or macOS gives a new computer. OneDrive adds that and nothing else.
	computer = `(?:(?:DESKTOP|LAPTOP|TABLET|WIN)-[A-Z0-9]{7,11}|[\p{Lu}0-9]+-(?:PC|LAPTOP|DESKTOP)|` +
		`(?:[^-]+[- ])?(?:MacBook|iMac|Mac[- ](?:mini|Studio|Pro))[^.]*)`
)

// marks are tried in this order. What a pattern matches is what the tool has added.
var marks = []struct {
	Mark
	pattern *regexp.Regexp
}{
	// Dropbox, Nextcloud, Seafile, pCloud and Google Drive. The brackets may hold a user's name in brackets.
	{Conflict, regexp.MustCompile(`(?i) ?[(\[](?:[^()]|\([^()]*\))*` + conflictWord + `.*[)\]]$`)},
	// Syncthing, ownCloud, Synology, rclone and Resilio.
	{Conflict, regexp.MustCompile(`(?i)(?:[._](?:sync-)?conflict-\d{8}-\d{6}[-\w]*|_[^_]+_\pL{3}-\d\d-[-\d]+_\pL*conflict|\.conflict\d*)$`)},
	// OneDrive, and git mergetool.
	{Conflict, regexp.MustCompile(`(?:-` + computer + `(?:-safeBackup)?(?:-\d+)?|_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+)$`)},
	// Nautilus, Nemo, Caja and Thunar: "(copy)", "(another copy)", "(3rd copy)", "(copy 2)".
	{Duplicate, regexp.MustCompile(`(?i) ?[(（](?:[^ ()]+ ){0,2}` + copyWord + `(?: ?\d+)?[)）]$`)},
	// Explorer and Finder.
	{Duplicate, regexp.MustCompile(`(?i)(?: [-–—] | |の|的)` + copyWord + `(?: ?\d+| \(\d+\))?$`)},
	// Google Drive.
	{Duplicate, regexp.MustCompile(`(?i)^` + copyWord + ` (?:\(\d+\) )?(?:of|von|de|di|van|av|af) `)},
	// Browsers, Dolphin and iCloud.
	{Numbered, regexp.MustCompile(`(?: ?\(\d{1,2}\)| [2-9])$`)},
}

// Originals yields the names that a file or folder may be a copy of, nearest first, each with the greatest mark that was
// taken off to reach it. ending is the part of the name that tools leave at its end, and "" for a folder.
func Originals(name, ending string) iter.Seq2[string, Mark] {
	return func(yield func(string, Mark) bool) {
		const mostMarks = 8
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
func unmark(stem string) (string, Mark) {
	plain := func(r rune) bool {
		return r >= 'a' && r <= 'z' || r >= '0' && r <= '9' || r == '_' || r == '-' || r == '.'
	}
	if rest := strings.TrimFunc(stem[min(1, len(stem)):], plain); rest == "" && !strings.Contains(stem, "conflict") {
		return stem, 0 // nearly every name, and far cheaper than the patterns
	}
	for _, m := range marks {
		if at := m.pattern.FindStringIndex(stem); at != nil && at[1]-at[0] < len(stem) {
			return stem[:at[0]] + stem[at[1]:], m.Mark
		}
	}
	return stem, 0
}
