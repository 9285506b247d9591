package locale

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

const otherForm = "other"

var categories = [...]string{
	plural.Other: otherForm, plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

// category returns the plural category of a number as it is shown, such as "21" or "1.5".
func category(code, number string) string {
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(number, "-"), ".")
	digits := []byte(whole + fraction)
	if whole == "" || strings.Trim(string(digits), "0123456789") != "" {
		return otherForm
	}
	// The last digits decide, and MatchDigits gets those of a long number wrong.
	if extra := len(whole) - 6; extra > 0 {
		whole = "1" + whole[extra+1:]
		digits = []byte(whole + fraction)
	}
	for i := range digits {
		digits[i] -= '0'
	}
	// Portugal is the one region with rules of its own.
	if code != "pt-PT" {
		code, _, _ = strings.Cut(code, "-")
	}
	tag, err := language.Parse(code)
	if err != nil {
		tag = language.English
	}
	return categories[plural.Cardinal.MatchDigits(tag, digits, len(whole), len(fraction))]
}

func (p Part) form(selector string) int {
	return slices.IndexFunc(p.Forms, func(f Form) bool { return f.For == selector })
}

// Choose returns the words of a plural for a number as it is shown, by the rules of a language.
func (p Part) Choose(code, number string) string {
	for _, selector := range []string{"=" + number, category(code, number), otherForm} {
		if at := p.form(selector); at >= 0 {
			return p.Forms[at].Words
		}
	}
	return p.Forms[len(p.Forms)-1].Words
}

// LanguageOf returns the language whose rules the plurals of a text follow. It is English for what is not translated.
func (s *Set) LanguageOf(text string) string {
	for _, code := range s.chosen {
		if s.plurals[[2]string{code, text}] {
			return code
		}
	}
	return english
}

var (
	pluralStart = regexp.MustCompile(`(?i)^\{[^{},]*,\s*plural`)
	exactNumber = regexp.MustCompile(`^=-?[0-9]+(\.[0-9]+)?$`)
)

func mayHavePlural(text string) bool {
	return strings.Contains(text, "{") && strings.Contains(text, ",")
}

// pluralProblem returns the first thing that is wrong with the plurals of a text, or "".
func pluralProblem(code, text string) string {
	if !mayHavePlural(text) {
		return ""
	}
	for part := range Parts(text) {
		if part.Forms == nil {
			if pluralStart.MatchString(part.Text) {
				return "this plural is shown as it is typed; write it as {count, plural, one {# night} other {# nights}}"
			}
			continue
		}
		for _, form := range part.Forms {
			if !slices.Contains(categories[:], form.For) && !exactNumber.MatchString(form.For) {
				return fmt.Sprintf("a plural has no form %.40q; choose from zero, one, two, few, many, other and =NUMBER", form.For)
			}
		}
		if part.form(otherForm) < 0 {
			return `this plural lacks the form "other", which every language needs`
		}
		const usualNumbers = 20 // every form that a language cannot do without has come up by then
		for n := range usualNumbers {
			number := strconv.Itoa(n)
			if needed := category(code, number); part.form(needed) < 0 && part.form("="+number) < 0 {
				return fmt.Sprintf("this plural lacks the form %q, which %s uses for %d", needed, code, n)
			}
		}
	}
	return ""
}
