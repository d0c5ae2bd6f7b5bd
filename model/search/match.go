package search

import (
	"slices"
	"strconv"
	"strings"

	"changelens/model"
)

// matcher gives those of the candidates, in one word of a noteSet, that a term holds for.
type matcher func(word int, candidates uint64) uint64

func (m matcher) among(candidates noteSet) noteSet {
	matched := make(noteSet, len(candidates))
	for word, notes := range candidates {
		matched[word] = m(word, notes)
	}
	return matched
}

// anyValue stands for every SIG or every area.
const anyValue = "*"

func (x *Index) matcherOf(t term) matcher {
	switch t.field {
	case inKind:
		return x.ofKinds(kindsNamed(t.values))
	case inSIG:
		return x.where(func(note *model.Note) bool { return shareName(note.SIGs, t.values) })
	case inArea:
		return x.where(func(note *model.Note) bool { return shareName(note.Areas, t.values) })
	case inAuthor:
		names := make([]string, len(t.values))
		for i, value := range t.values {
			names[i] = strings.TrimPrefix(value, "@")
		}
		return x.where(func(note *model.Note) bool { return shareName(note.Authors, names) })
	case inPR:
		return x.where(ownsPR(t.values))
	case inVersion:
		selected := releasesNamed(x.library, t.values)
		return whereAt(func(note int) bool { return selected[x.releases[note]] })
	case inNumber:
		asPR := x.where(ownsPR(t.values))
		asText := x.containing(t.values[0])
		return func(word int, candidates uint64) uint64 { return asPR(word, candidates) | asText(word, candidates) }
	default:
		return x.containing(t.needles()...)
	}
}

func (x *Index) containing(texts ...string) matcher {
	blocks := x.text()
	grams := x.grams.Load()
	needles := make([][]byte, len(texts))
	for i, text := range texts {
		needles[i] = []byte(text)
	}
	return func(word int, candidates uint64) (found uint64) {
		for _, needle := range needles {
			likely := candidates &^ found
			sure := false
			if grams != nil {
				likely, sure = (*grams)[word].mayHold(needle, likely)
			}
			if !sure {
				likely = blocks[word].find(needle, likely)
			}
			found |= likely
		}
		return found
	}
}

func (x *Index) ofKinds(kinds model.Kinds) matcher {
	return whereAt(func(note int) bool { return x.kinds[note]&kinds != 0 })
}

func (x *Index) where(holds func(*model.Note) bool) matcher {
	return whereAt(func(note int) bool { return holds(x.notes[note]) })
}

func whereAt(holds func(note int) bool) matcher {
	return func(word int, candidates uint64) uint64 {
		for i := range bitsOf(candidates) {
			if !holds(word*64 + i) {
				candidates &^= 1 << i
			}
		}
		return candidates
	}
}

func shareName(have, wanted []string) bool {
	for _, name := range have {
		for _, want := range wanted {
			if want == anyValue || len(name) == len(want) && strings.EqualFold(name, want) {
				return true
			}
		}
	}
	return false
}

var kindAliases = map[string]model.Kind{
	"breaking": model.ActionRequired,
	"fix":      model.Bug,
	"bug-fix":  model.Bug,
	"docs":     model.Documentation,
}

// kindsNamed takes kinds, their groups, and the start of a kind that is still being typed.
func kindsNamed(names []string) model.Kinds {
	var kinds model.Kinds
	for _, name := range names {
		var exact, begun model.Kinds
		if kind, ok := kindAliases[name]; ok {
			exact = model.KindsOf(kind)
		}
		for _, group := range model.KindGroups() {
			if group.ID == name {
				exact = group.Kinds
			}
			for kind := range group.Kinds.All() {
				if strings.HasPrefix(kind.String(), name) {
					begun |= model.KindsOf(kind)
				}
			}
		}
		if exact == 0 {
			exact = begun
		}
		kinds |= exact
	}
	return kinds
}

type wantedPR struct {
	number int
	// repository is empty where any will do.
	repository string
}

func prOf(value string) (wantedPR, bool) {
	for _, path := range []string{"/pull/", "/issues/", "/merge_requests/"} {
		if repository, rest, found := strings.Cut(value, path); found && strings.HasPrefix(value, "http") {
			number, err := strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))])
			return wantedPR{number, withoutScheme(strings.TrimSuffix(repository, "/-"))}, err == nil
		}
	}
	number, err := strconv.Atoi(strings.TrimLeft(value, "#!"))
	return wantedPR{number: number}, err == nil
}

func withoutScheme(address string) string {
	_, rest, _ := strings.Cut(address, "://")
	return strings.TrimPrefix(rest, "www.")
}

func isPRAddress(word string) bool {
	pr, ok := prOf(word)
	return ok && pr.repository != ""
}

func ownsPR(values []string) func(*model.Note) bool {
	var wanted []wantedPR
	for _, value := range values {
		if pr, ok := prOf(value); ok {
			wanted = append(wanted, pr)
		}
	}
	isWanted := func(pr model.PR) bool {
		return slices.ContainsFunc(wanted, func(want wantedPR) bool { return want.matches(pr) })
	}
	return func(note *model.Note) bool { return slices.ContainsFunc(note.PRs, isWanted) }
}

func (want wantedPR) matches(pr model.PR) bool {
	if pr.Number != want.number {
		return false
	}
	return want.repository == "" || pr.URL == "" || strings.EqualFold(withoutScheme(pr.Repository()), want.repository)
}
