package review

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/review/internal/compare"
	"changelens/model/review/internal/cover"
	"changelens/model/source"
)

// Input says what to compare.
type Input struct {
	// Paths are a checkout, one lock file in it, two lock files with the older first, or "sample".
	// None means the current folder.
	Paths []string
	// Base is the revision to compare a checkout with; "main..." is where it parted from main. If empty, one is chosen.
	Base string
	// OnlyOwn keeps the choice of a base within the branch, so that a gate does not judge it by an earlier bump.
	OnlyOwn bool
}

// ErrBaseOfFiles is the error for an Input with both a base and two files.
var ErrBaseOfFiles = errors.New("a base revision goes with a checkout, not with two lock files")

// IsLockFile reports whether a path is a file that is named like a lock file.
func IsLockFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir() && ecosystem.IsLockFile(name)
}

// IsCheckout reports whether a path is a folder under git that has lock files.
func IsCheckout(ctx context.Context, folder string) bool { return compare.HasLockFiles(ctx, folder) }

// Here gives the folder to review where the user names none: the current one, or its checkout's root if it has no
// lock files.
func Here(ctx context.Context) string {
	folder, err := os.Getwd()
	if err != nil {
		return "."
	}
	folders := settings.InCheckout(folder)
	root := folders[len(folders)-1]
	if root == folder || IsCheckout(ctx, folder) || !IsCheckout(ctx, root) {
		return "."
	}
	return root
}

// Compare finds the dependencies that moved, and reads no notes. A file that cannot be read does not stop the others.
func Compare(ctx context.Context, input Input) (*Review, error) {
	switch len(input.Paths) {
	case 0:
		return compareCheckout(ctx, ".", input)
	case 1:
		if source.Of(input.Paths[0])[0] == source.Sample {
			return compareSample()
		}
		return compareCheckout(ctx, input.Paths[0], input)
	case 2:
		if input.Base != "" {
			return nil, ErrBaseOfFiles
		}
		compared, err := compare.Files(input.Paths[0], input.Paths[1])
		if err != nil {
			return nil, err
		}
		return reviewOf(compared), nil
	}
	return nil, compare.ErrPaths
}

func compareCheckout(ctx context.Context, name string, input Input) (*Review, error) {
	compared, err := compare.Checkout(ctx, name, compare.Base{Revision: input.Base, OnlyOwn: input.OnlyOwn})
	if err != nil {
		return nil, err
	}
	r := reviewOf(compared)
	r.isCheckout = true
	return r, nil
}

// project is a folder that one ecosystem's lock files are for.
type project struct {
	ecosystem ecosystem.Ecosystem
	// name is its slash path from the review's root, and path its absolute one.
	name, path string
	privacy    lock.Privacy
	// floor is nil where it states none.
	floor   *lock.Floor
	imports installed.Imports
}

func reviewOf(compared *compare.Comparison) *Review {
	r := &Review{
		Name:     filepath.Base(compared.Root),
		Compared: compared.Sentence,
		Base:     compared.Base,
		Watch:    compared.Watch,
		Problems: compared.Problems,
		root:     compared.Root,
		policy:   compared.Policy,
	}
	r.locked = sync.OnceValue(func() map[lockedFolder]bool { return lockedFolders(compared.Watch) })
	list := moveList{
		projects: map[string]*project{},
		known:    map[string]*Dependency{},
		private:  map[string]string{},
		shared:   map[lock.Ecosystem]lock.Privacy{},
	}
	for _, difference := range compared.Differences {
		r.LockFiles = append(r.LockFiles, difference.File)
		list.add(compared.Root, difference)
	}
	for _, d := range list.known {
		d.Private = list.private[d.Package()]
		d.Accepted = r.reasonToAccept(d)
		r.Dependencies = append(r.Dependencies, d)
	}
	r.arrange()
	return r
}

// moveList makes one dependency of a move that several lock files have.
type moveList struct {
	projects map[string]*project
	known    map[string]*Dependency
	// private has why a package's name is not sent. One lock file that says so is enough.
	private map[string]string
	// shared has the privacy of each ecosystem whose projects share their settings.
	shared map[lock.Ecosystem]lock.Privacy
}

func (l *moveList) add(root string, difference compare.Difference) {
	at := l.projectOf(root, difference)
	for _, move := range difference.Moves {
		made := dependencyOf(difference.Ecosystem, move)
		d := cmp.Or(l.known[made.Key()], made)
		l.known[d.Key()] = d
		d.Direct = d.Direct || made.Direct
		d.isOwn = (d == made || d.isOwn) && compare.IsOwnPackage(at.path, move)
		d.LockFiles = append(d.LockFiles, difference.File)
		if !slices.Contains(d.projects, at) {
			d.projects = append(d.projects, at)
		}
		l.private[d.Package()] = cmp.Or(l.private[d.Package()], at.privacy.Why(move.New), at.privacy.Why(move.Old))
	}
}

func (l *moveList) projectOf(root string, difference compare.Difference) *project {
	name := ecosystem.ProjectOf(difference.File)
	key := string(difference.Ecosystem.Describe().Name) + ":" + name
	if known := l.projects[key]; known != nil {
		return known
	}
	path := filepath.Join(root, filepath.FromSlash(name))
	of := difference.Ecosystem
	at := &project{ecosystem: of, name: name, path: path, privacy: l.privacyOf(of, root, path), imports: of.Imports(path)}
	if floor, isStated := of.Describe().Runtime.FloorIn(path); isStated {
		at.floor = &floor
	}
	l.projects[key] = at
	return at
}

func (l *moveList) privacyOf(of ecosystem.Ecosystem, root, project string) lock.Privacy {
	described := of.Describe()
	if !described.SharesSettings {
		return of.Privacy(project)
	}
	if l.shared[described.Name] == nil {
		l.shared[described.Name] = of.Privacy(root)
	}
	return l.shared[described.Name]
}

func dependencyOf(of ecosystem.Ecosystem, move lock.Move) *Dependency {
	return &Dependency{
		Bump: Bump{
			Ecosystem: of.Describe().Name,
			Name:      cmp.Or(move.New.Name, move.Old.Name),
			From:      writtenVersion(move.Old, move),
			To:        writtenVersion(move.New, move),
			Direct:    move.New.IsDirect() || move.Step == lock.Removed && move.Old.IsDirect(),
			Step:      move.Step,
			ecosystem: of,
			move:      cover.Move{Move: move, Conventions: of},

			differences: &keptDifferences{},
		},
		Status:  Pending,
		Verdict: verdictBeforeReading(move),
	}
}

// writtenVersion adds the commit or the path where the version alone would show no move.
func writtenVersion(pin lock.Pin, move lock.Move) string {
	if pin.Revision != "" && (pin.Version == "" || move.Old.Version == move.New.Version) {
		return pin.Version + "#" + pin.Revision
	}
	return pin.Version
}
