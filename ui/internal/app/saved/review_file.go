package saved

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A review's file is named by a hash of where its project first was.
// Format 1 hashed the source as it was opened, and its names are shorter.
const (
	nameBytes        = 12
	format1NameBytes = 8
	checkoutPrefix   = "checkout-"
)

// reviewFile is where a review is kept.
type reviewFile struct {
	folder, name string
	owner        owner
	// earlier names files that belong to the same project, and are merged in once.
	earlier []string
	// similar is the review of what may be the same project. It is set only if this one has no file yet.
	similar *reviewFile
}

// findReview gives the file of a project's review, or the one that it would have.
func findReview(folder string, of owner) reviewFile {
	f := reviewFile{folder: inFolder(folder, "reviews"), owner: of}
	entries, _ := os.ReadDir(f.folder) // reading the review itself tells of a folder that cannot be read
	f.name = of.fileName(0)
	if !f.isOwn(f.name) {
		f.search(entries)
	}
	// Format 1 knew only paths, so its files are the project's that was at the path first.
	isFirstHere := f.name == of.fileName(0) || !exists(inFolder(f.folder, of.fileName(0)))
	for _, entry := range entries {
		if name := entry.Name(); isFirstHere && f.isOwnFormat1(name) || f.wasSetAside(name) {
			f.earlier = append(f.earlier, name)
		}
	}
	return f
}

// isOwn takes a file that cannot be read too, so that the user is told of it.
func (f reviewFile) isOwn(name string) bool {
	stored, found, err := f.ownerOf(name)
	return err != nil || found && f.owner.match(stored) == inPlace
}

// search takes the review that fits best. Of two that may have moved here, it takes neither.
func (f *reviewFile) search(entries []os.DirEntry) {
	matches := map[match][]reviewFile{}
	for _, entry := range entries {
		if !hasHash(strings.TrimPrefix(entry.Name(), checkoutPrefix), nameBytes) {
			continue
		}
		if stored, found, _ := f.ownerOf(entry.Name()); found {
			fit := f.owner.match(stored)
			matches[fit] = append(matches[fit], reviewFile{folder: f.folder, name: entry.Name(), owner: stored})
		}
	}
	if sure := slices.Concat(matches[inPlace], matches[cloned]); len(sure) > 0 {
		f.name = sure[0].name
		return
	}
	if len(matches[moved]) == 1 {
		f.name = matches[moved][0].name
		return
	}
	for turn := 1; exists(f.path()); turn++ { // another project has been at this path
		f.name = f.owner.fileName(turn)
	}
	if unsure := slices.Concat(matches[moved], matches[similar]); len(unsure) > 0 {
		f.similar = &unsure[0]
	}
}

func (f reviewFile) ownerOf(name string) (stored owner, found bool, err error) {
	content, err := readFile(inFolder(f.folder, name), reviewMigrations, &stored)
	return stored, content != nil, err
}

// isOwnFormat1 finds the source's reviews under any of its names.
func (f reviewFile) isOwnFormat1(name string) bool {
	if f.owner.isCheckout() || !hasHash(name, format1NameBytes) {
		return false
	}
	if name == hashedName(f.owner.Opened[0], format1NameBytes) {
		return true
	}
	stored, found, _ := f.ownerOf(name)
	return found && slices.Equal(stored.Source.Identity(), f.owner.Source)
}

// wasSetAside finds the review that an older release has renamed because it could not read it.
func (f reviewFile) wasSetAside(name string) bool {
	if !strings.Contains(name, newerSuffix) {
		return false
	}
	stored, found, _ := f.ownerOf(name)
	return found && f.owner.match(stored) >= cloned
}

func (o owner) fileName(turn int) string {
	lines := slices.Clone(o.Checkout)
	for _, location := range o.Source {
		lines = append(lines, string(location))
	}
	if turn > 0 {
		lines = append(lines, strconv.Itoa(turn))
	}
	if o.isCheckout() {
		return checkoutPrefix + hashedName(lines, nameBytes)
	}
	return hashedName(lines, nameBytes)
}

func hashedName[S ~string](lines []S, bytes int) string {
	hash := sha256.New()
	for _, line := range lines {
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

// realPath follows the links in as much of a path as exists.
func realPath(path string) string {
	path = fullPath(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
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
	kept.isOutdated = !f.owner.isRecordedIn(kept.owner)
	kept.passTo(f.owner)
	var failures []error
	for _, name := range f.earlier {
		if slices.Contains(kept.Absorbed, name) {
			continue
		}
		var old review
		found, err := readFile(filepath.Join(f.folder, name), reviewMigrations, &old)
		if found != nil {
			kept.Absorbed = append(kept.Absorbed, name)
			kept.merge(&old)
		}
		failures = append(failures, err)
	}
	return kept, stored, errors.Join(failures...)
}

func (f reviewFile) write(kept *review) ([]byte, error) {
	kept.isOutdated = false
	if kept.isEmpty() {
		return nil, f.remove(kept)
	}
	kept.Format = len(reviewMigrations) + 1
	return writeFile(f.path(), kept)
}

// remove deletes the earlier files first, or a failure half way would bring their marks back.
func (f reviewFile) remove(kept *review) error {
	isElsewhere := func(name string) bool { return name != filepath.Base(name) }
	for _, name := range append(slices.DeleteFunc(kept.Absorbed, isElsewhere), f.name) {
		if err := os.Remove(filepath.Join(f.folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	kept.Absorbed = nil
	return nil
}
