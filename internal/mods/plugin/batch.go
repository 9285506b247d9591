package plugin

import (
	"encoding/binary"
	"fmt"
	"math"

	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// A batch is of float64s: the run's seconds and the parameters, then a row for each enemy.
// Plugins are built against this layout, so it does not change.
const (
	MaxParams = 31
	MaxRows   = 16384

	headSize  = (1 + MaxParams) * 8
	rowSize   = 8 * 8 // id, x, y, the target's x and y; then the answer: dx, dy, haste
	answerAt  = 5
	batchSize = headSize + MaxRows*rowSize
)

func put(to []byte, numbers ...float64) {
	for i, n := range numbers {
		binary.LittleEndian.PutUint64(to[8*i:], math.Float64bits(n))
	}
}

func get(from []byte, i int) float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(from[8*i:]))
}

// writeBatch gives the parameters in the order in which they are declared, and leaves out those that are
// neither numbers nor true or false.
func writeBatch(batch []byte, seconds float64, declared, values *tree.Node, herd []game.Steered) {
	head := append(make([]float64, 0, 1+MaxParams), seconds)
	for i, name := range declared.Keys {
		if isParam(declared.Items[i]) && len(head) < cap(head) {
			head = append(head, number(values.Get(name)))
		}
	}
	put(batch, head[:cap(head)]...)
	for i := range herd {
		e := &herd[i]
		put(batch[headSize+i*rowSize:], float64(e.ID), float64(e.At.X), float64(e.At.Y), float64(e.Target.X), float64(e.Target.Y), 0, 0, 1)
	}
}

func isParam(value *tree.Node) bool { return value.Kind == tree.Number || value.Kind == tree.Bool }

func paramNames(declared *tree.Node) []string {
	var names []string
	for i, name := range declared.Keys {
		if isParam(declared.Items[i]) {
			names = append(names, name)
		}
	}
	return names
}

func number(value *tree.Node) float64 {
	switch {
	case value.Is(tree.Number):
		return value.Number
	case value.IsTrue():
		return 1
	}
	return 0
}

func readBatch(batch []byte, herd []game.Steered) error {
	for i := range herd {
		row := batch[headSize+i*rowSize:]
		dx, dy, haste := get(row, answerAt), get(row, answerAt+1), get(row, answerAt+2)
		if !(max(math.Abs(dx), math.Abs(dy), math.Abs(haste)) <= 4*vec.Far) { // NaN too
			return fmt.Errorf("it answered %g, %g, %g, and each must be a number within ±%g", dx, dy, haste, 4*vec.Far)
		}
		herd[i].Heading = game.Heading(dx, dy, haste)
	}
	return nil
}
