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
	medium medium[T]
	// changed asks for a write.
	changed func()

	// mutex is never held while the disk is used.
	mutex    sync.Mutex
	contents *T
	pending  []func(*T)
	// stale says that the file must be read again.
	stale bool
	// seen is the hash of the file as last read or written.
	seen [sha256.Size]byte
}

// outcome is what bringing a document in step with its file has found.
type outcome struct {
	setAside []*UnusableError
	// foreign says that another window had changed the file.
	foreign bool
	err     error
}

func openDocument[T any](from medium[T], changed func()) (*document[T], error) {
	contents, stored, err := from.read()
	return &document[T]{medium: from, changed: changed, contents: contents, stale: err != nil, seen: sha256.Sum256(stored)}, err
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
func (d *document[T]) sync(patience time.Duration) (found outcome) {
	d.mutex.Lock()
	changes, stale := d.pending, d.stale
	d.stale = false
	d.mutex.Unlock()
	if len(changes) == 0 && !stale {
		return found
	}
	contents, before, after := d.exchange(changes, patience, &found)

	d.mutex.Lock()
	defer d.mutex.Unlock()
	if found.err != nil {
		d.stale = true
		return found
	}
	d.pending = slices.Clone(d.pending[len(changes):])
	for _, apply := range d.pending {
		apply(contents)
	}
	found.foreign = before != d.seen
	d.contents, d.seen = contents, after
	return found
}

// exchange gives the file's contents with the changes made, and its hashes before and after.
func (d *document[T]) exchange(changes []func(*T), patience time.Duration, found *outcome) (contents *T, before, after [sha256.Size]byte) {
	if len(changes) == 0 { // a folder that cannot be written to can still be read
		contents, stored, err := d.medium.read()
		if _, unusable := errors.AsType[*UnusableError](err); !unusable {
			found.err, before = err, sha256.Sum256(stored)
			return contents, before, before
		}
	}
	if d.medium.path() == "" {
		found.err = errNoFolder
		return nil, before, after
	}
	unlock, err := lock(d.medium.path(), patience)
	if err != nil {
		found.err = err
		return nil, before, after
	}
	defer unlock()
	contents, stored := d.readSettingAside(found)
	before = sha256.Sum256(stored)
	if found.err != nil || len(changes) == 0 {
		return contents, before, before
	}
	for _, apply := range changes {
		apply(contents)
	}
	stored, found.err = d.medium.write(contents)
	return contents, before, sha256.Sum256(stored)
}

func (d *document[T]) readSettingAside(found *outcome) (*T, []byte) {
	for {
		contents, stored, err := d.medium.read()
		unusable, ok := errors.AsType[*UnusableError](err)
		if ok {
			err = unusable.setAside()
		}
		if !ok || err != nil {
			found.err = err
			return contents, stored
		}
		found.setAside = append(found.setAside, unusable)
	}
}
