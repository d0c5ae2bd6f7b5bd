// Package saved keeps what the user has set: the settings, and each source's watch list and reviewed marks.
// These files must open in every later release; docs/stored-data.md describes them.
package saved

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// header begins every file.
type header struct {
	Format int `json:"format"`
}

const (
	lockPatience = 3 * time.Second
	lockPoll     = 10 * time.Millisecond
)

// File is a JSON file with a format number. Several windows may share it.
type File[T Settings | Review] struct {
	path   string
	format int
	// blank gives the contents of a file that does not exist.
	blank func() T
}

// SetAsideError says that a file could not be used, and is kept under another name.
type SetAsideError struct{ Cause, NewName string }

func (e *SetAsideError) Error() string { return e.Cause + "; it is kept as " + e.NewName }

// Read gives the contents. Where there is an error they are blank.
func (f File[T]) Read() (T, error) {
	if _, err := os.Stat(f.path); errors.Is(err, fs.ErrNotExist) {
		return f.blank(), nil
	}
	unlock, err := f.lock()
	if err == nil { // a folder that cannot be written to can still be read
		defer unlock()
	}
	return f.read()
}

// Update changes the contents as they are on disk now, so that another window's changes are kept, and gives the result.
// After a SetAsideError the change has been made to a blank file.
func (f File[T]) Update(change func(*T)) (T, error) {
	unlock, err := f.lock()
	if err != nil {
		return f.blank(), err
	}
	defer unlock()
	contents, err := f.read()
	if _, setAside := errors.AsType[*SetAsideError](err); err != nil && !setAside {
		return contents, err
	}
	change(&contents)
	encoded, failure := json.MarshalIndent(contents, "", "  ")
	if failure == nil {
		failure = atomic.WriteFile(f.path, bytes.NewReader(append(encoded, '\n')))
	}
	if failure != nil {
		return contents, failure
	}
	return contents, err
}

func (f File[T]) lock() (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(filepath.Dir(f.path), "lock"))
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return nil, fmt.Errorf("%s could not be locked: %w", f.path, err)
	}
	return func() { _ = lock.Unlock() }, nil
}

func (f File[T]) read() (T, error) {
	encoded, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return f.blank(), nil
	} else if err != nil {
		return f.blank(), err
	}
	var head header
	contents := f.blank()
	switch {
	case json.Unmarshal(encoded, &head) == nil && head.Format > f.format:
		return f.blank(), f.setAside("newer", "was written by a newer Changelens")
	case head.Format != f.format || json.Unmarshal(encoded, &contents) != nil:
		return f.blank(), f.setAside("damaged", "is damaged")
	}
	return contents, nil
}

func (f File[T]) setAside(suffix, cause string) error {
	name := f.path + "." + suffix
	for count := 2; exists(name); count++ {
		name = fmt.Sprintf("%s.%s-%d", f.path, suffix, count)
	}
	if err := os.Rename(f.path, name); err != nil {
		return fmt.Errorf("%s %s, and could not be set aside: %w", f.path, cause, err)
	}
	return &SetAsideError{Cause: filepath.Base(f.path) + " " + cause, NewName: name}
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}
