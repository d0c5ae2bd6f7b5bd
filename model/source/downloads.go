package source

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"changelens/model/internal/forge"
)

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

// Kept lists the downloads by name, without the network. It leaves out those made for one package, those that hold
// only a choice of packages, and any that cannot be read.
func (l *Loader) Kept() []Download {
	entries, _ := os.ReadDir(l.Downloads)
	var downloads []Download
	for _, entry := range entries {
		s := store(filepath.Join(l.Downloads, entry.Name()))
		m, err := s.manifest()
		if err != nil || !m.Location.IsRemote() {
			continue
		}
		if address, _ := forge.Parse(string(m.Location)); address.Package != "" || len(m.all()) == 0 {
			continue
		}
		download := Download{Location: m.Location, Fetched: m.Fetched, Bytes: s.size(), Unseen: m.Unseen}
		if m.Held != nil {
			download.Held = m.Held.lossError(m.Location)
		}
		downloads = append(downloads, download)
	}
	slices.SortFunc(downloads, func(a, b Download) int {
		return strings.Compare(strings.ToLower(a.Location.Name()+" "+string(a.Location)), strings.ToLower(b.Location.Name()+" "+string(b.Location)))
	})
	return downloads
}

func (s store) size() (total int64) {
	entries, _ := os.ReadDir(string(s))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			total += info.Size()
		}
	}
	return total
}

// change edits the manifest of a location that is kept.
func (l *Loader) change(ctx context.Context, location Location, edit func(*manifest) error) error {
	s, err := l.storeOf(location)
	if err != nil {
		return err
	}
	if _, err := s.manifest(); err != nil {
		return err
	}
	return s.update(ctx, edit)
}

// MarkSeen empties a download's Unseen. It does nothing for any other location.
func (l *Loader) MarkSeen(ctx context.Context, location Location) error {
	s, err := l.storeOf(location)
	if err != nil {
		return ignoring(err, errNoCache)
	}
	if m, _ := s.manifest(); m == nil || len(m.Unseen) == 0 {
		return nil
	}
	return s.update(ctx, func(m *manifest) error {
		m.Unseen = nil
		return nil
	})
}

// Accept puts the copy that a LossError held back in place of the old one. It does not use the network.
func (l *Loader) Accept(ctx context.Context, location Location) error {
	return l.change(ctx, location, func(m *manifest) error {
		if m.Held == nil {
			return ErrNothingHeld
		}
		m.fileSet = m.Held.fileSet
		m.Releases = cmp.Or(m.Held.Releases, m.Releases)
		m.Fetched = m.Held.Fetched
		m.Held = nil
		return nil
	})
}

// Discard deletes the copy that a LossError held back.
func (l *Loader) Discard(ctx context.Context, location Location) error {
	return l.change(ctx, location, func(m *manifest) error {
		if m.Held == nil {
			return ErrNothingHeld
		}
		m.Held = nil
		return nil
	})
}

// Forget deletes a location's download, if it has one.
func (l *Loader) Forget(location Location) error {
	s, err := l.storeOf(location)
	if err != nil || !s.exists() {
		return ignoring(err, errNoCache)
	}
	unlock, err := s.lock(context.Background())
	if err != nil {
		return err
	}
	// With the manifest gone the rest is never read. Windows cannot remove the lock's file while it is held.
	err = os.Remove(s.path(manifestName))
	unlock()
	if err != nil {
		return err
	}
	return os.RemoveAll(string(s))
}
