package compare

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
)

// readLimit is one byte past the limit, so that a longer file is refused and not cut.
const readLimit = lock.MaxBytes + 1

var (
	errNotPlain = errors.New("it is a link or a device, not a plain file")
	errOutside  = errors.New("it lies outside the checkout")
)

func readLockFile(name string) (*lock.File, error) {
	content, err := contentOf(name)
	if err != nil {
		return nil, err
	}
	beside := func(other string) ([]byte, error) { return contentBeside(filepath.Dir(name), other) }
	return ecosystem.Read(name, content, beside)
}

// contentOf also reads a pipe.
func contentOf(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, readLimit))
}

// plainContentOf is for files that the user did not name.
func plainContentOf(name string) ([]byte, error) {
	info, err := os.Lstat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errNotPlain
	}
	return contentOf(name)
}

// contentBeside reads a file that a lock file names, if it is in the same checkout.
func contentBeside(folder, name string) ([]byte, error) {
	folder, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return nil, err
	}
	target, err := filepath.EvalSymlinks(filepath.Join(folder, filepath.FromSlash(name)))
	if err != nil {
		return nil, err
	}
	if _, isInside := fromCheckout(folder, target); !isInside {
		return nil, errOutside
	}
	return plainContentOf(target)
}
