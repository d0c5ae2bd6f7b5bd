// Package subject tells which things in code a note is about: functions, options, modules and the like.
//
// Many names in a note are no subjects. They are what it recommends instead, what a subject belongs to, or background.
// roles.go tells them apart. A name is gone if words before it (ending.go) or after it (predicate.go) say so. Otherwise
// it has changed, and aspect.go tells which of its uses meet that.
package subject

import (
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/spelling"
	"changelens/model/markup"
	"changelens/model/wording"
)

// Subject is a thing that code or configuration can use.
type Subject struct {
	// Path ends in the thing's name, after what it belongs to: kiln, Oven, vent. The name may have a * in it.
	Path []string
	Sort Sort
	Fate Fate
	// Aspect is set only for what is Changed.
	Aspect Aspect
	// Value is set if the note is only about one value of an option.
	Value string
	// Arguments is set if the note is only about the calls with so many.
	Arguments int
	// WithCallback says that it is only about the calls whose last argument is a function.
	WithCallback bool
	// MovedTo is the path that the same name now has, or nil.
	MovedTo []string
	// Exact says that Path is whole, from a Go module's name on.
	Exact bool
	// Guess says that the note is about only some of the thing's uses, or names it in passing.
	Guess bool
	// IsPartial says that a note which is not read as a break tells of behaviour. Where a plan counts it as a break all
	// the same, it is a Guess.
	IsPartial bool
	// IsRenamed says that the note gives it a successor.
	IsRenamed bool
	// IsNoMember says that the note calls it a type, so that a method or a field of its name is another thing.
	IsNoMember bool

	// IsProperty says that the note calls it a property or a field, so that a function of its name is another thing.
	IsProperty bool
	// isCalled says that the note writes it with brackets.
	isCalled bool
	// isPlain says that it is an ordinary word, which the note does not write as code.
	isPlain bool
	// isReplaced says that it gives way to another, which may not be named.
	isReplaced bool
	// hasNumber says that the note sets it to a number or to nothing, and isGivenList that it calls it with a list or
	// an object. Neither is held against the code.
	hasNumber, isGivenList bool
	// isArgument says that an example calls it inside another call.
	isArgument bool
	// isDefault says that an example imports the module's default export.
	isDefault bool
	// isIndirect says that the note is about something which belongs to it.
	isIndirect bool
	// isLastResort says that it is only a guess where the note has another subject.
	isLastResort bool
}

// Sort says where to look for a subject.
type Sort uint8

// The sorts.
const (
	// Name is any of the others, as the note does not say.
	Name Sort = iota
	// Function is a function, a method or a type: anything but a key.
	Function
	// Macro is one of Rust's, which a method may share its name with.
	Macro
	// Option is a key, a keyword argument, a field or a setting.
	Option
	// Parameter is an option that may also be given by its position.
	Parameter
	// Omission is an option that matters to the calls that leave it out: it is now required, or has another default.
	Omission
	Module
	Flag
	// Feature is one of a crate's, or an extra of a Python package.
	Feature
	// Text is a string that is passed to the dependency, such as an event's name.
	Text
	// Loading is a way to import the package, such as by its DefaultExport.
	Loading
)

func (s Sort) isKey() bool { return s == Option || s == Parameter }

// Fate is what the note says of a subject.
type Fate uint8

// The fates. What is renamed or moved is Removed under its old name.
const (
	Changed Fate = iota
	Deprecated
	Removed
)

// IsGivenUp reports whether code must do without the name.
func (s Subject) IsGivenUp() bool { return s.Fate == Removed || s.Aspect == Spelling }

// Name gives the last element of the path.
func (s Subject) Name() string { return s.Path[len(s.Path)-1] }

// Owners gives the path without the name.
func (s Subject) Owners() []string { return s.Path[:len(s.Path)-1] }

// String gives the name for display, such as "kiln.Oven.vent" or "--legacy-vent".
func (s Subject) String() string {
	const mostOfExact = 2
	switch {
	case s.Sort == Flag:
		return "--" + s.Name()
	case s.Sort == Loading:
		return s.Name()
	case s.Exact:
		return strings.Join(s.Path[max(0, len(s.Path)-mostOfExact):], ".")
	}
	return strings.Join(s.Path, ".")
}

// Key is the same for subjects that the same lines use.
func (s Subject) Key() string {
	type fields Subject // without String
	s.IsPartial = false
	s.isCalled = false
	s.hasNumber = false
	s.isGivenList = false
	s.isReplaced = false
	s.isPlain = false
	s.isArgument = false
	s.isDefault = false
	s.IsRenamed = false
	s.isIndirect = false
	s.isLastResort = false
	return fmt.Sprint(fields(s))
}

// most bounds the subjects of one note.
const most = 2000

// In gives the subjects of a note.
func In(note *model.Note) []Subject {
	if note.Origin == model.FromAPI {
		return exactly(note)
	}
	r := reader{fate: sharedFate(note), trust: trustIn(note)}
	r.read(titleSpans(note), markup.Parse(note.Markdown))
	subjects := r.subjects[:min(len(r.subjects), most)]
	doubtOwners(subjects)
	return withoutLoose(distinct(subjects))
}

