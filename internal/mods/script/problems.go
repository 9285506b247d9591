package script

import (
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/mods"
)

// problems holds what scripts have done wrong, once for each place, until their files change.
type problems struct {
	list []problem
	// latest is the last error, even if it had happened before.
	latest *diag.Diagnostic
	report func(diag.Diagnostic)
}

type problem struct {
	diag.Diagnostic
	// of is the script whose hook it is about, if that outlasts a new state of its mod.
	of *mods.Script
}

const (
	maxProblemsPerMod = 100
	longestMessage    = 1000
)

func (m *mod) report(d *diag.Diagnostic) { m.host.problems.add(m.id, nil, d) }

func (p *problems) add(mod string, of *script, d *diag.Diagnostic) {
	d.Mod = mod
	if len(d.Message) > longestMessage {
		d.Message = strings.ToValidUTF8(d.Message[:longestMessage], "") + "…"
	}
	if d.Severity == diag.Error {
		p.latest = d
	}
	count := 0
	for i := range p.list {
		known := &p.list[i]
		// What is about a whole file can be told apart only by its words.
		if known.Pos == d.Pos && known.Severity == d.Severity && (known.of == nil) == (of == nil) &&
			(d.Line > 0 || known.Message == d.Message) {
			return
		}
		if known.Mod == mod && known.Severity == d.Severity {
			count++
		}
	}
	if count >= maxProblemsPerMod {
		return
	}
	p.list = append(p.list, problem{Diagnostic: *d})
	if of != nil {
		p.list[len(p.list)-1].of = &of.Script
	}
	if p.report != nil {
		p.report(*d)
	}
}

// forget drops a mod's problems as it starts afresh, but for the failures of hooks whose files stay.
func (p *problems) forget(mod string, staying []mods.Script) {
	p.list = slices.DeleteFunc(p.list, func(known problem) bool {
		return known.Mod == mod && (known.of == nil || !slices.Contains(staying, *known.of))
	})
	if p.latest != nil && !slices.ContainsFunc(p.list, func(known problem) bool { return known.Pos == p.latest.Pos }) {
		p.latest = nil
	}
}

// forgetData drops the problems that lie in data files, which are found again if they still hold.
func (p *problems) forgetData() {
	p.list = slices.DeleteFunc(p.list, func(known problem) bool { return !strings.HasSuffix(strings.ToLower(known.File), ".lua") })
}

// Problems returns what the scripts as they are now have done wrong.
func (h *Host) Problems() diag.List {
	var list diag.List
	for _, known := range h.problems.list {
		known.Mod = h.bundle.Blamed(known.Diagnostic)
		list = append(list, known.Diagnostic)
	}
	return list
}

// LatestError returns the last error of a script whose file has not changed since, or nil.
func (h *Host) LatestError() *diag.Diagnostic { return h.problems.latest }
