// Package walk lists and reads the text files of a user's tree. It only reads.
package walk

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
)

// MaxFiles is the limit on the files of one tree.
const MaxFiles = 500_000

// ErrTooMany refuses a tree with more than MaxFiles files.
var ErrTooMany = errors.New("it has more than the limit of 500,000 files; choose a folder inside it")

// The reasons for which Files leaves something out, beside the file system's own.
var (
	ErrIgnored      = errors.New(".gitignore names it")
	ErrExcluded     = errors.New(".changelens.toml excludes it")
	ErrDependencies = errors.New("it is a folder of dependencies")
	ErrFolderLink   = errors.New("it is a link to a folder")
	ErrBrokenLink   = errors.New("it is a link to something that is not there")
	ErrIrregular    = errors.New("it is not a regular file")
)

var (
	historyFolders    = []string{".git", ".hg", ".svn", ".jj"}
	dependencyFolders = []string{
		"node_modules", "bower_components", "vendor", ".venv", "venv", "site-packages", "__pycache__", ".tox",
		".terraform", ".terragrunt-cache", ".yarn",
	}
)

// Listing is what a tree holds. Names have forward slashes, and run in the order of the walk.
type Listing struct {
	Files []string
	// Folders are those that were entered, "." first.
	Folders []string
	Skipped []Skipped

	excludes func(name string, isFolder bool) bool
}

// Skipped is a file or a folder that was left out. A folder's name ends in a slash.
type Skipped struct {
	Name string
	Why  error
}

// Files lists a tree without version control's folders, dependency folders and what its .gitignore files name.
// It also leaves out what a function excludes, unless that is nil.
// It fails only if it is cancelled, the tree is past the limit, or its top cannot be listed.
func Files(ctx context.Context, tree fs.FS, excludes func(name string, isFolder bool) bool) (*Listing, error) {
	listing := &Listing{excludes: excludes}
	if err := listing.enter(ctx, tree, ".", nil); err != nil {
		return nil, err
	}
	return listing, nil
}

func (l *Listing) enter(ctx context.Context, tree fs.FS, folder string, ignored rules) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	entries, err := fs.ReadDir(tree, folder)
	if err != nil && folder == "." {
		return err
	}
	if err != nil {
		l.skip(folder+"/", err)
	}
	l.Folders = append(l.Folders, folder)
	if slices.ContainsFunc(entries, isGitignore) {
		// An unreadable one hides nothing, and is named when it is read as a file.
		text, _ := new(Reader).File(tree, path.Join(folder, ".gitignore"))
		ignored = ignored.with(folder, text)
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		switch {
		case slices.Contains(historyFolders, entry.Name()):
		case l.excludes != nil && l.excludes(name, entry.IsDir()):
			l.exclude(name, entry)
		case !entry.IsDir():
			l.add(tree, name, entry, ignored)
		case slices.Contains(dependencyFolders, entry.Name()):
			l.skip(name+"/", ErrDependencies)
		case ignored.match(name, true):
			l.skip(name+"/", ErrIgnored)
		default:
			if err := l.enter(ctx, tree, name, ignored); err != nil {
				return err
			}
		}
	}
	if len(l.Files) > MaxFiles {
		return ErrTooMany
	}
	return nil
}

func isGitignore(entry fs.DirEntry) bool {
	return entry.Name() == ".gitignore" && entry.Type().IsRegular()
}

func (l *Listing) add(tree fs.FS, name string, entry fs.DirEntry, ignored rules) {
	switch {
	case ignored.match(name, false):
		l.skip(name, ErrIgnored)
	case entry.Type().IsRegular():
		l.Files = append(l.Files, name)
	case entry.Type()&fs.ModeSymlink != 0:
		l.addLink(tree, name, ignored)
	default:
		l.skip(name, ErrIrregular)
	}
}

func (l *Listing) exclude(name string, entry fs.DirEntry) {
	if entry.IsDir() {
		name += "/"
	}
	l.skip(name, ErrExcluded)
}

func (l *Listing) skip(name string, why error) { l.Skipped = append(l.Skipped, Skipped{name, why}) }
