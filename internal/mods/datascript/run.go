package datascript

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/lua"
)

// running is one script while it runs.
type running struct {
	*pass
	source *tree.Source
	state  *lua.State
	random rand.PCG
	// written is what it has set, and read the paths that it has got.
	written []data.Document
	read    pathSet
	// paid is how much of the draft's cost has been turned into work.
	paid int
	// overspent is set once a write is cut short. No pcall undoes that.
	overspent *lua.Error
	// owners gives the namespace of each library that it has required, by its file.
	owners map[string]string
}

// run returns what a script has set, or nothing if it fails.
func (p *pass) run(script Script, source *tree.Source) []data.Document {
	account := p.accounts[source.Namespace]
	granted := min(ScriptWork, ModWork-account.work)
	if granted < startCost {
		p.problems.Add(source.Namespace, diag.Errorf(diag.Pos{File: script.File}, "the script does not run: %s", overModWork))
		return nil
	}
	r := &running{pass: p, source: source, owners: map[string]string{}}
	r.seed(source.Namespace + ":" + script.Path)
	r.state = lua.New(lua.Options{Random: r.float, Print: r.print, Resolve: r.resolve, Require: r.require})
	defer r.state.Close()
	r.bind()
	p.draft.Begin(source)

	var failure *lua.Error
	account.work += startCost + r.state.Borrow(granted, func() { _, failure = r.state.Call(r.state.Load(script.Compiled)) })
	failure = cmp.Or(failure, r.overspent)
	if failure == nil {
		return r.written
	}
	p.draft.Undo()
	pos := diag.Pos{File: failure.File, Line: failure.Line}
	reason := explain(failure, granted)
	if failure.File != script.File {
		reason += " (for " + script.File + ")"
	}
	problem := diag.Errorf(pos, "the script is left out: %s", reason)
	problem.Calls = failure.Calls.String()
	p.problems.Add(source.Namespace, problem)
	return nil
}

var overModWork = fmt.Sprintf("the data scripts of this mod are over their limit of %d units of work together", ModWork)

// explain rewords the advice that is meant for the scripts of a run.
func explain(failure *lua.Error, granted int) string {
	overWork := failure.Overrun && strings.Contains(failure.Message, "work limit")
	switch {
	case overWork && granted < ScriptWork:
		return overModWork
	case overWork:
		return fmt.Sprintf("over the work limit of %d units: look for an endless loop, or a loop that gets a whole file", granted)
	case strings.Contains(failure.Message, "global 'game'"):
		return "there is no game yet when a script in Data/ runs: use data.get and data.set, or move the file to Scripts/"
	}
	return failure.Message
}

// seed starts the random numbers anew, from a text alone.
func (r *running) seed(text string) {
	sum := sha256.Sum256([]byte(text))
	r.random.Seed(binary.LittleEndian.Uint64(sum[:]), binary.LittleEndian.Uint64(sum[8:]))
}

func (r *running) float() float64 { return float64(r.random.Uint64()>>11) / (1 << 53) }

func (r *running) where() diag.Pos {
	file, line := r.state.Where(nil)
	return diag.Pos{File: file, Line: line, Column: 1}
}

func (r *running) print(text string) {
	account := r.accounts[r.source.Namespace]
	account.printed++
	switch {
	case account.printed == maxPrinted+1:
		text = fmt.Sprintf("the data scripts of a mod may print %d lines, and the rest are left out", maxPrinted)
	case account.printed > maxPrinted:
		return
	}
	r.problems.Add(r.source.Namespace,
		&diag.Diagnostic{Pos: r.where(), Severity: diag.Note, Message: fmt.Sprintf("%.*s", maxLine, strings.ToValidUTF8(text, "?"))})
}

// bind gives the script the table data, and a math.randomseed that does something.
func (r *running) bind() {
	l := r.state.L()
	table := l.CreateTable(0, len(API))
	for _, f := range API {
		table.RawSetString(f.Name, r.state.Native("data."+f.Name, func(l *glua.LState) int {
			r.state.Charge(l, callCost)
			result, err := f.run(r, l)
			r.payForDraft()
			if err != nil {
				l.RaiseError("data.%s: %s", f.Name, err)
			}
			l.Push(result)
			return len(f.Returns)
		}))
	}
	l.SetGlobal("data", table)
	l.GetGlobal("math").(*glua.LTable).RawSetString("randomseed", r.state.Native("math.randomseed", func(l *glua.LState) int {
		seed := l.Get(1)
		if seed.Type() != glua.LTNumber && seed.Type() != glua.LTString {
			l.RaiseError("math.randomseed: the seed must be a number or text, not %s", seed.Type())
		}
		text := lua.ToString(l, seed)
		r.state.Charge(l, callCost+len(text)/bytesPerUnit)
		r.seed(text)
		return 0
	}))
}

// payForDraft turns what merging has cost since the last call into work.
func (r *running) payForDraft() {
	units := (r.draft.Spent() - r.paid) / bytesPerUnit
	r.paid += units * bytesPerUnit
	r.state.Debit(units)
}
