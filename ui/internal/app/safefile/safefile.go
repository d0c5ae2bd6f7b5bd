// Package safefile writes a file so that a failure leaves what was there.
package safefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// mostLinks ends a circle of links, as the system does.
const mostLinks = 40

// Write replaces a file with what write gives, or leaves it as it was. It waits for the disk.
// The file keeps its permissions, and a link is written through.
func Write(path string, write func(io.Writer) error) error {
	err := replace(path, write)
	// The temporary file's name would only puzzle the user.
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "write", Path: path, Err: cause.Err}
	}
	return err
}

func replace(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if old != nil {
		// A rename would replace even a file that is read-only.
		file, err := openForWriting(path)
		if err != nil {
			return err
		}
		if !old.Mode().IsRegular() { // a pipe or a device has nothing to lose
			return errors.Join(fill(file, write), file.Close())
		}
		_ = file.Close()
	}
	path = throughLinks(path)
	folder, _ := filepath.Split(path)
	draft, err := os.OpenFile(folder+".changelens-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if old != nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if err := errors.Join(fill(draft, write), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return whileBusy(func() error { return atomic.ReplaceFile(draft.Name(), path) })
}

func openForWriting(path string) (file *os.File, err error) {
	err = whileBusy(func() error {
		file, err = os.OpenFile(path, os.O_WRONLY, 0)
		return err
	})
	return file, err
}

// Read reads a file that another program may be replacing.
func Read(path string) (content []byte, err error) {
	err = whileBusy(func() error {
		content, err = os.ReadFile(path)
		return err
	})
	return content, err
}

func fill(file *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// throughLinks gives the file that a link names, even one that does not exist yet.
// It does not clean the path, as ".." after a linked folder is the system's to resolve.
func throughLinks(path string) string {
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = folder + target
		}
		path = target
	}
	return path
}
