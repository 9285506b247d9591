// Package parallel shares a loop among the cores, without allocating.
package parallel

import (
	"runtime"
	"sync/atomic"
)

// Job does a part of a loop. Parts must write nothing that another reads, so that the number of cores changes nothing.
type Job interface{ Do(from, to int) }

const (
	// batch is how many rounds a thread takes at a time, and perThread the fewest that are worth one.
	batch, perThread = 512, 2000
	// patience is how often to look whether the helpers are done, before lending them this thread.
	patience = 1 << 20
)

// Loop runs one job at a time.
type Loop struct {
	job     Job
	rounds  int
	next    atomic.Int32
	helpers atomic.Int32 // how many are still at work
}

// Run has a job do all rounds from 0 on.
func (l *Loop) Run(rounds int, job Job) {
	l.job, l.rounds = job, rounds
	l.next.Store(0)
	for range min(runtime.GOMAXPROCS(0), rounds/perThread) - 1 {
		l.helpers.Add(1)
		select {
		case work <- l:
		default: // none is idle
			if hired.Add(1) < int32(runtime.GOMAXPROCS(0)) {
				go help(l)
			} else {
				hired.Add(-1)
				l.helpers.Add(-1)
			}
		}
	}
	l.takeBatches()
	// Each has at most one batch left. Sleeping for that would take longer, and make Go's scheduler allocate.
	for spins := 0; l.helpers.Load() > 0; spins++ {
		if spins > patience {
			runtime.Gosched()
		}
	}
}

// All loops share helpers that stay for good, one for each further core: starting a goroutine in
// every tick would allocate.
var (
	work  = make(chan *Loop)
	hired atomic.Int32
)

func help(l *Loop) {
	for ; ; l = <-work {
		l.takeBatches()
		l.helpers.Add(-1)
	}
}

func (l *Loop) takeBatches() {
	for {
		from := int(l.next.Add(batch)) - batch
		if from >= l.rounds {
			return
		}
		l.job.Do(from, min(from+batch, l.rounds))
	}
}
