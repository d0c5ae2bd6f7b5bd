package compare

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem"
	"changelens/model/ecosystem/unread"
	"changelens/model/internal/git"
)

// ErrUnreadKind is wrapped by the warning on a changed dependency file of a kind that is not read.
var ErrUnreadKind = errors.New("this kind of file is not read; read the release notes yourself, " +
	"or exclude the file in .changelens.toml")

// compareUnread names the files of other kinds that ask for something new.
func (s *span) compareUnread() {
	elsewhere := map[*unread.Kind]map[string]int{}
	for _, name := range s.unread {
		before, after, isEdited := s.edit(name)
		if !isEdited {
			continue
		}
		kind := unread.KindOf(name)
		was := kind.Entries(before)
		if before == nil {
			was = nil
		}
		is := kind.Entries(after)
		fresh := moreOften(is, was)
		// To use once more what the project has, or to rename a file, moves nothing.
		if len(fresh) > 0 && len(moreOften(was, is)) == 0 {
			if elsewhere[kind] == nil {
				elsewhere[kind] = s.entriesThen(kind)
			}
			fresh = slices.DeleteFunc(fresh, func(entry string) bool { return elsewhere[kind][entry] > 0 })
		}
		fresh = slices.DeleteFunc(fresh, func(entry string) bool { return s.isToldStep(kind, entry, was) })
		if len(fresh) > 0 {
			s.warn(name, unreadError(kind, fresh))
		}
	}
}

// isToldStep reports whether an entry differs from an earlier one only by a step that the review tells.
func (s *span) isToldStep(kind *unread.Kind, entry string, was map[string]int) bool {
	words := strings.Fields(entry)
	for _, moves := range s.told[kind.LockedBy] {
		for _, move := range moves {
			at := slices.Index(words, move.New.Version)
			// A catalog has versions of its own, so only a file that a tool wrote shows what came of a variable.
			if at < 0 || ecosystem.IsHandwritten(move.file) {
				continue
			}
			earlier := slices.Clone(words)
			earlier[at] = move.Old.Version
			if was[strings.Join(earlier, " ")] > 0 {
				return true
			}
		}
	}
	return false
}

// moreOften gives the entries that stand more often in one file than in another.
func moreOften(one, other map[string]int) []string {
	entries := slices.Sorted(maps.Keys(one))
	return slices.DeleteFunc(entries, func(entry string) bool { return one[entry] <= other[entry] })
}

// entriesThen gives what all the commit's files of a kind ask for.
func (s *span) entriesThen(kind *unread.Kind) map[string]int {
	entries := map[string]int{}
	for name := range s.tree.Files {
		if !kind.Has(name) {
			continue
		}
		if content, err := s.then(name); err == nil {
			maps.Copy(entries, kind.Entries(content))
		}
	}
	return entries
}

func unreadError(kind *unread.Kind, fresh []string) error {
	if !kind.AreShown || strings.HasPrefix(fresh[0], unread.Unreadable) {
		return fmt.Errorf("what it asks for has changed, but %w", ErrUnreadKind)
	}
	return fmt.Errorf("it now asks for %s, but %w", model.Some(fresh, mostNamed), ErrUnreadKind)
}

func (s *span) compareSubmodules() {
	if s.only != "" {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(s.listing.Submodules)) {
		if s.policy.Excludes(s.path(name), true) {
			continue
		}
		commit := s.listing.Submodules[name]
		if commit == s.tree.Submodules[name] {
			commit = cmp.Or(s.checkedOutIn(name), commit)
		}
		if commit != s.tree.Submodules[name] {
			s.warn(name, fmt.Errorf("this submodule is now at %s, but %w", short(commit), ErrUnreadKind))
		}
	}
}

// checkedOutIn gives the commit that a submodule is at, staged or not, or "" if its folder is empty.
func (s *span) checkedOutIn(submodule string) string {
	if folders, found := git.FoldersAt(s.path(submodule)); !found || !folders.IsWhole() {
		return ""
	}
	return git.Checkout(s.path(submodule)).Commit(s.ctx, "HEAD")
}
