package compare

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/unread"
	"changelens/model/internal/git"
	"changelens/model/policy"
	"changelens/model/source"
)

// The errors of a path that cannot be reviewed.
var (
	ErrPaths       = errors.New("give a checkout, or two lock files")
	ErrNoLockFiles = errors.New("it has no " + ecosystem.LockFileNames())
)

// checkout is a working tree and its dependency files, each a slash path below it.
type checkout struct {
	git.Checkout
	listing git.Listing
	policy  *policy.Policy
	// only is the one lock file that the user named, or empty.
	only                     string
	locks, manifests, unread []string
	// excluded are the lock files that the policy leaves out.
	excluded []string
	// locksOf has the lock files by the project that they are for.
	locksOf map[lockPlace][]string
}

// Base says what a checkout is compared with.
type Base struct {
	// Revision is chosen if it is empty.
	Revision string
	// OnlyOwn says that a branch which moves nothing is not compared with anything earlier.
	OnlyOwn bool
}

// Checkout compares a working tree, or one lock file in it, with a revision.
func Checkout(ctx context.Context, name string, base Base) (*Comparison, error) {
	compared, err := compareCheckout(ctx, name, base)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, source.Problem{File: name, Err: err}
	}
	return compared, nil
}

func compareCheckout(ctx context.Context, name string, base Base) (*Comparison, error) {
	c, err := open(ctx, name)
	if err != nil {
		return nil, err
	}
	var compared *Comparison
	if base.Revision == "" {
		compared, err = c.sinceChosen(ctx, base.OnlyOwn)
	} else {
		compared, err = c.sinceGiven(ctx, base.Revision)
	}
	if err == nil && len(c.locks) == 0 && !compared.hasNews() {
		return nil, ErrNoLockFiles
	}
	return compared, err
}

// HasLockFiles reports whether a path is a folder under git that has lock files.
func HasLockFiles(ctx context.Context, folder string) bool {
	c, err := open(ctx, folder)
	return err == nil && c.only == "" && len(c.locks) > 0
}

func open(ctx context.Context, name string) (*checkout, error) {
	full, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(full)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	c := &checkout{Checkout: git.Checkout(full), locksOf: map[lockPlace][]string{}}
	if !info.IsDir() {
		c.Checkout = git.Checkout(filepath.Dir(full))
		c.only = filepath.Base(full)
	}
	c.listing, err = c.List(ctx)
	var complaint *git.Error
	if errors.As(err, &complaint) && complaint.Remedy == "" {
		return nil, fmt.Errorf("%w; %w", err, ErrPaths)
	}
	if err != nil {
		return nil, err
	}
	if c.policy, err = policy.Load(string(c.Checkout)); err != nil {
		return nil, err
	}
	// A file with a conflict is listed once for each side.
	for _, file := range slices.Compact(c.listing.Files) {
		c.sort(file)
	}
	return c, nil
}

// sort may put a file in two lists: a workflow's actions are read, and its images are not.
func (c *checkout) sort(file string) {
	if c.isLockFile(file) {
		c.locks = append(c.locks, file)
		project := lockPlace{ecosystem.OfLockFile(file), ecosystem.ProjectOf(file)}
		c.locksOf[project] = append(c.locksOf[project], file)
	} else if c.only == "" && c.policy.HasExclusions() && ecosystem.IsLockFile(file) && isOwn(file) {
		c.excluded = append(c.excluded, file)
	}
	if c.only != "" && c.only != file {
		return
	}
	if _, _, isManifest := ecosystem.ManifestNamed(file); isManifest && c.counts(file) {
		c.manifests = append(c.manifests, file)
	}
	if unread.KindOf(file) != nil && c.counts(file) {
		c.unread = append(c.unread, file)
	}
}

func (c *checkout) isLockFile(file string) bool {
	if c.only != "" {
		return file == c.only
	}
	return ecosystem.IsLockFile(file) && c.counts(file)
}

func (c *checkout) counts(file string) bool {
	return isOwn(file) && !c.policy.Excludes(c.path(file), false)
}

func (c *checkout) path(file string) string {
	return filepath.Join(string(c.Checkout), filepath.FromSlash(file))
}
