package source

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"changelens/model/internal/web"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

const (
	manifestName = "manifest.json"
	lockName     = "lock"
	lockPoll     = 20 * time.Millisecond
	// lockWait is far longer than any writer holds the lock, since files are written before it is taken.
	lockWait = 10 * time.Second
)

var (
	errDamagedCopy = errors.New("the kept copy is damaged; refresh to download it again")
	errNewerCopy   = errors.New("the kept copy was written by a newer Changelens, and is left as it is")
	errNoCache     = errors.New("there is no folder to keep downloads in; set HOME")
	errLocked      = errors.New("another Changelens has the kept copy locked; close it, or try again later")
)

// store is the folder that keeps one location.
type store string

// storeOf gives all the addresses of one repository the same folder, but for one that already has its own.
func (l *Loader) storeOf(location Location) (store, error) {
	if l.Downloads == "" {
		return "", errNoCache
	}
	if own := l.storeNamed(location); own.exists() {
		return own, nil
	}
	public := location.canonical().WithoutSecret()
	usual := l.storeNamed(public)
	if web.LacksSecret(string(public)) && !usual.exists() {
		return cmp.Or(l.storeListing(public), usual), nil
	}
	return usual, nil
}

// storeListing finds a download by its manifest. Before format 3 a folder was named after the address with its secret.
func (l *Loader) storeListing(location Location) store {
	var found store
	var newest time.Time
	entries, _ := os.ReadDir(l.Downloads)
	for _, entry := range entries {
		s := store(filepath.Join(l.Downloads, entry.Name()))
		if m, err := s.manifest(); err == nil && m.Location == location && m.Fetched.After(newest) {
			found, newest = s, m.Fetched
		}
	}
	return found
}

func (l *Loader) storeNamed(location Location) store {
	return store(filepath.Join(l.Downloads, hashOf([]byte(location))[:24]))
}

// IsKept reports whether a remote location has been downloaded.
func (l *Loader) IsKept(location Location) bool {
	s, err := l.storeOf(location)
	return err == nil && s.exists()
}

func (s store) exists() bool {
	_, err := os.Stat(s.path(manifestName))
	return err == nil
}

func (s store) path(name string) string { return filepath.Join(string(s), filepath.Base(name)) }

func (s store) manifest() (*manifest, error) {
	content, err := os.ReadFile(s.path(manifestName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNotDownloaded
	} else if err != nil {
		return nil, err
	}
	m := &manifest{}
	err = json.Unmarshal(content, m)
	switch {
	case m.Format > manifestFormat:
		return nil, errNewerCopy
	case err != nil || m.Format < 1 || m.Forge != "" && !m.Forge.IsKnown():
		return nil, errDamagedCopy
	}
	m.migrate()
	return m, nil
}

// current gives the manifest to build on, which is empty where there is none that can be used.
func (s store) current() (*manifest, error) {
	m, err := s.manifest()
	if errors.Is(err, ErrNotDownloaded) || errors.Is(err, errDamagedCopy) {
		return &manifest{Format: manifestFormat}, nil
	}
	return m, err
}

func (s store) content(file keptFile) ([]byte, error) {
	if file.staged != "" {
		return os.ReadFile(file.staged)
	}
	content, err := os.ReadFile(s.path(file.SHA256))
	if err != nil || hashOf(content) != file.SHA256 {
		return nil, errDamagedCopy
	}
	return content, nil
}

// lock keeps other processes from reading or changing the store, until the function that it gives is called.
func (s store) lock(ctx context.Context) (unlock func(), err error) {
	ctx, stop := context.WithTimeoutCause(ctx, lockWait, errLocked)
	defer stop()
	lock := flock.New(s.path(lockName))
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return nil, errors.Join(context.Cause(ctx), ignoring(err, ctx.Err()))
	}
	return func() { _ = lock.Unlock() }, nil
}

func ignoring(err, expected error) error {
	if errors.Is(err, expected) {
		return nil
	}
	return err
}

// share keeps another window's refresh from removing files half-way. A copy that cannot be locked can still be read.
func (s store) share(ctx context.Context) (unlock func()) {
	ctx, stop := context.WithTimeout(ctx, lockWait)
	defer stop()
	lock := flock.New(s.path(lockName))
	_, _ = lock.TryRLockContext(ctx, lockPoll)
	return func() { _ = lock.Unlock() }
}

// update changes the manifest under a lock, moving new files in first and removing unused ones last.
func (s store) update(ctx context.Context, change func(*manifest) error) error {
	if err := os.MkdirAll(string(s), 0o700); err != nil {
		return notKept(err)
	}
	unlock, err := s.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	m, err := s.current()
	if err != nil {
		return err
	}
	if err := change(m); err != nil {
		return err
	}
	used := map[string]bool{manifestName: true, lockName: true}
	moved := map[string]bool{}
	for _, file := range m.all() {
		used[file.SHA256] = true
		if file.staged == "" || moved[file.staged] {
			continue
		}
		moved[file.staged] = true
		if err := atomic.ReplaceFile(file.staged, s.path(file.SHA256)); err != nil {
			return notKept(err)
		}
	}
	encoded, err := json.MarshalIndent(m, "", "  ")
	if err == nil {
		err = atomic.WriteFile(s.path(manifestName), bytes.NewReader(encoded))
	}
	if err != nil {
		return notKept(err)
	}
	entries, _ := os.ReadDir(string(s))
	for _, entry := range entries {
		if !used[entry.Name()] {
			_ = os.Remove(s.path(entry.Name())) // a leftover only takes space, and the next update tries again
		}
	}
	return nil
}

func notKept(err error) error { return fmt.Errorf("the download could not be kept: %w", err) }
