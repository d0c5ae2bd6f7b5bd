package review

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"changelens/model/lockfile"
	"changelens/model/review/internal/git"
	"changelens/model/source"
)

// checkout is a working tree and its lock files.
type checkout struct {
	git.Checkout
	// only is the one lock file that the user named, or empty.
	only  string
	files []string
	// others are the lock files of kinds that are not read.
	others []string
	// sparse has the hashes of the files that are not checked out, and so not deleted.
	sparse map[string]string
}

// IsLockFile reports whether a path is a file that is named like a lock file.
func IsLockFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir() && lockfile.IsName(name)
}

// IsCheckout reports whether a path is a folder under git that has lock files.
func IsCheckout(ctx context.Context, folder string) bool {
	c, err := openCheckout(ctx, folder)
	return err == nil && c.only == "" && len(c.files) > 0
}

func openCheckout(ctx context.Context, name string) (*checkout, error) {
	full, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(full)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	c := &checkout{Checkout: git.Checkout(full)}
	if !info.IsDir() {
		c.Checkout, c.only = git.Checkout(filepath.Dir(full)), filepath.Base(full)
	}
	files, sparse, err := c.Files(ctx)
	if errors.As(err, new(*git.Error)) {
		err = fmt.Errorf("%w; %w", err, ErrPaths)
	}
	c.sparse = sparse
	if c.only == "" {
		c.others = slices.Compact(slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !isOfUnreadKind(file) }))
	}
	c.files = slices.DeleteFunc(files, func(file string) bool { return !c.takes(file) })
	return c, err
}

func (c *checkout) takes(file string) bool {
	if c.only != "" {
		return file == c.only
	}
	return lockfile.IsName(file) && isOwn(file)
}

func (c *checkout) path(file string) string {
	return filepath.Join(string(c.Checkout), filepath.FromSlash(file))
}

// against compares the working tree with a commit.
func (c *checkout) against(ctx context.Context, commit string) (*Review, error) {
	tree, err := c.Tree(ctx, commit)
	if err != nil {
		return nil, err
	}
	names := slices.Concat(c.files, slices.DeleteFunc(slices.Collect(maps.Keys(tree)), func(file string) bool { return !c.takes(file) }))
	if len(names) == 0 {
		return nil, ErrNoLockFiles
	}
	slices.Sort(names)
	r := &Review{Name: filepath.Base(string(c.Checkout)), root: string(c.Checkout), isCheckout: true}
	var pairs []filePair
	for _, name := range slices.Compact(names) {
		r.Watch = append(r.Watch, c.path(name))
		pair, err := c.pairOf(ctx, commit, tree, name)
		if err != nil {
			r.Problems = append(r.Problems, source.Problem{File: name, Err: err})
		} else if pair.before != nil || pair.after != nil {
			pairs = append(pairs, pair)
		}
	}
	var differences []difference
	for _, pair := range withSuccessors(pairs) {
		differences = append(differences, differenceOf(pair.name, pair.before, pair.after))
	}
	r.take(differences)
	r.Problems = append(r.Problems, c.changedUnread(ctx, commit, tree)...)
	return r, ctx.Err()
}

// filePair is a lock file then and now. It has neither if the file is unchanged.
type filePair struct {
	name          string
	before, after *lockfile.File
}

func (c *checkout) pairOf(ctx context.Context, commit string, tree map[string]string, name string) (filePair, error) {
	pair := filePair{name: name}
	content, err := plainContentOf(c.path(name))
	exists := !errors.Is(err, fs.ErrNotExist)
	if staged, isSparse := c.sparse[name]; isSparse && !exists {
		if staged != tree[name] {
			return pair, errSparse
		}
		return pair, nil
	}
	if errors.Is(err, errNotPlain) && tree[name] == "" {
		return pair, nil // a link to another lock file, which is read under its own name
	}
	if exists && err != nil {
		return pair, err
	}
	// Requirements can change through a file that they include.
	includes := path.Ext(name) == ".txt" && (bytes.Contains(content, []byte("-r")) || bytes.Contains(content, []byte("-c")))
	if exists && git.IsBlob(tree[name], content) && !includes {
		return pair, nil
	}
	if exists {
		if pair.after, err = readLockFile(c.path(name)); err != nil {
			return pair, err
		}
	}
	if tree[name] == "" {
		return pair, nil
	}
	show := func(beside string) ([]byte, error) {
		return c.Show(ctx, commit, path.Join(path.Dir(name), beside), lockfile.MaxBytes+1)
	}
	content, err = show(path.Base(name))
	if err == nil {
		pair.before, err = lockfile.Read(name, content, lockfile.Options{Beside: show})
	}
	if err != nil {
		return pair, fmt.Errorf("as it was in %s: %w", short(commit), err)
	}
	return pair, nil
}

var errSparse = errors.New("it has changed, but this sparse checkout leaves it out")

// withSuccessors joins a deleted lock file to a new one: another package manager's in its folder, or itself in another folder.
func withSuccessors(pairs []filePair) []filePair {
	for _, shared := range []func(string) string{path.Dir, path.Base} {
		deleted := map[string][]int{}
		for i, pair := range pairs {
			if pair.after == nil && pair.before != nil {
				key := string(pair.before.Ecosystem) + " " + shared(pair.name)
				deleted[key] = append(deleted[key], i)
			}
		}
		for i, pair := range pairs {
			if pair.before != nil || pair.after == nil {
				continue
			}
			if found := deleted[string(pair.after.Ecosystem)+" "+shared(pair.name)]; len(found) == 1 {
				pairs[i].before, pairs[found[0]].before = pairs[found[0]].before, nil
			}
		}
	}
	return slices.DeleteFunc(pairs, func(pair filePair) bool { return pair.before == nil && pair.after == nil })
}

func short(commit string) string { return commit[:min(len(commit), 7)] }
