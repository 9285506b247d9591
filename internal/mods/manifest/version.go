package manifest

import (
	"fmt"
	"strings"

	"github.com/Masterminds/semver/v3"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// Version is a semantic version. The zero value is 0.0.0.
type Version struct{ v semver.Version }

// ParseVersion is lenient: "1", "1.0" and "v1.0.0" are the same.
func ParseVersion(text string) (Version, error) {
	v, err := semver.NewVersion(strings.TrimLeft(text, "vV"))
	if err != nil {
		return Version{}, err
	}
	return Version{*v}, nil
}

func (v Version) String() string { return v.v.String() }

// Compare is negative if v is older than other, and positive if it is newer.
func (v Version) Compare(other Version) int { return v.v.Compare(&other.v) }

// Range is a set of versions. The zero value holds them all.
type Range struct {
	text        string
	constraints *semver.Constraints
}

// parseRange puts the given operator before a version that has none. A wildcard stands as
// it is, except as an upper or lower bound.
func parseRange(text, operator string) (Range, error) {
	text = strings.TrimSpace(text)
	if text == "" || text == "*" {
		return Range{}, nil
	}
	if _, err := ParseVersion(text); err == nil {
		text = operator + " " + strings.TrimLeft(text, "vV")
	}
	constraints, err := semver.NewConstraint(strings.ReplaceAll(text, "==", "="))
	if err != nil {
		return Range{}, err
	}
	constraints.IncludePrerelease = true // 1.2.0-beta meets ">= 1.0", as anyone would expect
	return Range{text, constraints}, nil
}

// Allows reports whether the version lies in the range.
func (r Range) Allows(v Version) bool { return r.constraints == nil || r.constraints.Check(&v.v) }

func (r Range) String() string { return r.text }

// bound is what one field asks of the game.
type bound struct {
	Range
	Text
}

func (r *reader) bound(n *tree.Node, operator string) bound {
	b := bound{Text: Text{Pos: n.Pos}}
	if !r.text(n, &b.Value) {
		return b
	}
	text := b.Value
	if operator != "^" && text != "" && '0' <= text[0] && text[0] <= '9' {
		text = operator + " " + text // "1.*" too
	}
	var err error
	if b.Range, err = parseRange(text, operator); err != nil {
		r.errorf(n, `%.80q is not a version; write one such as "1.0" or "1.*"`, b.Value)
	}
	return b
}

// Incompatible returns why the mod cannot run on this game, or "", and where the manifest says so.
func (m *Manifest) Incompatible(game, api Version) (string, diag.Pos) {
	switch {
	case !m.api.Allows(api):
		mend := "look for a newer version of the mod"
		if wanted, err := ParseVersion(m.api.Value); err == nil && wanted.Compare(api) > 0 {
			mend = "update the game"
		}
		return fmt.Sprintf("it is made for mod API version %s and this game has %s; %s", m.api.Value, api, mend), m.api.Pos
	case !m.gameMin.Allows(game):
		return fmt.Sprintf("it needs game version %s or newer and this is %s; update the game", m.gameMin.Value, game), m.gameMin.Pos
	case !m.gameMax.Allows(game):
		return fmt.Sprintf("it is made for game versions up to %s and this is %s; look for a newer version of the mod",
			m.gameMax.Value, game), m.gameMax.Pos
	}
	return "", m.Pos
}
