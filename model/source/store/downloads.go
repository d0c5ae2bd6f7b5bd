package store

import (
	"cmp"
	"os"
	"path/filepath"
	"time"

	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
)

// Downloads is the folder that has a store for each remote location.
type Downloads string

// Of gives all the addresses of one repository the same store, but for one that already has its own.
func (d Downloads) Of(location string) (Store, error) {
	if d == "" {
		return "", ErrNoFolder
	}
	if own := d.Named(location); own.Exists() {
		return own, nil
	}
	public := hosting.Shown(location)
	usual := d.Named(public)
	if web.LacksSecret(public) && !usual.Exists() {
		return cmp.Or(d.listing(public), usual), nil
	}
	return usual, nil
}

// Named gives the store that is named after this very text.
func (d Downloads) Named(location string) Store {
	return Store(filepath.Join(string(d), hashOf([]byte(location))[:24]))
}

// All lists the folders that may be stores.
func (d Downloads) All() []Store {
	entries, _ := os.ReadDir(string(d)) // there may be none yet
	stores := make([]Store, len(entries))
	for i, entry := range entries {
		stores[i] = Store(filepath.Join(string(d), entry.Name()))
	}
	return stores
}

// listing finds a store by its manifest. Before format 3 a folder was named after the address with its secret.
func (d Downloads) listing(location string) Store {
	var found Store
	var newest time.Time
	for _, s := range d.All() {
		if m, err := s.Manifest(); err == nil && m.Location == location && m.Fetched.After(newest) {
			found = s
			newest = m.Fetched
		}
	}
	return found
}
