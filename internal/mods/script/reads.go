package script

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
)

// reads holds what a mod's top levels have learnt from the data: a digest of the answer to each
// question. They run again only when an answer changes, so other edits leave the mod's locals alone.
type reads map[string]string

// The questions. All but the first are followed by their argument.
const (
	readAll  = "all"
	readData = "data "
	readText = "text "
	readMod  = "mod "
	// readID is followed by the kinds, a space, and the name.
	readID = "id "
)

// maxReads is how many questions are told apart. A mod that asks more depends on all of the data.
const maxReads = 1000

// noteRead notes a question, if a top level is asking it.
func (c *call) noteRead(question string) {
	loading := c.mod.host.loading
	if loading == nil || loading.mod.reads[readAll] != "" {
		return
	}
	// What another mod looks up for it is in that mod's namespace.
	if loading.mod != c.mod || len(loading.mod.reads) >= maxReads {
		question = readAll
	}
	loading.mod.noteRead(question)
}

func (m *mod) noteRead(question string) {
	if m.reads[question] == "" {
		m.reads[question] = m.answer(question)
	}
}

func (m *mod) answer(question string) string {
	content, answer := m.host.world.Content(), ""
	kind, argument, _ := strings.Cut(question, " ")
	switch kind + " " {
	case readData:
		if node, _, err := content.Find(argument, m.id); err == nil {
			answer = node.JSON()
		}
	case readText:
		answer = fmt.Sprint(content.Text(argument))
	case readMod:
		answer = strconv.FormatBool(m.host.hasMod(argument))
	case readID:
		kinds, name, _ := strings.Cut(argument, " ")
		id, err := content.Resolve(name, m.id, strings.Split(kinds, ",")...)
		answer = fmt.Sprint(id, err == nil)
	default:
		return m.host.bundle.Hash
	}
	sum := sha256.Sum256([]byte(answer))
	return hex.EncodeToString(sum[:8])
}

func (m *mod) readsHold(known reads) bool {
	for question, answer := range known {
		if m.answer(question) != answer {
			return false
		}
	}
	return true
}
