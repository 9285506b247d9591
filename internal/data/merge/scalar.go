package merge

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

var (
	numberOperators = []string{"mul", "add"}
	// changeOperators are those that need a value beneath them.
	changeOperators = []string{"mul", "add", "remove", "update"}
)

func isOperator(key string, operators []string) bool {
	return slices.Contains(operators, strings.ToLower(key))
}

func onlyKeys(patch *tree.Node, names []string) bool {
	return patch.Kind == tree.Table && len(patch.Keys) > 0 &&
		!slices.ContainsFunc(patch.Keys, func(key string) bool { return !isOperator(key, names) })
}

func isOperation(patch *tree.Node) bool {
	return onlyKeys(patch, numberOperators) || onlyKeys(patch, listOperators)
}

func formatNumber(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func (c *cursor) number(t *schema.Type, beneath, patch *tree.Node) *tree.Node {
	value, op := patch.Number, ""
	switch {
	case onlyKeys(patch, numberOperators):
		var ok bool
		if value, op, ok = c.calculate(beneath, patch); !ok {
			return beneath
		}
	case patch.Kind == tree.Table:
		c.errorf(patch, "must be a number, or a change such as { mul = 1.5 } or { add = 10 }")
		return beneath
	case !c.isNumber(patch):
		return beneath
	case c.source.IsSettings(): // what a player stored outlives the range that it was chosen from
		value = min(max(value, t.Min), t.Max)
	case t.Kind == schema.Whole && value != math.Trunc(value):
		c.errorf(patch, "must be a whole number, not %s", formatNumber(value))
		return beneath
	}
	if value < t.Min || value > t.Max {
		c.errorf(patch, "%.15g is out of range; it must be from %s to %s", value, formatNumber(t.Min), formatNumber(t.Max))
		return beneath
	}
	result := c.written(tree.Node{Kind: tree.Number, Number: value, Text: patch.Text, Pos: patch.Pos}, beneath, op)
	result.Write.Whole = t.Kind == schema.Whole
	return result
}

func (c *cursor) calculate(beneath, patch *tree.Node) (value float64, op string, ok bool) {
	if !beneath.Is(tree.Number) {
		c.errorf(patch, "there is no number beneath to change; write a plain number")
		return 0, "", false
	}
	value = beneath.Number
	var done []string
	for _, operator := range numberOperators {
		operand := patch.Field(operator)
		if operand == nil || operand.Kind == tree.Null {
			continue
		}
		if !c.isNumber(operand) {
			return 0, "", false
		}
		if operator == "mul" {
			value = float64(value * operand.Number) // the conversion forbids fusing it with the add
		} else {
			value += operand.Number
		}
		done = append(done, operator+" "+formatNumber(operand.Number))
	}
	// 100 × 1.1 is 110 to whoever reads it, not 110.00000000000001.
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
	return value, strings.Join(done, ", "), done != nil
}

func (c *cursor) isNumber(n *tree.Node) bool {
	if n.Kind == tree.Number {
		if math.IsNaN(n.Number) || math.IsInf(n.Number, 0) {
			c.errorf(n, "%s is not a number; write one in digits", n.Text)
			return false
		}
		return true
	}
	_, quotesErr := strconv.ParseFloat(strings.TrimSpace(n.Text), 64)
	_, commaErr := strconv.ParseFloat(strings.Replace(n.Text, ",", ".", 1), 64)
	switch {
	case n.Kind != tree.String:
		c.errorf(n, "must be a number, not %s", n.Kind)
	case quotesErr == nil && !n.Bare:
		c.errorf(n, "there are quotes round the number; write %s without them", n.Text)
	case commaErr == nil && strings.Contains(n.Text, ","):
		c.errorf(n, "%s has a decimal comma; write it with a point, and without quotes", n.Text)
	default:
		c.errorf(n, "%q is not a number; write one in digits", n.Text)
	}
	return false
}

// yamlTruths are YAML 1.1's other words for true and false. They are text, unless a field allows nothing else.
var yamlTruths = map[string]bool{"yes": true, "on": true, "no": false, "off": false}

// scalar merges true, false and every sort of string.
func (c *cursor) scalar(t *schema.Type, beneath, patch *tree.Node) *tree.Node {
	if t.Kind == schema.Bool {
		truth, isWord := yamlTruths[strings.ToLower(patch.Text)]
		if patch.Kind != tree.Bool && (!isWord || !patch.Bare) {
			c.errorf(patch, "must be true or false, without quotes")
			return beneath
		}
		return c.written(tree.Node{Kind: tree.Bool, Bool: patch.Bool || truth, Text: patch.Text, Pos: patch.Pos}, beneath, "")
	}
	if patch.Kind != tree.String && !patch.Bare {
		if isOperation(patch) {
			c.errorf(patch, "is text, which %s cannot change; write the whole text in quotes", patch.Keys[0])
		} else {
			c.errorf(patch, "must be text, not %s; put it in quotes", patch.Kind)
		}
		return beneath
	}
	text, ok := c.text(t, patch)
	switch {
	case !ok || (text == "" && patch.Text != ""): // refused, or the name of something removed
		return beneath
	case text == "" && t.Refs != nil:
		c.removal("clear", beneath, patch)
		return nil
	case t.Kind == schema.Prose && c.repeats(text, beneath):
		c.writes++
		return beneath
	}
	result := c.written(tree.Node{Kind: tree.String, Text: text, Pos: patch.Pos}, beneath, "")
	result.Write.Prose = t.Kind == schema.Prose
	return result
}

// repeats reports whether a data script sets a text back as it got it. That must not cost an inherited text its translations.
func (c *cursor) repeats(text string, beneath *tree.Node) bool {
	return c.source.Phase == tree.Scripts && beneath.Is(tree.String) && beneath.Text == text
}

// text returns a string in its canonical form, or reports why it is not allowed.
func (c *cursor) text(t *schema.Type, patch *tree.Node) (string, bool) {
	text := patch.Text
	switch {
	case t.Kind == schema.Prose:
		return c.prose(patch)
	case t.Kind == schema.Colour:
		if _, ok := schema.ParseColor(text); !ok {
			c.errorf(patch, `%q is not a colour; write "#rrggbb" or "#rrggbbaa", such as "#ffc857"`, text)
			return "", false
		}
	case t.Options != nil:
		return c.oneOf(t.Options, patch)
	case text == "":
	case t.Refs != nil:
		return c.reference(t.Refs, text, patch)
	case t.KeyOf != "":
		if _, isColor := schema.ParseColor(text); !isColor || text[0] != '#' || !strings.HasSuffix(t.KeyOf, ".colors") {
			return c.key(t.KeyOf, patch)
		}
	case t.File != "":
		found, advice := c.m.in.FindFile(t.File, text)
		if found == "" {
			c.errorf(patch, "there is no usable %s %q%s", t.File, text, advice)
		}
		return found, found != ""
	}
	return text, true
}

func (c *cursor) prose(patch *tree.Node) (string, bool) {
	text := patch.Typed()
	if patch.Comment != "" {
		c.report(diag.Warning, patch, `YAML reads " #" as the start of a comment, and this is shown as %q; put the text in quotes`, text)
	}
	if patch.Anchored {
		c.report(diag.Warning, patch, `YAML reads a leading "&" as an anchor, and this is shown as %q; `+
			"put the text in quotes, or delete the anchor", text)
	}
	if problem := c.m.in.CheckText(text); problem != "" {
		c.errorf(patch, "%s", problem)
		return "", false
	}
	return text, true
}

func (c *cursor) oneOf(options []string, patch *tree.Node) (string, bool) {
	if slices.Contains(options, patch.Text) {
		return patch.Text, true
	}
	for _, option := range options {
		if tree.SameName(option, patch.Text) {
			return option, true
		}
	}
	c.refuseWord(options, patch)
	return "", false
}

func (c *cursor) refuseWord(options []string, patch *tree.Node) {
	const fewEnoughToList = 120
	advice := ""
	if c.budget().Allows(patch.Text, len(options)) {
		advice = diag.DidYouMean(patch.Text, options)
		if advice == "" && len(options) > 0 && len(options) <= fewEnoughToList {
			advice = "; choose from " + strings.Join(options, ", ")
		}
	}
	c.errorf(patch, "there is no %q%s", patch.Text, advice)
}
