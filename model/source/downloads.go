package source

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"changelens/model/internal/hosting"
	"changelens/model/source/store"
)

// ErrNothingHeld is Accept or Discard where no refresh waits.
var ErrNothingHeld = errors.New("no refresh of it is waiting to be accepted")

// Download is a remote location that is kept.
type Download struct {
	Location Location
	// Fetched is when it was last brought up to date.
	Fetched time.Time
	// Bytes is its size on disk.
	Bytes int64
	// Unseen names the releases that Update has brought since MarkSeen, the latest first.
	Unseen []string
	// Held is set while a refresh waits for Accept or Discard.
	Held *LossError
}

func (l *Loader) downloads() store.Downloads { return store.Downloads(l.Downloads) }

// storeOf gives a location's store, if it has been downloaded.
func (l *Loader) storeOf(location Location) (store.Store, bool) {
	s, err := l.downloads().Of(string(location))
	return s, err == nil && s.Exists()
}

// IsKept reports whether a remote location has been downloaded.
func (l *Loader) IsKept(location Location) bool {
	_, isKept := l.storeOf(location)
	return isKept
}

// Kept lists the downloads by name, without the network. It leaves out those made for one package, those that hold
// only a choice of packages, and any that cannot be read.
func (l *Loader) Kept() []Download {
	var downloads []Download
	for _, s := range l.downloads().All() {
		m, err := s.Manifest()
		if err != nil || !Location(m.Location).IsRemote() {
			continue
		}
		if address, _ := hosting.Parse(m.Location); address.Package != "" || len(m.All()) == 0 {
			continue
		}
		download := Download{Location: Location(m.Location), Fetched: m.Fetched, Bytes: s.Size(), Unseen: m.Unseen}
		if m.Held != nil {
			download.Held = &LossError{Location: download.Location, Loss: *m.Held.Loss()}
		}
		downloads = append(downloads, download)
	}
	order := func(d Download) string { return strings.ToLower(d.Location.Name() + " " + string(d.Location)) }
	slices.SortFunc(downloads, func(a, b Download) int { return strings.Compare(order(a), order(b)) })
	return downloads
}

// change edits the manifest of a location that is kept.
func (l *Loader) change(ctx context.Context, location Location, edit func(*store.Manifest) error) error {
	s, isKept := l.storeOf(location)
	if !isKept {
		return ErrNotDownloaded
	}
	if _, err := s.Manifest(); err != nil {
		return err
	}
	return s.Update(ctx, edit)
}

// MarkSeen empties a download's Unseen. It does nothing for any other location.
func (l *Loader) MarkSeen(ctx context.Context, location Location) error {
	s, isKept := l.storeOf(location)
	if !isKept {
		return nil
	}
	if m, _ := s.Manifest(); m == nil || len(m.Unseen) == 0 {
		return nil
	}
	return s.Update(ctx, func(m *store.Manifest) error {
		m.Unseen = nil
		return nil
	})
}

// Accept puts the copy that a LossError held back in place of the old one. It does not use the network.
func (l *Loader) Accept(ctx context.Context, location Location) error {
	return l.change(ctx, location, func(m *store.Manifest) error {
		if m.Held == nil {
			return ErrNothingHeld
		}
		m.FileSet = m.Held.FileSet
		m.Releases = cmp.Or(m.Held.Releases, m.Releases)
		m.Fetched = m.Held.Fetched
		m.Held = nil
		return nil
	})
}

// Discard deletes the copy that a LossError held back.
func (l *Loader) Discard(ctx context.Context, location Location) error {
	return l.change(ctx, location, func(m *store.Manifest) error {
		if m.Held == nil {
			return ErrNothingHeld
		}
		m.Held = nil
		return nil
	})
}

// Forget deletes a location's download, if it has one.
func (l *Loader) Forget(location Location) error {
	if s, isKept := l.storeOf(location); isKept {
		return s.Delete()
	}
	return nil
}
