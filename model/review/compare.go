package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"changelens/model/lockfile"
	"changelens/model/review/internal/installed"
	"changelens/model/review/internal/private"
	"changelens/model/review/internal/settings"
	"changelens/model/source"
)

// Input says what to compare.
type Input struct {
	// Paths are a checkout, one lock file in it, two lock files with the older first, or "sample". None means the current folder.
	Paths []string
	// Base is the revision to compare a checkout with; "main..." is where it parted from main. If empty, one is chosen.
	Base string
}

// The errors of an Input that cannot be meant.
var (
	ErrPaths       = errors.New("give a checkout, or two lock files")
	ErrBaseOfFiles = errors.New("a base revision goes with a checkout, not with two lock files")
	ErrNoLockFiles = errors.New("it has no go.mod, package-lock.json, pnpm-lock.yaml, yarn.lock, Cargo.lock, uv.lock, poetry.lock or requirements.txt")
)

// Compare finds the dependencies that moved, and reads no notes. A lock file that cannot be read does not stop the others.
func Compare(ctx context.Context, input Input) (*Review, error) {
	switch len(input.Paths) {
	case 0:
		return compareCheckout(ctx, ".", input.Base)
	case 1:
		if source.Of(input.Paths[0])[0] == source.Sample {
			return compareSample()
		}
		return compareCheckout(ctx, input.Paths[0], input.Base)
	case 2:
		if input.Base != "" {
			return nil, ErrBaseOfFiles
		}
		return compareFiles(input.Paths[0], input.Paths[1])
	}
	return nil, ErrPaths
}

// difference is what moved in one lock file, which is named by its slash path from the review's root.
type difference struct {
	name      string
	ecosystem lockfile.Ecosystem
	moves     []lockfile.Move
	// gaps are what else may have moved in it.
	gaps []error
}

func differenceOf(name string, before, after *lockfile.File) difference {
	return difference{name, cmp.Or(after, before).Ecosystem, lockfile.Compare(before, after), gapsBetween(before, after)}
}

func compareFiles(older, newer string) (*Review, error) {
	var files [2]*lockfile.File
	var paths []string
	for i, name := range []string{older, newer} {
		full, err := filepath.Abs(name)
		if err == nil {
			files[i], err = readLockFile(full)
		}
		if err != nil {
			return nil, source.Problem{File: name, Err: err}
		}
		paths = append(paths, full)
	}
	if files[0].Ecosystem != files[1].Ecosystem {
		return nil, fmt.Errorf("%s is for %s and %s is for %s, so they cannot be compared", older, files[0].Ecosystem, newer, files[1].Ecosystem)
	}
	root := filepath.Dir(paths[1])
	r := &Review{Name: filepath.Base(root), Compared: "Compared " + older + " with " + newer + ".", Watch: paths, root: root}
	r.take([]difference{differenceOf(filepath.Base(newer), files[0], files[1])})
	return r, nil
}

func readLockFile(name string) (*lockfile.File, error) {
	content, err := contentOf(name)
	if err != nil {
		return nil, err
	}
	return lockfile.Read(name, content, lockfile.Options{Beside: func(other string) ([]byte, error) {
		return contentBeside(filepath.Dir(name), other)
	}})
}

// contentOf reads one byte past the limit, so that lockfile.Read refuses it. The file may be a pipe.
func contentOf(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, lockfile.MaxBytes+1))
}

var errNotPlain = errors.New("it is a link or a device, not a plain file")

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

var errOutside = errors.New("it lies outside the checkout")

// contentBeside reads a file that a lock file names, if it is in the same checkout. Without one, the folder above is the bound.
func contentBeside(folder, name string) ([]byte, error) {
	folder, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return nil, err
	}
	target, err := filepath.EvalSymlinks(filepath.Join(folder, filepath.FromSlash(name)))
	if err != nil {
		return nil, err
	}
	bound := filepath.Dir(folder)
	for _, above := range settings.Upwards(folder) {
		if _, err := os.Lstat(filepath.Join(above, ".git")); err == nil {
			bound = above
			break
		}
	}
	if below, err := filepath.Rel(bound, target); err != nil || !filepath.IsLocal(below) {
		return nil, errOutside
	}
	return plainContentOf(target)
}

// home is a folder with lock files.
type home struct {
	// name is its slash path from the review's root, and path its absolute one.
	name, path string
	private.Rules
}

// take makes one dependency of a move that several lock files have.
func (r *Review) take(differences []difference) {
	homes, known, secret := map[string]*home{}, map[string]*Dependency{}, map[string]string{}
	for _, diff := range differences {
		folder := filepath.Dir(filepath.FromSlash(diff.name))
		if homes[folder] == nil {
			full := filepath.Join(r.root, folder)
			homes[folder] = &home{filepath.ToSlash(folder), full, private.For(full)}
		}
		for _, move := range diff.moves {
			made := dependencyOf(diff.ecosystem, move)
			if known[made.Key()] == nil {
				known[made.Key()], r.Dependencies = made, append(r.Dependencies, made)
			}
			d, at := known[made.Key()], homes[folder]
			d.Direct, d.LockFiles, d.homes = d.Direct || made.Direct, append(d.LockFiles, diff.name), append(d.homes, at)
			secret[d.Package()] = cmp.Or(secret[d.Package()], at.Why(d.Ecosystem, move.New), at.Why(d.Ecosystem, move.Old))
		}
		for _, gap := range diff.gaps {
			r.Problems = append(r.Problems, source.Problem{File: diff.name, Err: gap, Warning: true})
		}
		if len(diff.moves) > 0 {
			r.LockFiles = append(r.LockFiles, diff.name)
		}
	}
	for _, d := range r.Dependencies {
		d.Private, d.homes = secret[d.Package()], slices.Compact(d.homes)
	}
	r.arrange()
}

func dependencyOf(ecosystem lockfile.Ecosystem, move lockfile.Move) *Dependency {
	// Where only the commit or the path moves, the version alone would show nothing.
	written := func(pin lockfile.Pin) string {
		if pin.Revision != "" && (pin.Version == "" || move.Old.Version == move.New.Version) {
			return pin.Version + "#" + pin.Revision
		}
		return pin.Version
	}
	return &Dependency{
		Ecosystem: ecosystem, Name: cmp.Or(move.New.Name, move.Old.Name), From: written(move.Old), To: written(move.New),
		Direct: len(move.New.Users) > 0 || move.Step == lockfile.Removed && len(move.Old.Users) > 0, Step: move.Step, Status: Pending, move: move,
	}
}

// finders are made anew for each reading, since packages may have been installed since the last.
func (r *Review) finders() map[*home]*installed.Finder {
	finders := map[*home]*installed.Finder{}
	for _, d := range r.Dependencies {
		for _, at := range d.homes {
			if finders[at] == nil {
				finders[at] = installed.For(at.path)
			}
		}
	}
	return finders
}
