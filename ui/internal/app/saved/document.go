package saved

import (
	"crypto/sha256"
	"errors"
	"slices"
	"sync"
	"time"
)

// medium is where a document is kept.
type medium[T any] interface {
	path() string
	// read has no side effects. It gives the file's bytes too, and usable contents even with an error.
	read() (contents *T, stored []byte, err error)
	write(contents *T) (stored []byte, err error)
}

// document is a file's contents with the changes that have not reached it yet.
// A change is a function, so that it can be made again to what another window has written meanwhile.
type document[T any] struct {
	// changed asks for a write.
	changed func()

	// mutex is never held while the disk is used.
	mutex    sync.Mutex
	medium   medium[T]
	contents *T
	pending  []func(*T)
	// stale says that the file must be read again.
	stale bool
	// seen is the hash of the file as last read or written.
	seen checksum
}

type checksum = [sha256.Size]byte

// outcome is what bringing a document in step with its file has found.
type outcome struct {
	setAside []*UnusableError
	// foreign says that another window had changed the file.
	foreign bool
	err     error
}

func openDocument[T any](from medium[T], changed func()) (*document[T], error) {
	contents, stored, err := from.read()
	return &document[T]{
		medium:   from,
		changed:  changed,
		contents: contents,
		stale:    err != nil,
		seen:     sha256.Sum256(stored),
	}, err
}

// takeOver goes on with the medium of a document that has just been opened on the same file.
// The contents follow at the next sync.
func (d *document[T]) takeOver(fresh *document[T]) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.medium = fresh.medium
	d.stale = true
}

// view gives a value worked out from the contents. It must share no memory with them.
func view[T, V any](d *document[T], of func(*T) V) V {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return of(d.contents)
}

func (d *document[T]) change(apply func(*T)) {
	d.mutex.Lock()
	apply(d.contents)
	d.pending = append(d.pending, apply)
	d.mutex.Unlock()
	d.changed()
}

func (d *document[T]) expire() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.stale = true
}

// sync writes the pending changes and takes in other windows'. After a failure they are still pending.
// Only one goroutine calls it at a time.
func (d *document[T]) sync(patience time.Duration) outcome {
	d.mutex.Lock()
	x := exchange[T]{medium: d.medium, changes: d.pending}
	isInStep := len(d.pending) == 0 && !d.stale
	d.stale = false
	d.mutex.Unlock()
	if isInStep {
		return outcome{}
	}
	err := x.run(patience)

	d.mutex.Lock()
	defer d.mutex.Unlock()
	if err != nil {
		d.stale = true
		return outcome{setAside: x.setAside, err: err}
	}
	d.pending = slices.Clone(d.pending[len(x.changes):])
	for _, apply := range d.pending {
		apply(x.contents)
	}
	found := outcome{setAside: x.setAside, foreign: x.before != d.seen}
	d.contents = x.contents
	d.seen = x.after
	return found
}

// exchange is one reading of a file, and the writing of some changes to it.
type exchange[T any] struct {
	medium  medium[T]
	changes []func(*T)

	// contents are the file's, with the changes made.
	contents      *T
	before, after checksum
	setAside      []*UnusableError
}

func (x *exchange[T]) run(patience time.Duration) error {
	if len(x.changes) == 0 { // a folder that cannot be written to can still be read
		err := x.read()
		if _, unusable := errors.AsType[*UnusableError](err); !unusable {
			return err
		}
	}
	if x.medium.path() == "" {
		return errNoFolder
	}
	unlock, err := lock(x.medium.path(), patience)
	if err != nil {
		return err
	}
	defer unlock()
	if err := x.readSettingAside(); err != nil || len(x.changes) == 0 {
		return err
	}
	for _, apply := range x.changes {
		apply(x.contents)
	}
	stored, err := x.medium.write(x.contents)
	x.after = sha256.Sum256(stored)
	return err
}

func (x *exchange[T]) read() error {
	contents, stored, err := x.medium.read()
	x.contents = contents
	x.before = sha256.Sum256(stored)
	x.after = x.before
	return err
}

func (x *exchange[T]) readSettingAside() error {
	for {
		err := x.read()
		unusable, ok := errors.AsType[*UnusableError](err)
		if !ok {
			return err
		}
		if err := unusable.setAside(); err != nil {
			return err
		}
		x.setAside = append(x.setAside, unusable)
	}
}
