package git

import (
	"context"
	"slices"
	"strconv"
	"strings"
)

// Commit gives the hash of a revision as a user writes it, or "" if there is none such.
func (c Checkout) Commit(ctx context.Context, revision string) string {
	if strings.HasPrefix(revision, "-") || strings.HasPrefix(revision, "^") {
		return ""
	}
	hash, _ := c.run(ctx, "rev-parse", "--verify", "--quiet", revision+"^{commit}")
	return hash
}

// MergeBase gives the commit at which HEAD parted from another, or "". In a shallow clone it may be cut off.
func (c Checkout) MergeBase(ctx context.Context, commit string) string {
	hash, _ := c.run(ctx, "merge-base", commit, "HEAD")
	return hash
}

// Branch is a name with its commit.
type Branch struct{ Name, Tip string }

// DefaultBranches gives the branches that may be the default one, the likeliest first.
func (c Checkout) DefaultBranches(ctx context.Context) []Branch {
	usual := []string{
		"refs/remotes/origin/HEAD", "refs/remotes/origin/main", "refs/remotes/origin/master",
		"refs/heads/main", "refs/heads/master", "refs/heads/trunk", "refs/heads/develop",
	}
	// One call asks for all, since each start of git takes as long as reading several changelogs.
	const format = "--format=%(refname) %(objectname) %(symref:lstrip=2) %(refname:lstrip=2)"
	listing, _ := c.run(ctx, append([]string{"for-each-ref", format}, usual...)...)
	byRef := map[string]Branch{}
	for line := range strings.Lines(listing) {
		// The third field is the branch that origin/HEAD stands for, or else the ref's own short name.
		if fields := strings.Fields(line); len(fields) > 2 {
			byRef[fields[0]] = Branch{Name: fields[2], Tip: fields[1]}
		}
	}
	var branches []Branch
	for _, ref := range usual {
		if branch, exists := byRef[ref]; exists {
			branches = append(branches, branch)
		}
	}
	return branches
}

// HasRemote reports whether the repository may have branches elsewhere.
func (c Checkout) HasRemote(ctx context.Context) bool {
	names, _ := c.run(ctx, "remote")
	return names != ""
}

// IsShallow reports whether the history is cut off.
func (c Checkout) IsShallow(ctx context.Context) bool {
	out, _ := c.run(ctx, "rev-parse", "--is-shallow-repository")
	return out == "true"
}

// LastChanges gives the newest commits that changed one of the files, up to a count. A merge counts as one change.
func (c Checkout) LastChanges(ctx context.Context, files []string, count int) ([]string, error) {
	files = slices.DeleteFunc(slices.Clone(files), func(file string) bool { return strings.Contains(file, "\n") })
	if len(files) == 0 {
		return nil, nil
	}
	command := c.command(ctx, "rev-list", "--max-count="+strconv.Itoa(count), "--first-parent", "--stdin")
	command.Stdin = strings.NewReader("HEAD\n--\n" + strings.Join(files, "\n") + "\n")
	out, err := output(ctx, command)
	return strings.Fields(out), c.explained(ctx, err)
}
