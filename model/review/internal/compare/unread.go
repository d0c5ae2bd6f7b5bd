package compare

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/unread"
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
		if len(fresh) > 0 {
			s.warn(name, unreadError(kind, fresh))
		}
	}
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
		commit := s.listing.Submodules[name]
		if commit != s.tree.Submodules[name] && !s.policy.Excludes(s.path(name), true) {
			s.warn(name, fmt.Errorf("this submodule is now at %s, but %w", short(commit), ErrUnreadKind))
		}
	}
}
