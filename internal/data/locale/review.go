package locale

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/merge"
	"duskward/internal/data/tree"
)

// Review finds the phrases that mods disagree on, the translations of nothing, and mistakes in placeholders and plurals.
// exists returns why a path leads to no value, as the given layer would write it.
func (s *Set) Review(exists func(path string, source *tree.Source, advice *diag.Budget) error) ([]merge.Conflict, diag.List) {
	s.reviewed, s.seen, s.unmatched = true, nil, nil
	var conflicts []merge.Conflict
	var problems diag.List
	warn := func(text *tree.Node, problem string) {
		if problem != "" {
			problems.Add(text.Write.Source.Namespace, diag.Warningf(text.Pos, "%s", problem))
		}
	}
	for _, text := range s.inPlace {
		warn(text, pluralProblem(english, text.Text))
	}
	originals := map[*tree.Node]map[string]bool{} // the placeholders of each, which many languages ask for
	for _, p := range s.written {
		if p.isRemoved() {
			continue
		}
		source := p.words.Write.Source
		if source.IsMod() && merge.Contested(p.words) {
			if conflict, warning := merge.Judge("locale."+p.language+"."+p.key, p.words); warning != nil {
				conflicts = append(conflicts, conflict)
				problems.Add(source.Namespace, warning)
			}
		}
		broken := pluralProblem(p.language, p.words.Text)
		warn(p.words, broken)
		if p.language == english {
			continue
		}
		original := p.original
		if byKey := s.languages[english][foldKey(p.key)]; byKey != nil {
			original = nil
			if translates(p.words, byKey.words) {
				original = byKey.words
			}
		} else if source.Order > 0 { // the built-in translations outlive whatever a higher layer removes
			if err := exists(p.key, source, &s.advice); err != nil {
				warn(p.words, fmt.Sprintf("%s is no key of Locale/en.toml, and %v", p.key, err))
			}
		}
		if original != nil && broken == "" {
			if originals[original] == nil {
				originals[original] = placeholders(original.Text)
			}
			warn(p.words, placeholderProblem(p, originals[original]))
		}
	}
	return conflicts, problems
}

// placeholders returns the names in a template, those in its plurals included.
func placeholders(template string) map[string]bool {
	names := map[string]bool{}
	for part := range Parts(template) {
		if part.Name != "" {
			names[part.Name] = true
		}
		for _, form := range part.Forms {
			maps.Copy(names, placeholders(form.Words))
		}
	}
	return names
}

// placeholderProblem says how the placeholders of a translation differ from those wanted, or returns "".
func placeholderProblem(p *phrase, wanted map[string]bool) string {
	given := placeholders(p.words.Text)
	extra, missing := listOthers(given, wanted), listOthers(wanted, given)
	const advice = "; keep each name in braces as it is in English"
	switch {
	case extra != "" && missing != "":
		return fmt.Sprintf("%s has %s where the English has %s%s", p.key, extra, missing, advice)
	case extra != "":
		return fmt.Sprintf("%s has %s, which the English has not%s", p.key, extra, advice)
	case missing != "":
		return fmt.Sprintf("%s lacks %s, which the English has%s", p.key, missing, advice)
	}
	return ""
}

// listOthers words the names that known lacks, or counts them if they are many.
func listOthers(names, known map[string]bool) string {
	const most = 8
	var others []string
	for name := range names {
		if !known[name] {
			others = append(others, fmt.Sprintf("{%.60s}", name))
		}
		if len(others) > most {
			return fmt.Sprintf("more than %d names", most)
		}
	}
	slices.Sort(others)
	return strings.Join(others, ", ")
}
