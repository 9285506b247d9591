package main

import (
	"errors"
	"fmt"
	"testing"
)

func TestJoinedErrorsGetALineEachAndAUsersLineBreakDoesNot(t *testing.T) {
	first, second := errors.New("no file \"a\nb\""), errors.New("second")
	err := errors.Join(first, errors.Join(second, fmt.Errorf("%w, and %w", second, second)))
	if got, want := describe(err), "no file \"a\\nb\"\n  second\n  second, and second"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
