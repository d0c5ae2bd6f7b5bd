package review

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/layout"
	"changelens/model/lockfile"
	"changelens/model/review/internal/git"
	"changelens/model/source"
)

// gapsBetween says what may have moved between two lock files, and is in no move.
func gapsBetween(before, after *lockfile.File) []error {
	names := lockfile.Untold(before, after)
	var gaps []error
	if len(names) > 0 {
		gaps = append(gaps, fmt.Errorf("what is asked of %s has changed, but with no exact versions the notes cannot be told", someOf(names)))
	}
	if after != nil && len(after.Unread) > 0 && (len(names) > 0 || len(lockfile.Compare(before, after)) > 0 || before == nil || !slices.Equal(before.Unread, after.Unread)) {
		gaps = append(gaps, fmt.Errorf("it includes %s, which cannot be read or is not in the checkout", someOf(after.Unread)))
	}
	return gaps
}

func someOf(names []string) string {
	const mostNamed = 10
	if more := len(names) - mostNamed; more > 0 {
		return strings.Join(names[:mostNamed], ", ") + " and " + model.Count(more) + " more"
	}
	return strings.Join(names, ", ")
}

// unreadKinds are the files that pin versions in a form that Changelens does not read.
var unreadKinds = strings.Fields(`go.work bun.lock bun.lockb deno.lock Pipfile.lock pdm.lock pylock.toml pixi.lock conda-lock.yml Gemfile.lock composer.lock
	mix.lock pubspec.lock Podfile.lock Package.resolved packages.lock.json gradle.lockfile Chart.lock flake.lock .terraform.lock.hcl`)

var errUnreadKind = errors.New("it has changed, but Changelens does not read this kind")

// changedUnread names the changed lock files of other kinds, so that a review is not taken for that of the whole bump.
func (c *checkout) changedUnread(ctx context.Context, commit string, tree map[string]string) []source.Problem {
	var problems []source.Problem
	for _, name := range c.others {
		now, err := plainContentOf(c.path(name))
		if err != nil || git.IsBlob(tree[name], now) {
			continue
		}
		then, _ := c.Show(ctx, commit, name, lockfile.MaxBytes+1) // a new file had nothing
		pinsNothing := path.Base(name) == "go.work" && !bytes.Contains(now, []byte("=>")) && !bytes.Contains(then, []byte("=>"))
		if !pinsNothing && !slices.EqualFunc(bytes.Fields(now), bytes.Fields(then), bytes.Equal) {
			problems = append(problems, source.Problem{File: name, Err: errUnreadKind, Warning: true})
		}
	}
	return problems
}

func isOfUnreadKind(file string) bool {
	return slices.Contains(unreadKinds, path.Base(file)) && isOwn(file)
}

func isOwn(file string) bool {
	return !slices.ContainsFunc(strings.Split(path.Dir(file), "/"), layout.IsDependencies)
}
