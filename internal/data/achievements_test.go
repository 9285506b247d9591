package data_test

import (
	"fmt"
	"testing"
)

func TestAchievementsThatWaitForEachOtherAreNamed(t *testing.T) {
	const row = "[first]\ngoal.of = \"wins\"\n%s[second]\ngoal.of = \"wins\"\nafter = \"first\"\n"
	with := func(after string) files { return files{"a/Data/achievements.toml": fmt.Sprintf(row, after)} }
	runExamples(t, map[string]example{
		"a row":  {files: with("")},
		"a ring": {files: with("after = \"second\"\n"), problems: says("a:first can never be earned")},
		"itself": {files: with("after = \"first\"\n"), problems: says("a:first can never be earned")},
	})
}