// doubtOwners finds the Oven of "Removed an Oven function", in a note that goes on to name Oven.vent.
func doubtOwners(subjects []Subject) {
	isOwner := map[string]bool{}
	for _, s := range subjects {
		for _, owner := range s.Owners() {
			isOwner[owner] = true
		}
	}
	for i, s := range subjects {
		subjects[i].Guess = s.Guess || s.isPlain && isOwner[s.Name()]
	}
}

// trust is how far a note's word is taken that a change of behaviour concerns each use of its subject.
type trust uint8

const (
	// inferred notes are breaking only by their wording. What they say of behaviour is taken for a guess.
	inferred trust = iota
	// instructed ones are a guide's, which has much on rare cases. What has a condition is taken for a guess.
	instructed
	stated
	// harmless ones break nothing, so all that matters is that they name a thing.
	harmless
)

func trustIn(note *model.Note) trust {
	breaking := note.Kinds & model.KindsOf(model.ActionRequired, model.Removal, model.Deprecation)
	switch {
	case breaking == 0:
		return harmless
	case note.Origin == model.FromGuide:
		return instructed
	case breaking&^note.Inferred != 0, isMarked(note.Text):
		return stated
	}
	return inferred
}

// isMarked reports whether a note's own words say that it breaks something.
func isMarked(text string) bool {
	const reach = 40
	text = strings.ToLower(text)
	opening := text[:min(len(text), reach)]
	has := func(mark string) bool { return strings.Contains(text, mark) }
	return strings.Contains(opening, "breaking") || strings.Contains(opening, "incompatible") ||
		slices.ContainsFunc(laterMarks, has)
}

var laterMarks = []string{"is a breaking", "(breaking", "[breaking", "incompatible)", "incompatible change)"}

// withoutLoose drops the "soak" of a note that also says "the soak of fire()".
func withoutLoose(subjects []Subject) []Subject {
	hasOwner := map[string]bool{}
	for _, s := range subjects {
		hasOwner[s.Name()] = hasOwner[s.Name()] || len(s.Path) > 1 && !s.Guess
	}
	return slices.DeleteFunc(subjects, func(s Subject) bool { return len(s.Path) == 1 && hasOwner[s.Name()] })
}

// sharedFate gives that of the names of which nothing is said. What only one item of a note's list says is not shared.
func sharedFate(note *model.Note) Fate {
	opening, _, hasMore := strings.Cut(note.Text, "\n")
	isList := hasMore && strings.Contains(note.Markdown, "\n- ")
	endsSomething := func(text string) bool {
		return slices.ContainsFunc(wording.Words(text, ""), func(word wording.Word) bool {
			return endingVerbs[word.Lower] || goneWords[word.Lower] || outdated[word.Lower]
		})
	}
	if isList && !endsSomething(note.Title+" "+opening) {
		return fateOfKinds(note.Stated())
	}
	return fateOfKinds(note.Kinds)
}

func fateOfKinds(kinds model.Kinds) Fate {
	switch {
	case kinds.Has(model.Removal):
		return Removed
	case kinds.Has(model.Deprecation) && !kinds.Has(model.ActionRequired):
		return Deprecated
	}
	return Changed
}

// exactly reads a difference between two APIs, whose subjects are the code spans before its first colon.
func exactly(note *model.Note) []Subject {
	head, _, _ := strings.Cut(note.Markdown, ": ")
	var subjects []Subject
	for i, written := range strings.Split(head, "`") {
		path := Split(written)
		if isCode := i%2 == 1; !isCode || len(path) == 0 {
			continue
		}
		found := Subject{Path: path, Fate: fateOfKinds(note.Kinds), Exact: true}
		if !spelling.IsCapitalized(found.Name()) {
			found.Sort = Module
		}
		subjects = append(subjects, found)
	}
	return subjects
}

// Split cuts a name as a Path is cut.
func Split(name string) []string {
	name = strings.ReplaceAll(name, "->", ".")
	return strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(`./:#\`, r) })
}

// distinct keeps one of each subject, with the worst that is said of it.
func distinct(subjects []Subject) []Subject {
	var kept []Subject
	for _, next := range subjects {
		at := slices.IndexFunc(kept, next.isSame)
		switch {
		case at < 0:
			kept = append(kept, next)
		case kept[at].Guess && !next.Guess, kept[at].Guess == next.Guess && next.Fate > kept[at].Fate,
			!next.Guess && kept[at].Aspect == Result && next.Aspect == Signature:
			kept[at] = next
		}
	}
	return kept
}

func (s Subject) isSure() bool { return !s.Guess }

func (s Subject) isSame(other Subject) bool {
	isSameForm := s.Value == other.Value && s.Arguments == other.Arguments
	if s.Sort == Loading {
		isSameForm = slices.Equal(s.MovedTo, other.MovedTo)
	}
	return isSameForm && s.Sort == other.Sort && s.isNamesake(other)
}
