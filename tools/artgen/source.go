package main

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"
)

// readLines passes the words of each line of the matching files to handle,
// skipping blank lines and comments. Errors gain the file name and line number.
func readLines(files fs.FS, pattern string, handle func(words []string) error) error {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return err
	}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		for i, line := range strings.Split(string(text), "\n") {
			line, _, _ = strings.Cut(line, "#")
			words := strings.Fields(line)
			if len(words) == 0 {
				continue
			}
			if err := handle(words); err != nil {
				return fmt.Errorf("%s:%d: %w", name, i+1, err)
			}
		}
	}
	return nil
}

// parsePair reads two whole numbers joined by sep, as in "16x8" or "3,-1".
func parsePair(text, sep string) (int, int, error) {
	left, right, _ := strings.Cut(text, sep)
	a, errA := strconv.Atoi(left)
	b, errB := strconv.Atoi(right)
	if errA != nil || errB != nil {
		return 0, 0, fmt.Errorf("%q is not two whole numbers joined by %q", text, sep)
	}
	return a, b, nil
}

func parseSize(text string) (int, int, error) {
	w, h, err := parsePair(text, "x")
	if err == nil && (w < 1 || h < 1) {
		err = fmt.Errorf("size %s is empty", text)
	}
	return w, h, err
}
