package usage

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"changelens/assets"
	"changelens/model/internal/walk"
)

// Root is something to scan. Path, Stream, Tree and SampleFiles make one.
type Root struct {
	name string
	// path is set for what is on the disk.
	path   string
	tree   fs.FS
	stream io.Reader
}

// Path is a folder or one file.
func Path(name string) Root { return Root{name: name, path: name} }

// Stream is one text that can be read once, such as standard input.
func Stream(name string, from io.Reader) Root { return Root{name: name, stream: from} }

// Tree is a folder that need not be on the disk.
func Tree(name string, tree fs.FS) Root { return Root{name: name, tree: tree} }

// SampleName names SampleFiles in places.
const SampleName = "sample-files"

// SampleFiles are the invented files that go with the built-in sample.
func SampleFiles() Root { return Tree(SampleName, assets.SampleFiles()) }

// list gives the root's files, and the tree that they are in. A stream has no tree.
func (r Root) list(ctx context.Context, excludes func(string, bool) bool) (fs.FS, *walk.Listing, error) {
	if r.stream != nil {
		return nil, &walk.Listing{Files: []string{r.name}}, nil
	}
	tree := r.tree
	if tree == nil {
		info, err := os.Stat(r.path)
		if err != nil {
			return nil, nil, err
		}
		if !info.IsDir() {
			return os.DirFS(filepath.Dir(r.path)), &walk.Listing{Files: []string{filepath.Base(r.path)}}, nil
		}
		tree = folder{os.DirFS(r.path).(fs.StatFS), r.path}
	}
	listing, err := walk.FilesExcept(ctx, tree, excludes)
	return tree, listing, err
}

// folder opens its files without blocking, which saves Go four system calls on each.
type folder struct {
	fs.StatFS
	path string
}

func (f folder) Open(name string) (fs.File, error) {
	local, err := filepath.Localize(name)
	if err != nil {
		return nil, err
	}
	return os.OpenFile(f.path+string(filepath.Separator)+local, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}
