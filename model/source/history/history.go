// Package history reads a git checkout's commits, for the versions that its changelog does not tell of.
package history

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"changelens/model"
	"changelens/model/internal/commit"
	"changelens/model/internal/git"
	"changelens/model/source/internal/reading"
)

var errShallow = errors.New(
	"this clone's history is cut short, so commits are missing; run git fetch --unshallow --tags")

// Fill adds to a folder's releases those that only its tags and commits tell of.
func Fill(ctx context.Context, part *reading.Part) {
	if part.Folder == "" || part.Project.Checkout == "" {
		return
	}
	if folders, isRoot := git.FoldersAt(part.Project.Checkout); !isRoot || !folders.IsWhole() {
		return
	}
	h := history{Part: part, checkout: git.Checkout(part.Project.Checkout)}
	tags, err := h.checkout.Tags(ctx)
	if err != nil {
		// Beside a changelog there is no sign that anything lacks, and most who read one have no use for git.
		if part.Lack != nil && h.below() == "" {
			part.Fail(part.Folder, unread(err))
		}
		return
	}
	h.tags = commit.Sort(tags)
	h.stopBorrowing()
	for _, own := range h.owners() {
		if err := h.fill(ctx, own); err != nil {
			h.report(err)
			return
		}
	}
}

func unread(err error) error {
	if errors.Is(err, git.ErrNoGit) {
		return errors.New("its commits could not be read, since git is not installed")
	}
	return fmt.Errorf("its commits could not be read: %w", err)
}

// history is a checkout while it is read.
type history struct {
	*reading.Part
	checkout git.Checkout
	tags     commit.Tags
}

func (h history) report(err error) {
	if len(h.Releases()) == 0 {
		h.Fail(h.Folder, unread(err))
	} else {
		h.Warn(h.Folder, &reading.Gap{Cause: unread(err)})
	}
}

// below gives the folder's path from the checkout's root, or "" if it is the root.
func (h history) below() string { return h.pathOf(h.Folder) }

func (h history) pathOf(folder string) string {
	full, err := filepath.Abs(folder)
	if err == nil {
		full, err = filepath.EvalSymlinks(full)
	}
	if err == nil {
		full, err = filepath.Rel(h.Project.Checkout, full)
	}
	switch {
	case err != nil:
		return filepath.Base(folder)
	case full == ".":
		return ""
	}
	return filepath.ToSlash(full)
}

func (h history) fill(ctx context.Context, own owner) error {
	isNumbered := len(reading.VersionsOf(own.told)) > 0
	if isNumbered && !own.series.Numbers(own.told) {
		return nil
	}
	// A shallow clone has only some tags.
	h.TagsSeen = h.TagsSeen || len(own.series) > 1 && !h.checkout.IsShallow(ctx)
	untold := own.series.Untold(own.told)
	nameTags(own)
	listed, wanted := h.apart(untold)
	series := own.series
	if !isNumbered && !slices.ContainsFunc(own.told, (*model.Release).HasOwnNotes) {
		head := commit.Version{Tag: commit.Tag{Commit: h.checkout.Commit(ctx, "HEAD")}, Version: model.Unreleased()}
		if head.Commit != "" {
			series = append(slices.Clip(series), head)
			wanted = append(wanted, head)
		}
	}
	file := model.File{Name: h.Folder, Repository: cmp.Or(h.Repository, h.Project.Repository.URL), Published: true}
	releases, err := h.read(ctx, own, series, wanted, file)
	if err != nil {
		return err
	}
	for _, version := range listed {
		releases = append(releases, version.Listed(file))
	}
	for _, release := range releases {
		release.Package = own.name
	}
	if len(releases) > 0 {
		h.DropPointers()
		h.Add(releases...)
	}
	return nil
}

// nameTags gives a changelog's releases their tags, for the links that compare them.
func nameTags(own owner) {
	for _, release := range own.told {
		if version, found := own.series.Find(release.Version); found {
			release.Tag = version.Name
		}
	}
}

// apart sets aside the versions whose notes nobody has asked for.
func (h history) apart(untold commit.Series) (listed, wanted commit.Series) {
	for _, version := range untold {
		if h.Since.Places() > 0 && version.Compare(h.Since) < 0 && !version.SharesLine(h.Since) {
			listed = append(listed, version)
		} else {
			wanted = append(wanted, version)
		}
	}
	return listed, wanted
}

func (h history) read(
	ctx context.Context, own owner, series, wanted commit.Series, file model.File,
) ([]*model.Release, error) {
	if len(wanted) == 0 {
		return nil, nil
	}
	span := rangeOf(series, wanted)
	commits, err := h.checkout.Commits(ctx, span)
	if err != nil {
		return nil, err
	}
	if err := h.markElsewhere(ctx, own, span, commits); err != nil {
		return nil, err
	}
	sections := commit.Divide(commits, series).Of(wanted)
	h.reportCut(ctx, sections)
	releases, err := commit.Releases(ctx, sections, file)
	isEmptyHead := func(release *model.Release) bool { return release.Pending && len(release.Notes) == 0 }
	return slices.DeleteFunc(releases, isEmptyHead), err
}

// rangeOf gives no more of the history than the wanted versions need. It ends at the lower versions that are older
// than all of them: one that was tagged later might contain them.
func rangeOf(series, wanted commit.Series) git.Range {
	oldest := "9999"
	isWanted := map[string]bool{}
	for _, version := range wanted {
		oldest = min(oldest, cmp.Or(version.Day, oldest))
		isWanted[version.Commit] = true
	}
	var span git.Range
	for _, version := range series {
		switch {
		case version.Compare(wanted[len(wanted)-1].Version) > 0:
		case version.Compare(wanted[0].Version) < 0 && version.Day < oldest && !isWanted[version.Commit]:
			span.Ends = append(span.Ends, version.Commit)
		default:
			span.Tips = append(span.Tips, version.Commit)
		}
	}
	return span
}

func (h history) markElsewhere(ctx context.Context, own owner, span git.Range, commits []commit.Commit) error {
	folders, err := h.foldersOf(ctx, own)
	if err != nil || len(folders) == 0 {
		return err
	}
	touches, err := h.checkout.Touching(ctx, span, folders)
	for i := range commits {
		commits[i].Elsewhere = !touches[commits[i].Hash]
	}
	return err
}

// reportCut tells of the versions whose commits end where a shallow clone does.
func (h history) reportCut(ctx context.Context, sections commit.Sections) {
	var cut []model.Version
	for _, section := range sections {
		if section.HasRoot {
			cut = append(cut, section.Version.Version)
		}
	}
	if len(cut) > 0 && h.checkout.IsShallow(ctx) {
		hides := func(move reading.Move) bool { return slices.ContainsFunc(cut, move.Spans) }
		h.Warn(h.Folder, &reading.Gap{Cause: errShallow, Hides: hides})
	}
}
