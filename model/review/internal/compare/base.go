package compare

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"changelens/model/ecosystem"
	"changelens/model/internal/git"
)

// The errors of a base that cannot be had.
var (
	ErrNoRevision = errors.New("there is no revision")
	ErrNoCommit   = errors.New("it has no commit yet to compare with")
	ErrShallow    = errors.New("the clone is too shallow to tell what changed; " +
		"run git fetch --unshallow, or fetch a revision and give it as the base")
)

// point is a commit to compare with.
type point struct {
	commit string
	// revision is how the user would ask for it.
	revision string
	// sentence says what is compared, up to the commit's hash.
	sentence string
}

func (c *checkout) sinceGiven(ctx context.Context, given string) (*Comparison, error) {
	revision, parted := strings.CutSuffix(strings.Replace(given, "...HEAD", "...", 1), "...")
	commit := c.Commit(ctx, revision)
	switch {
	case commit == "" && c.IsShallow(ctx):
		return nil, fmt.Errorf("%w %q in this shallow clone; fetch it first", ErrNoRevision, revision)
	case commit == "":
		return nil, fmt.Errorf("%w %q", ErrNoRevision, revision)
	case !parted:
		return c.since(ctx, point{commit, given, "Compared with " + revision})
	}
	parting := c.MergeBase(ctx, commit)
	if parting == "" {
		return nil, fmt.Errorf("%w that HEAD has in common with %s; a shallow clone needs git fetch --unshallow",
			ErrNoRevision, revision)
	}
	return c.since(ctx, point{parting, given, "Compared with the merge base with " + revision})
}

// sinceChosen takes the first of three comparisons that has anything to tell. The branch comes first, since it has
// the uncommitted changes too: an install that rewrites a lock file must not hide what the branch has committed.
func (c *checkout) sinceChosen(ctx context.Context, onlyOwn bool) (*Comparison, error) {
	// Starting git takes longer than its answer, so both are asked at once.
	branches := make(chan []git.Branch, 1)
	go func() { branches <- c.DefaultBranches(ctx) }()
	head := c.Commit(ctx, "HEAD")
	defaults := <-branches
	if head == "" {
		return nil, ErrNoCommit
	}
	start, doubt := c.branchStart(ctx, head, defaults)
	if start.commit != "" && start.commit != head {
		if onBranch, err := c.since(ctx, start); err != nil || onBranch.hasNews() || onlyOwn {
			return onBranch, err
		}
	}
	compared, err := c.since(ctx, point{head, "HEAD", "Compared the uncommitted changes with the last commit"})
	if err == nil && !compared.hasNews() {
		compared, err = c.sinceLastChange(ctx, head)
	}
	if err == nil && doubt != nil {
		compared.warn("this branch", doubt)
	}
	return compared, err
}

// branchStart gives where HEAD parted from the default branch. The doubt says why that is not known, if it may matter.
func (c *checkout) branchStart(ctx context.Context, head string, branches []git.Branch) (start point, doubt error) {
	if len(branches) == 0 {
		if c.HasRemote(ctx) {
			doubt = errors.New("the default branch is not in this clone, so earlier commits were not looked at; " +
				"fetch it, and give it as the base")
		}
		return point{}, doubt
	}
	isElsewhere := func(branch git.Branch) bool { return branch.Tip != head }
	if !slices.ContainsFunc(branches, isElsewhere) {
		return point{}, nil
	}
	name := branches[0].Name
	parting := c.MergeBase(ctx, branches[0].Tip)
	start = point{parting, name + "...", "Compared with the merge base with " + name}
	hasOwnCommits := parting != "" && parting != head
	if hasOwnCommits || !c.IsShallow(ctx) {
		return start, nil
	}
	// A clone of one branch takes that for the default, so the others count too.
	for _, branch := range branches {
		if c.MergeBase(ctx, branch.Tip) == "" {
			return point{}, fmt.Errorf("where it parted from %s is cut off in this shallow clone, "+
				"so earlier commits were not looked at; run git fetch --unshallow", branch.Name)
		}
	}
	return start, nil
}

// sinceLastChange goes back to the last commit that changed a lock file, or to a later one that moved anything else.
func (c *checkout) sinceLastChange(ctx context.Context, head string) (*Comparison, error) {
	commits, err := c.candidates(ctx)
	if err != nil {
		return nil, err
	}
	oldest := head
	for i, commit := range commits {
		oldest = commit
		parent := c.Commit(ctx, commit+"^")
		if parent == "" {
			break
		}
		sentence := "No bump is uncommitted or on this branch, so compared " + short(commit) +
			", the last commit that changed a dependency file, with its parent"
		compared, err := c.since(ctx, point{parent, short(commit) + "^", sentence})
		if err != nil || compared.hasNews() || i == len(commits)-1 {
			return compared, err
		}
	}
	if c.IsShallow(ctx) {
		return nil, ErrShallow
	}
	compared, err := c.since(ctx, point{oldest, short(oldest), "Compared with the first commit"})
	if err == nil && !compared.hasNews() {
		compared.Sentence = "No dependency has moved since the first commit."
	}
	return compared, err
}

// candidates gives the last few commits that changed a dependency file, and ends with the last that changed a lock file.
func (c *checkout) candidates(ctx context.Context) ([]string, error) {
	const mostTried = 10
	all := slices.Concat(c.locks, c.manifests, c.unread)
	for submodule := range c.listing.Submodules {
		all = append(all, submodule)
	}
	commits, err := c.LastChanges(ctx, all, mostTried)
	if err != nil {
		return nil, err
	}
	ofLocks, err := c.LastChanges(ctx, slices.DeleteFunc(slices.Clone(c.locks), ecosystem.IsHandwritten), 1)
	if len(ofLocks) == 0 {
		return commits, err
	}
	if at := slices.Index(commits, ofLocks[0]); at >= 0 {
		return commits[:at+1], nil
	}
	return append(commits, ofLocks[0]), nil
}

func short(commit string) string { return commit[:min(len(commit), 7)] }
