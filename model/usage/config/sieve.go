package config

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/wording/claim"
)

// Sieve tells which of many glossaries a file may have a name of, so that it need not be searched for all.
// It is never modified.
type Sieve struct {
	// always are searched in any file, and byCore where it has a name with that core.
	always []int
	byCore map[string][]int
}

// NewSieve takes glossaries, of which any may be nil.
func NewSieve(glossaries []*claim.Glossary) *Sieve {
	s := &Sieve{byCore: map[string][]int{}}
	for i, glossary := range glossaries {
		switch {
		case glossary == nil:
		case len(glossaries) == 1 || glossary.Profile.Facts != nil: // a reference has subjects that no name shows
			s.always = append(s.always, i)
		default:
			for name := range glossary.Names() {
				core := coreOf(spelling.FirstToken(name))
				if known := s.byCore[core]; len(known) == 0 || known[len(known)-1] != i {
					s.byCore[core] = append(known, i)
				}
			}
		}
	}
	return s
}

// coreOf gives the part of a name that every way to write it has.
func coreOf(name string) string {
	if domain, _, found := strings.Cut(name, "/"); found && strings.Contains(domain, ".") {
		return domain
	}
	name = strings.TrimLeft(name[strings.LastIndexByte(name, '/')+1:], "-")
	if histogram, found := cutSeries(name); found {
		name = histogram
	}
	return spelling.LastPart(name)
}

// Pass gives the indexes of the glossaries to search a text for, in order.
func (s *Sieve) Pass(text string) []int {
	if len(s.byCore) == 0 {
		return s.always
	}
	passed := slices.Clone(s.always)
	seen := map[string]bool{}
	try := func(core string) {
		if known := s.byCore[core]; known != nil && !seen[core] {
			seen[core] = true
			passed = append(passed, known...)
		}
	}
	for start, token := range spelling.Tokens(text) {
		try(coreOf(token))
		if start > 0 && text[start-1] == '\\' { // an escape in a string
			try(coreOf(token[1:]))
		}
		if slash := strings.LastIndexByte(token, '/'); slash > 0 {
			try(token[slash+1:])
			try(spelling.LastPart(token[:slash]))
		}
	}
	slices.Sort(passed)
	return slices.Compact(passed)
}
