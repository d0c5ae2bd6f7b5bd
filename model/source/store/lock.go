package store

import (
	"context"
	"errors"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockName = "lock"
	lockPoll = 20 * time.Millisecond
	// lockWait is far longer than any writer holds the lock, since files are written before it is taken.
	lockWait = 10 * time.Second
)

var errLocked = errors.New("another Changelens has the kept copy locked; close it, or try again later")

// lock keeps other processes from reading or changing the store, until the function that it gives is called.
func (s Store) lock(ctx context.Context) (unlock func(), err error) {
	ctx, stop := context.WithTimeoutCause(ctx, lockWait, errLocked)
	defer stop()
	lock := flock.New(s.path(lockName))
	_, err = lock.TryLockContext(ctx, lockPoll)
	switch {
	case err == nil:
		return func() { _ = lock.Unlock() }, nil
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	}
	return nil, err
}

// Share keeps another window's refresh from removing files half-way. A copy that cannot be locked can still be read.
func (s Store) Share(ctx context.Context) (unlock func()) {
	ctx, stop := context.WithTimeout(ctx, lockWait)
	defer stop()
	lock := flock.New(s.path(lockName))
	_, _ = lock.TryRLockContext(ctx, lockPoll)
	return func() { _ = lock.Unlock() }
}
