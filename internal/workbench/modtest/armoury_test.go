package modtest_test

import "testing"

func TestThePrismSaltAndScriptedForks(t *testing.T) {
	if _, names := runTestsOf(t, "armoury"); len(names) == 0 {
		t.Error("no test ran")
	}
}
