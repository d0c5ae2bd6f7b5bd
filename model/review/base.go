package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"changelens/model/source"
)

// ErrNoRevision is wrapped by the error for a base that git does not know.
var ErrNoRevision = errors.New("there is no revision")

var (
	errNoCommit = errors.New("it has no commit yet to compare with")
	errShallow  = errors.New("the clone is too shallow to tell what changed; run git fetch --unshallow, or fetch a revision and give it as the base")
)

func compareCheckout(ctx context.Context, name, base string) (*Review, error) {
	var r *Review
	c, err := openCheckout(ctx, name)
	if err == nil && base != "" {
		r, err = c.sinceGiven(ctx, base)
	} else if err == nil {
		r, err = c.sinceChosen(ctx)
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, source.Problem{File: name, Err: err}
	}
	return r, nil
}

// since compares with a commit. The sentence has a %s for its hash.
func (c *checkout) since(ctx context.Context, commit, base, sentence string) (*Review, error) {
	r, err := c.against(ctx, commit)
	if err != nil {
		return nil, err
	}
	before, after, _ := strings.Cut(sentence, "%s")
	r.Base, r.Compared = base, before+short(commit)+after
	return r, nil
}

func (c *checkout) sinceGiven(ctx context.Context, base string) (*Review, error) {
	revision, parted := strings.CutSuffix(strings.Replace(base, "...HEAD", "...", 1), "...")
	commit := c.Commit(ctx, revision)
	if commit == "" && c.IsShallow(ctx) {
		return nil, fmt.Errorf("%w %q in this shallow clone; fetch it first", ErrNoRevision, revision)
	}
	if commit == "" {
		return nil, fmt.Errorf("%w %q", ErrNoRevision, revision)
	}
	if !parted {
		return c.since(ctx, commit, base, "Compared with "+revision+" (%s).")
	}
	if commit = c.MergeBase(ctx, commit); commit == "" {
		return nil, fmt.Errorf("%w that HEAD has in common with %s; a shallow clone needs git fetch --unshallow", ErrNoRevision, revision)
	}
	return c.since(ctx, commit, base, "Compared with the merge base with "+revision+" (%s).")
}

func (c *checkout) sinceChosen(ctx context.Context) (*Review, error) {
	head := c.Commit(ctx, "HEAD")
	if head == "" {
		return nil, errNoCommit
	}
	settles := func(r *Review, err error) bool { return err != nil || len(r.Dependencies)+len(r.Problems) > 0 }
	unmoved, err := c.since(ctx, head, "HEAD", "Compared the uncommitted changes with the last commit (%s).")
	if settles(unmoved, err) {
		return unmoved, err
	}
	if branch, tip := c.DefaultBranch(ctx); branch != "" {
		if parting := cmp.Or(c.MergeBase(ctx, tip), head); parting != head {
			r, err := c.since(ctx, parting, branch+"...", "No bump is uncommitted, so compared with the merge base with "+branch+" (%s).")
			if settles(r, err) {
				return r, err
			}
		}
	}
	last := c.LastChange(ctx, c.files)
	if parent := c.Commit(ctx, last+"^"); last != "" && parent != "" {
		return c.since(ctx, parent, short(last)+"^", "No bump is uncommitted or on this branch, so compared "+short(last)+", the last commit that changed a lock file, with its parent (%s).")
	}
	if c.IsShallow(ctx) {
		return nil, errShallow
	}
	unmoved.Compared = "No dependency has moved since the first commit."
	return unmoved, nil
}
