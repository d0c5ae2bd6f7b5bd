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
	source       source.Source
	checkout     []string
	// earlier names the files of format 1 that belong to the same source, under any of its names.
	earlier []string
}

func reviewOfSource(folder string, of source.Source) reviewFile {
	identity := of.Identity()
	file := reviewFile{folder: inFolder(folder, "reviews"), name: fileName(identity, nameBytes), source: identity}
	entries, _ := os.ReadDir(file.folder) // reading the review itself tells of a folder that cannot be read
	asOpened := fileName(of.Absolute(), format1NameBytes)
	for _, entry := range entries {
		if !isFormat1Name(entry.Name()) {
			continue
		}
		var old review
		_, err := readFile(filepath.Join(file.folder, entry.Name()), reviewMigrations, &old)
		if entry.Name() == asOpened || err == nil && slices.Equal(old.Source.Identity(), identity) {
			file.earlier = append(file.earlier, entry.Name())
		}
	}
	return file
}

func reviewOfCheckout(folder string, paths []string) reviewFile {
	file := reviewFile{folder: inFolder(folder, "reviews")}
	for _, path := range paths {
		if target, err := filepath.EvalSymlinks(fullPath(path)); err == nil {
			path = target
		}
		file.checkout = append(file.checkout, fullPath(path))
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

func isFormat1Name(name string) bool {
	stem, isJSON := strings.CutSuffix(name, ".json")
	hash, err := hex.DecodeString(stem)
	return isJSON && err == nil && len(hash) == format1NameBytes
}

func fullPath(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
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
	return writeFile(f.path(), kept)
}

// remove deletes the earlier files first, or a failure half way would bring their marks back.
func (f reviewFile) remove(kept *review) error {
	earlier := slices.DeleteFunc(kept.Absorbed, func(name string) bool { return !isFormat1Name(name) })
	for _, name := range append(earlier, f.name) {
		if err := os.Remove(filepath.Join(f.folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	kept.Absorbed = nil
	return nil
}
