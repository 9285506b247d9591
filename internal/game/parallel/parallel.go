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

// Threads returns how many would share a loop of so many rounds.
func Threads(rounds int) int { return max(min(runtime.GOMAXPROCS(0), rounds/perThread), 1) }

// Loop runs one job at a time.
type Loop struct {
	job    Job
	rounds int
	// unclaimed counts down the batches that nobody has taken, and unfinished those that are not done.
	// A helper reads nothing else until it has a batch, so one who comes late does no harm, and is not waited for.
	unclaimed, unfinished atomic.Int32
}

// Run has a job do all rounds from 0 on, on as many threads as Threads has given.
func (l *Loop) Run(rounds, threads int, job Job) {
	batches := int32((rounds + batch - 1) / batch)
	l.job, l.rounds = job, rounds
	l.unfinished.Store(batches)
	l.unclaimed.Store(batches)
	for range threads - 1 {
		select {
		case work <- l:
		default: // none is idle
			if hired.Add(1) < int32(runtime.GOMAXPROCS(0)) {
				go help(l)
			} else {
				hired.Add(-1)
			}
		}
	}
	l.takeBatches()
	// Each has at most one batch left. Sleeping for that would take longer, and make Go's scheduler allocate.
	for spins := 0; l.unfinished.Load() > 0; spins++ {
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
	}
}

func (l *Loop) takeBatches() {
	for left := l.unclaimed.Add(-1); left >= 0; left = l.unclaimed.Add(-1) {
		to := l.rounds - int(left)*batch
		l.job.Do(max(to-batch, 0), to)
		l.unfinished.Add(-1)
	}
}
