// Package store keeps downloads on the disk. A refresh that fails or is killed leaves the old copy whole.
package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

const manifestName = "manifest.json"

// What may be wrong with a store.
var (
	ErrNotDownloaded = errors.New("it has not been downloaded yet")
	ErrDamaged       = errors.New("the kept copy is damaged; refresh to download it again")
	ErrNewer         = errors.New("the kept copy was written by a newer Changelens, and is left as it is")
	ErrNoFolder      = errors.New("there is no folder to keep downloads in; set HOME")
)

// Store is the folder that keeps one location.
type Store string

// Exists reports whether anything has been downloaded.
func (s Store) Exists() bool {
	_, err := os.Stat(s.path(manifestName))
	return err == nil
}

func (s Store) path(name string) string { return filepath.Join(string(s), filepath.Base(name)) }

// Manifest reads the list of what is kept.
func (s Store) Manifest() (*Manifest, error) {
	content, err := os.ReadFile(s.path(manifestName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNotDownloaded
	} else if err != nil {
		return nil, err
	}
	m := &Manifest{}
	err = json.Unmarshal(content, m)
	switch {
	case m.Format > manifestFormat:
		return nil, ErrNewer
	case err != nil, m.Format < 1, m.Forge != "" && !m.Forge.IsKnown():
		return nil, ErrDamaged
	}
	m.migrate()
	return m, nil
}

// Current gives the manifest to build on, which is empty where there is none that can be used.
func (s Store) Current() (*Manifest, error) {
	m, err := s.Manifest()
	if errors.Is(err, ErrNotDownloaded) || errors.Is(err, ErrDamaged) {
		return &Manifest{Format: manifestFormat}, nil
	}
	return m, err
}

// Content reads a file that is kept, or has just arrived.
func (s Store) Content(file File) ([]byte, error) {
	if file.IsNew() {
		return os.ReadFile(file.staged)
	}
	content, err := os.ReadFile(s.path(file.SHA256))
	if err != nil || hashOf(content) != file.SHA256 {
		return nil, ErrDamaged
	}
	return content, nil
}

// Decode reads a file of JSON.
func Decode[T any](s Store, file File) (T, error) {
	var value, none T
	content, err := s.Content(file)
	if err != nil || json.Unmarshal(content, &value) != nil {
		return none, ErrDamaged
	}
	return value, nil
}

// Size gives the bytes on the disk.
func (s Store) Size() int64 {
	var total int64
	entries, _ := os.ReadDir(string(s))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			total += info.Size()
		}
	}
	return total
}

// Update changes the manifest under a lock, moving new files in first and removing unused ones last.
func (s Store) Update(ctx context.Context, change func(*Manifest) error) error {
	if err := os.MkdirAll(string(s), 0o700); err != nil {
		return notKept(err)
	}
	unlock, err := s.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	m, err := s.Current()
	if err != nil {
		return err
	}
	if err := change(m); err != nil {
		return err
	}
	if err := s.write(m); err != nil {
		return notKept(err)
	}
	s.removeUnused(m)
	return nil
}

func (s Store) write(m *Manifest) error {
	moved := map[string]bool{}
	for _, file := range m.All() {
		if !file.IsNew() || moved[file.staged] {
			continue
		}
		moved[file.staged] = true
		if err := atomic.ReplaceFile(file.staged, s.path(file.SHA256)); err != nil {
			return err
		}
	}
	encoded, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	return atomic.WriteFile(s.path(manifestName), bytes.NewReader(encoded))
}

func (s Store) removeUnused(m *Manifest) {
	used := map[string]bool{manifestName: true, lockName: true}
	for _, file := range m.All() {
		used[file.SHA256] = true
	}
	entries, _ := os.ReadDir(string(s))
	for _, entry := range entries {
		if !used[entry.Name()] {
			_ = os.Remove(s.path(entry.Name())) // a leftover only takes space, and the next update tries again
		}
	}
}

// Delete removes the download.
func (s Store) Delete() error {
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

func notKept(err error) error { return fmt.Errorf("the download could not be kept: %w", err) }
