package widget

import "testing"

func TestAFontThatNoStyleNamesFillsTheGaps(t *testing.T) {
	const onlyInTheFile = "\uf800" // the gopher of the Go fonts
	op := newStage(t, `a = { style = "text", text = "`+onlyInTheFile+`" }`, nil).texts()[0]
	if line := op.Face.Layout(op.Text); len(line) != 1 || line[0].Scale != 1/float32(op.Size) {
		t.Errorf("got %+v", line)
	}
}
