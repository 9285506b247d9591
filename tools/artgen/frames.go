package main

import (
	"regexp"
	"strings"
)

// choices matches alternatives such as 3/4/4/3 in a frame line.
var choices = regexp.MustCompile(`[^\s,=|]*/[^\s,=|]*`)

// expandFrames gives one line for each step of the longest list of alternatives. Shorter lists repeat.
func expandFrames(line string) []string {
	count := 1
	for _, list := range choices.FindAllString(line, -1) {
		count = max(count, strings.Count(list, "/")+1)
	}
	lines := make([]string, count)
	for i := range lines {
		lines[i] = choices.ReplaceAllStringFunc(line, func(list string) string {
			steps := strings.Split(list, "/")
			return steps[i%len(steps)]
		})
	}
	return lines
}
