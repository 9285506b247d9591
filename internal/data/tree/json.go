package tree

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode"
)

// JSON returns the value on one line, with tables in the order of writing.
func (n *Node) JSON() string {
	var b bytes.Buffer
	n.writeJSON(&b)
	return b.String()
}

func (n *Node) writeJSON(b *bytes.Buffer) {
	switch {
	case n == nil || n.Kind == Null:
		b.WriteString("null")
	case n.Kind == Bool:
		writeScalar(b, n.Bool)
	case n.Kind == Number:
		writeScalar(b, n.Number)
	case n.Kind == String:
		writeScalar(b, n.Text)
	default:
		brackets := "[]"
		if n.Kind == Table {
			brackets = "{}"
		}
		b.WriteByte(brackets[0])
		for i, item := range n.Items {
			if i > 0 {
				b.WriteByte(',')
			}
			if n.Kind == Table {
				writeScalar(b, n.Keys[i])
				b.WriteByte(':')
			}
			item.writeJSON(b)
		}
		b.WriteByte(brackets[1])
	}
}

// OneLine returns any value as one line of JSON that is safe to show in a terminal.
func OneLine(value any) string {
	var b bytes.Buffer
	writeScalar(&b, value)
	return b.String()
}

func writeScalar(b *bytes.Buffer, value any) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(value) != nil { // NaN or an infinity, which only an unmerged tree holds
		b.WriteString("null")
		return
	}
	for _, r := range string(bytes.TrimSpace(encoded.Bytes())) {
		if unicode.IsControl(r) { // encoding/json lets C1 controls through, and terminals obey them
			fmt.Fprintf(b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
}
