package locale

import (
	"iter"
	"strings"
)

// Part is a piece of a template: plain text, a {name}, or a plural, which is written as in ICU's MessageFormat:
// {name, plural, one {# night} other {# nights}}.
type Part struct {
	// Text is the piece as it is written.
	Text string
	// Name is the value that it stands for, or "" if it is plain text.
	Name string
	// Forms are those of a plural.
	Forms []Form
}

// Form is the words for some numbers. For is a category, such as "few", or one number, such as "=0".
type Form struct{ For, Words string }

// Parts splits a template, in time linear in its length. Whatever is not well formed is plain text.
// The words of a form are a template too, without plurals.
func Parts(template string) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for rest := template; rest != ""; {
			part := firstPart(rest)
			if !yield(part) {
				return
			}
			rest = rest[len(part.Text):]
		}
	}
}

// untilBrace splits text before its first brace.
func untilBrace(text string) (before, rest string) {
	if at := strings.IndexAny(text, "{}"); at >= 0 {
		return text[:at], text[at:]
	}
	return text, ""
}

func firstPart(text string) Part {
	if text[0] != '{' {
		plain, _, _ := strings.Cut(text, "{")
		return Part{Text: plain}
	}
	inside, rest := untilBrace(text[1:])
	if strings.HasPrefix(rest, "}") {
		return Part{Text: text[:len(inside)+2], Name: inside}
	}
	if name, forms, isPlural := cutPluralHead(inside); isPlural {
		if list, after := cutForms(text[1+len(inside)-len(forms):]); list != nil {
			return Part{Text: text[:len(text)-len(after)], Name: name, Forms: list}
		}
	}
	return Part{Text: text[:len(inside)+1]}
}

// cutPluralHead takes `name, plural,` off the front of text.
func cutPluralHead(text string) (name, rest string, found bool) {
	name, rest, _ = strings.Cut(text, ",")
	keyword, rest, found := strings.Cut(rest, ",")
	name = strings.TrimSpace(name)
	return name, rest, found && name != "" && strings.EqualFold(strings.TrimSpace(keyword), "plural")
}

// cutForms reads the forms of a plural and its closing brace. It returns none if they are not well formed.
func cutForms(text string) (forms []Form, rest string) {
	for {
		selector, rest := untilBrace(text)
		selector = strings.ToLower(strings.Trim(strings.TrimSpace(selector), ", "))
		if selector == "" && strings.HasPrefix(rest, "}") {
			return forms, rest[1:]
		}
		length := formLength(rest)
		if selector == "" || length == 0 {
			return nil, ""
		}
		forms = append(forms, Form{For: selector, Words: rest[1 : length-1]})
		text = rest[length:]
	}
}

// formLength returns the length of the {words} that text starts with, which may hold {names}, or else 0.
func formLength(text string) int {
	if !strings.HasPrefix(text, "{") {
		return 0
	}
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return i + 1
		}
		if depth > 2 {
			break
		}
	}
	return 0
}
