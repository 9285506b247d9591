package merge

import (
	"fmt"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// Work and memory are counted together, in bytes, and never measured, so every machine refuses the same mods.
const (
	// MaxCost is what a layer may spend beyond the credit for what its files spell out.
	MaxCost = 256 << 20
	// MaxTotalCost is what all layers may spend in that way. Past it, each has an equal share of one MaxCost.
	MaxTotalCost = 3 * MaxCost

	valueCost = 256 // a value that is made, or a message
	visitCost = 32  // a value that is looked up or walked over
	slotCost  = 8   // a pointer that is copied or followed

	valueCredit = 2 * valueCost
	textCredit  = 4 // for each byte of a name or a text
	// modestDebt times its credit covers the defaults of a mod's entries. Such a mod is not blamed for MaxTotalCost.
	modestDebt = 8
)

// Ledger holds one account for each layer. Everything in a merge that can multiply draws on it.
// A layer that overspends does nothing more, so the merge must be done again without it.
type Ledger struct {
	accounts map[*tree.Source]*account
	byFile   map[string]*account
	borrowed int64 // the sum of the balances below zero
	refused  int
}

type account struct {
	ledger          *Ledger
	balance, credit int64
	// endless is set for the lowest layer, without which there is no game.
	endless   bool
	ofScripts bool
	refusal   *diag.Diagnostic
	// advice bounds the searches for a "did you mean". Running out of it costs only the advice.
	advice diag.Budget
}

// NewLedger opens an account for each source.
func NewLedger(sources []*tree.Source) *Ledger {
	l := &Ledger{accounts: map[*tree.Source]*account{}, byFile: map[string]*account{}}
	for _, source := range sources {
		l.accounts[source] = &account{ledger: l, endless: source.Rank() <= 0 && !source.IsMod(), ofScripts: source.Phase == tree.Scripts}
	}
	return l
}

// spareAccount is for work that is done after the merge, on any goroutine.
func spareAccount() *account { return &account{ledger: &Ledger{}} }

// Refusal returns the error for a layer that has overspent, or nil.
func (l *Ledger) Refusal(source *tree.Source) *diag.Diagnostic { return l.accounts[source].refusal }

// Overspent reports whether any layer has a Refusal.
func (l *Ledger) Overspent() bool { return l.refused > 0 }

// Advice returns a layer's budget for "did you mean".
func (l *Ledger) Advice(source *tree.Source) *diag.Budget { return &l.accounts[source].advice }

// Admit credits a layer for what a file spells out, and charges it for what YAML aliases repeat and for
// the length of its paths. It reports whether the file may be read.
func (l *Ledger) Admit(source *tree.Source, root *tree.Node) bool {
	l.byFile[root.Pos.File] = l.accounts[source]
	return l.accounts[source].admit(root, 0, false)
}

func (a *account) admit(n *tree.Node, pathLength int, repeated bool) bool {
	cost := pathLength
	repeated = repeated || n.Repeated
	if repeated {
		cost += valueCost + len(n.Text)
	} else {
		credit := int64(valueCredit + textCredit*(len(n.Text)+keyBytes(n)))
		a.balance, a.credit = a.balance+credit, a.credit+credit
	}
	if !a.spend(cost, n) {
		return false
	}
	for i, item := range n.Items {
		if !a.admit(item, pathLength+len(n.StepName(i)), repeated) {
			return false
		}
	}
	return true
}

// spend charges for work on a written value, and reports whether the work may be done.
func (a *account) spend(cost int, at *tree.Node) bool {
	if a.refusal != nil {
		return false
	}
	a.balance -= int64(cost)
	if a.balance >= 0 || a.endless {
		return true
	}
	l := a.ledger
	l.borrowed += min(int64(cost), -a.balance)
	var limit string
	switch {
	case -a.balance > MaxCost:
		limit = fmt.Sprintf("%d MiB for one mod", MaxCost>>20)
	case l.borrowed > MaxTotalCost && -a.balance > max(int64(MaxCost/len(l.accounts)), modestDebt*a.credit):
		limit = fmt.Sprintf("%d MiB for all mods together", MaxTotalCost>>20)
	default:
		return true
	}
	l.refused++
	lost := "none of this mod's data is loaded"
	if a.ofScripts {
		lost = "this mod's data scripts are left out"
	}
	a.refusal = diag.Errorf(at.Pos, "merging this is over the limit of %s, so %s; "+
		`what is in ["*"], in _defaults, in a parent or behind a YAML alias counts once for each place that gets it`, limit, lost)
	return false
}

func keyBytes(table *tree.Node) (total int) {
	for _, key := range table.Keys {
		total += len(key)
	}
	return total
}

// copyCost is the cost of copying a table, but not what is in it.
func copyCost(table *tree.Node) int {
	switch {
	case table == nil:
		return 0
	case table.Indexed():
		return 4*visitCost*len(table.Keys) + keyBytes(table)
	}
	return slotCost * len(table.Keys)
}

// makersShare is how much of what others gave an entry is charged to its maker. The rest goes to whoever wrote it,
// so that the larger factor pays: the mod with countless heirs, or the one that made their parent huge.
const makersShare = 8 << 10

// sizer charges for an entry at its full size. Entries share what they inherit, but all that reads them
// afterwards, from translating and decoding on, meets each copy.
type sizer struct {
	ledger *Ledger
	maker  *account
	made   *tree.Node // where the maker wrote the entry
	size   int
}

// charge stops at the first value of a layer that has overspent, and then reports false.
func (s *sizer) charge(n *tree.Node, pathLength int) bool {
	cost := visitCost
	switch n.Kind {
	case tree.Table:
		cost = valueCost + keyBytes(n)
	case tree.String:
		cost += len(n.Text) + pathLength // a translation is looked up by its path
	}
	s.size += cost
	var writer *account
	if n.Write != nil {
		writer = s.ledger.accounts[n.Write.Source]
	} else { // a table, which stands where it was last written to
		writer = s.ledger.byFile[n.Pos.File]
	}
	payer, at := s.maker, s.made
	switch {
	case writer == nil || writer.endless:
	case writer.refusal != nil:
		return false
	case writer == s.maker || s.maker.endless || s.size > makersShare || (n.Write != nil && forEvery(n)):
		payer, at = writer, n
	}
	if !payer.spend(cost, at) {
		return false
	}
	for i, item := range n.Items {
		if !s.charge(item, pathLength+len(n.StepName(i))) {
			return false
		}
	}
	return true
}
