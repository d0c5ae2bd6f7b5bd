package saved

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/source"
)

// A review's file is named by a hash. Format 1 hashed the source as it was opened, and its names are shorter.
const (
	nameBytes        = 12
	format1NameBytes = 8
)

// reviewFile is where a review is kept.
type reviewFile struct {
	folder, name string
	// source is the identity of what is reviewed, and opened the name that it was opened by.
	source, opened source.Source
	checkout       []string
	// earlier names the files of format 1 that belong to the same source, under any of its names.
	earlier []string
}

func reviewOfSource(folder string, of source.Source) reviewFile {
	identity := of.Identity()
	file := reviewFile{folder: inFolder(folder, "reviews"), name: fileName(identity, nameBytes), source: identity}
	for _, location := range of.Absolute() {
		if location.IsLocal() {
			location = source.Location(realPath(string(location)))
		}
		file.opened = append(file.opened, location)
	}
	entries, _ := os.ReadDir(file.folder) // reading the review itself tells of a folder that cannot be read
	isNew, asOpened := !exists(file.path()), fileName(of.Absolute(), format1NameBytes)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case hasHash(name, format1NameBytes) && (name == asOpened || slices.Equal(file.headOf(name).Source.Identity(), identity)):
			file.earlier = append(file.earlier, name)
		case isNew && hasHash(name, nameBytes):
			// A folder's identity changes when its only changelog, named for its project, is joined by another.
			if other := file.headOf(name); other.wasOpenedBy(file.opened) || other.wasOpenedBy(identity) {
				file.name, isNew = name, false
			}
		}
	}
	return file
}

// headOf says whose review a file is. It is empty for one that cannot be read.
func (f reviewFile) headOf(name string) *review {
	var head struct {
		Source source.Source   `json:"source"`
		Opened []source.Source `json:"opened"`
	}
	_, _ = readFile(filepath.Join(f.folder, name), reviewMigrations, &head)
	return &review{Source: head.Source, Opened: head.Opened}
}

func reviewOfCheckout(folder string, paths []string) reviewFile {
	file := reviewFile{folder: inFolder(folder, "reviews")}
	for _, path := range paths {
		file.checkout = append(file.checkout, realPath(path))
	}
	file.name = "checkout-" + fileName(file.checkout, nameBytes)
	return file
}

func fileName[S ~string](of []S, bytes int) string {
	hash := sha256.New()
	for _, line := range of {
		hash.Write([]byte(line + "\n"))
	}
	return hex.EncodeToString(hash.Sum(nil)[:bytes]) + ".json"
}

func hasHash(name string, bytes int) bool {
	stem, isJSON := strings.CutSuffix(name, ".json")
	hash, err := hex.DecodeString(stem)
	return isJSON && err == nil && len(hash) == bytes
}

func fullPath(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

func realPath(path string) string {
	if target, err := filepath.EvalSymlinks(fullPath(path)); err == nil {
		return target
	}
	return fullPath(path)
}

func (f reviewFile) path() string { return inFolder(f.folder, f.name) }

func (f reviewFile) read() (*review, []byte, error) {
	kept := &review{}
	stored, err := readFile(f.path(), reviewMigrations, kept)
	if err != nil {
		return &review{}, nil, err
	}
	var failures []error
	for _, name := range f.earlier {
		if slices.Contains(kept.Absorbed, name) {
			continue
		}
		var old review
		found, err := readFile(filepath.Join(f.folder, name), reviewMigrations, &old)
		if found != nil {
			kept.absorb(name, &old)
		}
		failures = append(failures, err)
	}
	return kept, stored, errors.Join(failures...)
}

func (f reviewFile) write(kept *review) ([]byte, error) {
	if kept.isEmpty() {
		return nil, f.remove(kept)
	}
	kept.Format, kept.Source, kept.Checkout = len(reviewMigrations)+1, f.source, f.checkout
	kept.addOpened(f.opened)
	return writeFile(f.path(), kept)
}

// remove deletes the earlier files first, or a failure half way would bring their marks back.
func (f reviewFile) remove(kept *review) error {
	earlier := slices.DeleteFunc(kept.Absorbed, func(name string) bool { return !hasHash(name, format1NameBytes) })
	for _, name := range append(earlier, f.name) {
		if err := os.Remove(filepath.Join(f.folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	kept.Absorbed = nil
	return nil
}
