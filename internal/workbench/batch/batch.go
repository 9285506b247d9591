// Package batch plays many runs on all cores, and reports on them as if they had run one by one.
package batch

import (
	"runtime"

	"duskward/internal/data/diag"
	"duskward/internal/mods/script"
)

// Say hands a function to the goroutine that called InOrder.
type Say func(report func())

// InOrder runs the jobs 0 to n-1 side by side. What they say is carried out by the caller, job by
// job. After a job has failed no more are begun, and its error is returned.
func InOrder(n int, job func(i int, say Say) error) error {
	// A job that has this much to say waits for its turn, and so few may be ahead of the first.
	const unheard, aheadPerCore = 4096, 8
	type started struct {
		reports chan func()
		err     error
	}
	cores := runtime.GOMAXPROCS(0)
	queue, busy, stop := make(chan *started, cores*aheadPerCore), make(chan struct{}, cores), make(chan struct{})
	go func() {
		defer close(queue)
		for i := range n {
			select {
			case <-stop:
				return
			case busy <- struct{}{}:
			}
			s := &started{reports: make(chan func(), unheard)}
			queue <- s
			go func() {
				s.err = job(i, func(report func()) { s.reports <- report })
				close(s.reports)
				<-busy
			}()
		}
	}()

	var err error
	for s := range queue {
		for report := range s.reports {
			if err == nil {
				report()
			}
		}
		if err == nil && s.err != nil {
			err = s.err
			close(stop)
		}
	}
	return err
}

// Scripts returns options whose lines and problems wait for the job's turn.
func (say Say) Scripts(options script.Options) script.Options {
	log, report := options.Log, options.Report
	if log != nil {
		options.Log = func(mod, text string) { say(func() { log(mod, text) }) }
	}
	if report != nil {
		options.Report = func(d diag.Diagnostic) { say(func() { report(d) }) }
	}
	return options
}
