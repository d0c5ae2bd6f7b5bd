// Package saved keeps what the user has set: the settings, and a review for each source and checkout.
// These files must open in every later release; docs/stored-data.md describes them.
package saved

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"changelens/ui/internal/app/safefile"
)

const (
	lockPoll = 10 * time.Millisecond
	// newerSuffix follows the name of a file that a release has set aside because a later one wrote it.
	newerSuffix = ".newer"
)

var errNoFolder = errors.New("there is no folder to keep settings in; set HOME")

// Folder gives the current user's folder of settings and reviews, or "" if there is none.
func Folder() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "changelens")
}

// header begins every file.
type header struct {
	Format int `json:"format"`
}

// migration rewrites a file of one format as the next. In a chain, the first reads format 1.
type migration func(encoded []byte) ([]byte, error)

// step makes a migration from a conversion between two stored types.
func step[Old, New any](convert func(Old) New) migration {
	return func(encoded []byte) ([]byte, error) {
		var old Old
		if err := json.Unmarshal(encoded, &old); err != nil {
			return nil, err
		}
		return json.Marshal(convert(old))
	}
}

// UnusableError says that a file is damaged, or was written by a newer release.
type UnusableError struct {
	Path  string
	Newer bool
	// KeptAs is the name that it has been set aside under, or empty while it is in place.
	KeptAs string
}

func (e *UnusableError) Error() string {
	cause := " is damaged"
	if e.Newer {
		cause = " was written by a newer Changelens"
	}
	if e.KeptAs == "" {
		return e.Path + cause
	}
	return filepath.Base(e.Path) + cause + "; it is kept as " + e.KeptAs
}

func (e *UnusableError) setAside() error {
	first := e.Path + ".damaged"
	if e.Newer {
		first = e.Path + newerSuffix
	}
	name := first
	for count := 2; exists(name); count++ {
		name = fmt.Sprintf("%s-%d", first, count)
	}
	if err := os.Rename(e.Path, name); err != nil {
		return fmt.Errorf("%s, and could not be set aside: %w", e.Error(), err)
	}
	e.KeptAs = name
	return nil
}

// readFile brings a file up to the newest format and decodes it over the defaults in contents.
// It needs no lock, as files are replaced atomically. A file that does not exist gives no bytes and no error.
func readFile[T any](path string, chain []migration, contents *T) (stored []byte, err error) {
	stored, err = safefile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var head header
	encoded := bytes.TrimPrefix(stored, []byte("\ufeff"))
	if json.Unmarshal(encoded, &head) != nil || head.Format < 1 {
		return nil, &UnusableError{Path: path}
	}
	if head.Format > len(chain)+1 {
		return nil, &UnusableError{Path: path, Newer: true}
	}
	for _, migrate := range chain[head.Format-1:] {
		encoded, err = migrate(encoded)
		if err != nil {
			return nil, &UnusableError{Path: path}
		}
	}
	if json.Unmarshal(encoded, contents) != nil {
		return nil, &UnusableError{Path: path}
	}
	return stored, nil
}

func writeFile[T any](path string, contents *T) (stored []byte, err error) {
	stored, err = json.MarshalIndent(contents, "", "  ")
	if err != nil {
		return nil, err
	}
	stored = append(stored, '\n')
	return stored, safefile.Write(path, func(to io.Writer) error {
		_, err := to.Write(stored)
		return err
	})
}

// lock keeps other windows from writing to the folder that a file is in.
func lock(path string, patience time.Duration) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	held := flock.New(filepath.Join(filepath.Dir(path), "lock"))
	_, err = held.TryLockContext(ctx, lockPoll)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("%s is locked by another program", path)
	} else if err != nil {
		return nil, err
	}
	return func() { _ = held.Unlock() }, nil
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}
