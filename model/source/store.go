package source

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"changelens/model"
)

const (
	manifestFormat = 1
	manifestName   = "manifest.json"
	lockName       = "lock"
	lockPoll       = 20 * time.Millisecond
)

// manifest lists a location's kept files. Replacing it is the one step that makes a download current.
type manifest struct {
	Format   int        `json:"format"`
	Location Location   `json:"location"`
	Fetched  time.Time  `json:"fetched"`
	Index    *keptFile  `json:"index,omitempty"`
	Files    []keptFile `json:"files"`
	Labels   []keptFile `json:"labels,omitempty"`
	// Missing has the addresses that the index lists but that have never arrived.
	Missing []string `json:"missing,omitempty"`
}

// keptFile is stored under the hash of its content, so no address has a say in any path.
type keptFile struct {
	URL    string `json:"url"`
	ETag   string `json:"etag,omitempty"`
	SHA256 string `json:"sha256"`
	// Tag is the release that a file of labels is for.
	Tag string `json:"tag,omitempty"`

	// content is set while the file is only in memory.
	content []byte
}

func (m *manifest) all() []keptFile {
	files := slices.Concat(m.Files, m.Labels)
	if m.Index != nil {
		files = append(files, *m.Index)
	}
	return files
}

func hashOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

var (
	errDamagedCopy = errors.New("the kept copy is damaged; refresh to download it again")
	errNewerCopy   = errors.New("the kept copy was written by a newer Changelens, and is left as it is")
	errNoCache     = errors.New("there is no folder to keep downloads in; set HOME")
	errNeverCame   = errors.New("it could not be downloaded; refresh to try again")
)

// store is the folder that keeps one location.
type store string

func (l *Loader) storeOf(location Location) (store, error) {
	if l.Downloads == "" {
		return "", errNoCache
	}
	return store(filepath.Join(l.Downloads, hashOf([]byte(location))[:24])), nil
}

// IsKept reports whether a remote location has been downloaded.
func (l *Loader) IsKept(location Location) bool {
	s, err := l.storeOf(location)
	if err == nil {
		_, err = os.Stat(s.path(manifestName))
	}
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
	case err != nil || m.Format < 1:
		return nil, errDamagedCopy
	}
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
	if file.content != nil {
		return file.content, nil
	}
	content, err := readFile(s.path(file.SHA256))
	if err != nil || hashOf(content) != file.SHA256 {
		return nil, errDamagedCopy
	}
	return content, nil
}

// update changes the manifest under a lock, writing new files first and removing unused ones last.
func (s store) update(ctx context.Context, change func(*manifest)) error {
	if err := os.MkdirAll(string(s), 0o700); err != nil {
		return err
	}
	lock := flock.New(s.path(lockName))
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	m, err := s.current()
	if err != nil {
		return err
	}
	change(m)
	used := map[string]bool{manifestName: true, lockName: true}
	for _, file := range m.all() {
		if used[file.SHA256] = true; file.content == nil {
			continue
		}
		if err := atomic.WriteFile(s.path(file.SHA256), bytes.NewReader(file.content)); err != nil {
			return fmt.Errorf("the download could not be kept: %w", err)
		}
	}
	encoded, err := json.MarshalIndent(m, "", "  ")
	if err == nil {
		err = atomic.WriteFile(s.path(manifestName), bytes.NewReader(encoded))
	}
	if err != nil {
		return fmt.Errorf("the download could not be kept: %w", err)
	}
	entries, _ := os.ReadDir(string(s))
	for _, entry := range entries {
		if !used[entry.Name()] {
			_ = os.Remove(s.path(entry.Name())) // a leftover only takes space, and the next update tries again
		}
	}
	return nil
}

// keptInputs reads a location's files at once, so that another window's refresh cannot remove them half-way.
func (l *Loader) keptInputs(ctx context.Context, location Location, loaded *Loaded) ([]input, error) {
	s, err := l.storeOf(location)
	if err != nil {
		return nil, err
	}
	lock := flock.New(s.path(lockName))
	if locked, _ := lock.TryRLockContext(ctx, lockPoll); locked { // a copy that cannot be locked can still be read
		defer func() { _ = lock.Unlock() }()
	}
	m, err := s.manifest()
	if err != nil {
		return nil, err
	}
	if loaded.Downloaded.IsZero() || m.Fetched.Before(loaded.Downloaded) {
		loaded.Downloaded = m.Fetched
	}
	for _, address := range m.Missing {
		loaded.Problems = append(loaded.Problems, Problem{File: address, Err: errNeverCame, Warning: true})
	}
	var inputs []input
	for _, file := range slices.Concat(m.Files, m.Labels) {
		content, err := s.content(file)
		inputs = append(inputs, input{file.model(), func() ([]byte, error) { return content, err }})
	}
	return inputs, nil
}

func (f keptFile) model() model.File {
	if f.Tag != "" {
		return model.File{Name: "release-notes-" + f.Tag + ".json"}
	}
	return model.File{Name: withoutPassword(f.URL), Repository: repositoryOfAddress(f.URL)}
}
