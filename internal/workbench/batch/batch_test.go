package batch

import (
	"errors"
	"runtime"
	"slices"
	"testing"
)

func TestReportsKeepTheirOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	var heard []int
	secondDone, failure := make(chan struct{}), errors.New("the fifth")
	err := InOrder(1000, func(i int, say Say) error {
		switch i {
		case 0:
			<-secondDone
		case 1:
			defer close(secondDone)
		case 2:
			for range 10_000 { // more than can wait
				say(func() {})
			}
		case 4:
			return failure
		}
		say(func() { heard = append(heard, i) })
		return nil
	})
	if !errors.Is(err, failure) || !slices.Equal(heard, []int{0, 1, 2, 3}) {
		t.Errorf("heard %v, and %v", heard, err)
	}
}
