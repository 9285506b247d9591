package modtest_test

import (
	"slices"
	"strings"
	"testing"
)

func TestTheRuleOfEveryStepOfTheLadderIsInEffect(t *testing.T) {
	library, names := runTestsOf(t, "climb")
	for _, id := range library.Bundle().Rules.Ladder.Keys {
		if !slices.Contains(names, strings.TrimPrefix(id, "base:")) {
			t.Errorf("no test is named after %s", id)
		}
	}
}
