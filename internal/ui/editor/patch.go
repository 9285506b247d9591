package editor

import (
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// Patch holds the changes made so far: the TOML of each value, by Key.
type Patch map[string]string

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func quoted(text string) string { return tree.NewString(text, diag.Pos{}).JSON() }

// Key spells a path as a TOML key, which --set takes too.
func Key(path []string) string {
	steps := make([]string, len(path))
	for i, step := range path {
		steps[i] = strings.TrimPrefix(step, tree.Base+":")
		if !bareKey.MatchString(steps[i]) {
			steps[i] = quoted(step)
		}
	}
	return strings.Join(steps, ".")
}

// Set changes a field to what was typed. Whether the value is allowed shows once it is merged.
func (p Patch) Set(field Field, typed string) error {
	if field.IsText() {
		typed = quoted(typed)
	}
	root, problem := parse.File("typed.toml", []byte("value = "+typed))
	if problem != nil {
		return errors.New(problem.Message)
	}
	// Writing it anew leaves out a comment or a second line.
	value := root.Get("value")
	switch {
	case value.Is(tree.Table) || slices.ContainsFunc(value.Items, func(n *tree.Node) bool { return n.Is(tree.Table) }):
		p[Key(field.Path)] = strings.TrimSpace(typed)
	case value.Is(tree.Number) && value.JSON() == "null":
		return errors.New("that is not a number")
	default:
		p[Key(field.Path)] = value.JSON()
	}
	return nil
}

// Nudge changes a number by about a tenth, or steps through true and false or the words allowed.
func (p Patch) Nudge(field Field, direction int) {
	t, now := field.Type, field.Value
	// Presses may come faster than the reloads that show them.
	if pending, problem := parse.File("pending.toml", []byte("value = "+p[Key(field.Path)])); problem == nil {
		now = pending.Get("value")
	}
	switch {
	case now.Is(tree.Bool) || t.Kind == schema.Bool:
		p[Key(field.Path)] = strconv.FormatBool(!now.IsTrue())
	case t.Options != nil:
		p[Key(field.Path)] = quoted(t.Options[(slices.Index(t.Options, now.Str())+direction+2*len(t.Options))%len(t.Options)])
	case now.Is(tree.Number) || t.Kind == schema.Number || t.Kind == schema.Whole:
		var n float64
		if now != nil {
			n = now.Number
		}
		step := 1.0
		if n != 0 {
			step = math.Pow(10, math.Round(math.Log10(math.Abs(n)))-1)
		}
		if t.Kind == schema.Whole {
			step = max(step, 1)
		}
		n += step * float64(direction)
		if t.Kind != schema.Any {
			n = min(max(n, t.Min), t.Max)
		}
		const digits = 12 // 0.1 + 0.2 is to be 0.3
		n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', digits, 64), 64)
		p[Key(field.Path)] = strconv.FormatFloat(n, 'f', -1, 64)
	}
}

// Sets returns the changes as PATH=VALUE.
func (p Patch) Sets() []string {
	var sets []string
	for _, key := range slices.Sorted(maps.Keys(p)) {
		sets = append(sets, key+"="+p[key])
	}
	return sets
}
