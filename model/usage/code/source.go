package code

import (
	"iter"
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/usage/code/trace"
	"changelens/model/wording/subject"
)

// source is a source file that may use some packages.
type source struct {
	*trace.Reading
	name, text string
	// squashed is the text in one spelling. It is made when it is first needed.
	squashed string
	language *trace.Language
	// names has the packages that are looked for, and says of each whether the file names it.
	names map[*dependency]bool
	// configured is the package whose configuration the file is, or nil.
	configured *dependency
}

func (t *Tree) inSource(name, text string, language *trace.Language) ([]Use, error) {
	file := &source{name: name, text: text, language: language, configured: t.configuredBy(name)}
	for d := range t.candidates(text, language) {
		file.consider(d)
	}
	hasImports := language.Family == trace.Go || language.Family == trace.JavaScript
	for _, wanted := range t.loadings {
		if hasImports && file.hasNameOf(wanted.of) {
			file.consider(wanted.of)
		}
	}
	switch {
	case len(file.names) == 0:
		return nil, nil
	case len(text) > trace.MaxBytes || trace.IsMinified(text):
		return nil, file.refusal()
	}
	isDashed := func(name string) bool { return language.IsPage && strings.Contains(name, "-") }
	options := trace.Options{IsWanted: func(name string) bool { return len(t.named(name, isDashed(name))) > 0 }}
	options.WithImports = len(t.loadings) > 0
	if file.configured != nil {
		options.Configures = file.configured.rootPath()
	}
	file.Reading = t.project.Read(name, text, options)

	active := file.inImports(t.loadings)
	var passive []Use
	for _, mention := range file.Mentions {
		for _, wanted := range t.named(mention.Name, isDashed(mention.Name)) {
			mustFollow := wanted.Aspect == subject.Spelling || mention.IsType && wanted.Aspect == subject.Nature
			switch how := file.judge(wanted, mention); {
			case how == none:
			case mention.Passive && wanted.Fate == subject.Changed && !mustFollow:
				passive = append(passive, wanted.at(mention.Start, mention.End, guess))
			default:
				use := wanted.at(mention.Start, mention.End, how)
				if how == sure && (wanted.IsGivenUp() || wanted.Fate == subject.Deprecated) {
					use.OldName = mention.Name
					use.IsRemoved = wanted.Fate == subject.Removed && wanted.Name() == mention.Name && wanted.isWhole()
				}
				active = append(active, use)
			}
		}
	}
	return withPassive(active, passive), nil
}

// withPassive adds the imports and types that name a changed thing, where the file shows no other use of it.
// They are guesses, as such a line need not change.
func withPassive(active, passive []Use) []Use {
	type key struct{ query, subject int }
	isUsed := map[key]bool{}
	for _, use := range active {
		isUsed[key{use.Query, use.Subject}] = true
	}
	passive = slices.DeleteFunc(passive, func(use Use) bool { return isUsed[key{use.Query, use.Subject}] })
	return append(active, passive...)
}

// candidates yields the packages of which a file has a subject's name, some more than once.
func (t *Tree) candidates(text string, language *trace.Language) iter.Seq[*dependency] {
	return func(yield func(*dependency) bool) {
		for word := range t.wordsIn(text) {
			for _, d := range t.byWord[word] {
				if !yield(d) {
					return
				}
			}
		}
		for _, wanted := range t.spelledOtherwise(text, language) {
			if !yield(wanted.of) {
				return
			}
		}
	}
}

// spelledOtherwise gives what a file may name without its word: by a pattern, or in a page as soak-minutes.
func (t *Tree) spelledOtherwise(text string, language *trace.Language) []*sought {
	var found []*sought
	for _, pattern := range t.patterns {
		if strings.Contains(text, longestWord(pattern.Name())) {
			found = append(found, pattern)
		}
	}
	if language.IsPage {
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '-' && (r > 0xff || !inWord[r]) }) {
			if strings.Contains(word, "-") {
				found = append(found, t.byKey[keyOf(word)]...)
			}
		}
	}
	return found
}

// consider adds a package to those that are looked for, if the file can use it.
func (f *source) consider(d *dependency) {
	if _, isKnown := f.names[d]; isKnown || !d.isUsedFrom(Language(f.language.Family)) || !d.serves(f.name) {
		return
	}
	isNamed := f.isConfiguration(d) || f.hasNameOf(d)
	if !isNamed && (d.onlyImporters || d.Indirect) {
		return
	}
	if f.names == nil {
		f.names = map[*dependency]bool{}
	}
	f.names[d] = isNamed
}

func (f *source) hasNameOf(d *dependency) bool {
	if slices.ContainsFunc(d.Imports, func(name string) bool { return strings.Contains(f.text, name) }) {
		return true
	}
	if !d.Unconfirmed || d.stem == "" {
		return false
	}
	if f.squashed == "" {
		f.squashed = spelling.Squash(f.text)
	}
	return strings.Contains(f.squashed, d.stem)
}

func (f *source) isConfiguration(d *dependency) bool {
	return f.configured != nil && f.configured.Name == d.Name
}

// refusal is an error only for a file that may really import a package.
func (f *source) refusal() error {
	for _, isNamed := range f.names {
		if isNamed && !trace.IsMinified(f.text) {
			return ErrTooLarge
		}
	}
	return nil
}

// rootPath is one that leads to the package.
func (d *dependency) rootPath() []string {
	if len(d.prefixes) > 0 {
		return d.prefixes[0]
	}
	return []string{shortName(d.Name)}
}
