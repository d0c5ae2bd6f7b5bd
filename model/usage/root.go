package usage

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"syscall"

	"changelens/assets"
	"changelens/model/internal/walk"
	"changelens/model/policy"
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

// list finds the root's policy and its files. A stream goes by the policy of the working folder.
func (s *Scanned) list(ctx context.Context) (err error) {
	switch root := s.root; {
	case root.stream != nil:
		if s.Policy, err = policy.Load("."); err == nil {
			s.files = []string{root.name}
		}
		return err
	case root.tree != nil:
		s.tree = root.tree
		return s.walk(ctx, nil)
	}
	return s.listPath(ctx)
}

func (s *Scanned) listPath(ctx context.Context) error {
	absolute, err := filepath.Abs(s.root.path)
	if err != nil {
		return err
	}
	info, err := os.Stat(absolute)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		s.tree = os.DirFS(filepath.Dir(absolute))
		if s.Policy, err = policy.Load(filepath.Dir(absolute)); err == nil {
			s.files = []string{filepath.Base(absolute)}
		}
		return err
	}
	if s.Policy, err = policy.Load(absolute); err != nil {
		return err
	}
	s.tree = folder{os.DirFS(absolute).(fs.StatFS), absolute}
	return s.walk(ctx, func(name string, isFolder bool) bool {
		return s.Policy.Excludes(absolute+string(filepath.Separator)+filepath.FromSlash(name), isFolder)
	})
}

func (s *Scanned) walk(ctx context.Context, excludes func(name string, isFolder bool) bool) error {
	listing, err := walk.Files(ctx, s.tree, excludes)
	if err != nil {
		return err
	}
	// The policy names the subjects that it accepts, and uses none.
	s.files = slices.DeleteFunc(listing.Files, func(name string) bool { return path.Base(name) == policy.FileName })
	for _, skipped := range listing.Skipped {
		s.skip(skipped.Name, skipped.Why)
	}
	return nil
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
