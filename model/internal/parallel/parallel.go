// Package parallel shares numbered pieces of work among a few goroutines.
package parallel

import (
	"context"
	"sync"
	"sync/atomic"
)

// Each begins the pieces in order until ctx ends, at most limit at once. It calls done after each, one call at
// a time; done may be nil. The caller is one of the workers: a goroutine for each small piece would spend much of its
// time being woken and growing its stack.
func Each(ctx context.Context, count, limit int, work, done func(i int)) {
	var next atomic.Int64
	var reporting sync.Mutex
	take := func() int { return int(next.Add(1)) - 1 }
	worker := func() {
		for i := take(); i < count && ctx.Err() == nil; i = take() {
			work(i)
			if done != nil {
				reporting.Lock()
				done(i)
				reporting.Unlock()
			}
		}
	}
	var others sync.WaitGroup
	for range min(count, limit) - 1 {
		others.Go(worker)
	}
	worker()
	others.Wait()
}
