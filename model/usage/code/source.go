package code

import (
	"slices"
	"strings"

	"changelens/model/usage/code/trace"
	"changelens/model/wording/subject"
)

// source is a source file that may use some packages.
type source struct {
	*trace.Reading
	language *trace.Language
	// names has the packages that are looked for, and says of each whether the file names it.
	names map[*dependency]bool
	// configured is the package whose configuration the file is, or nil.
	configured *dependency
}

func (t *Tree) inSource(name, text string, language *trace.Language) ([]Use, error) {
	file := &source{language: language, configured: t.configuredBy(name)}
	file.choose(t.candidates(text, language), name, text)
	switch {
	case len(file.names) == 0:
		return nil, nil
	case len(text) > trace.MaxBytes || isMinified(text):
		return nil, file.refusal(text)
	}
	isDashed := func(name string) bool { return language.IsPage && strings.Contains(name, "-") }
	options := trace.Options{IsWanted: func(name string) bool { return len(t.named(name, isDashed(name))) > 0 }}
	if file.configured != nil {
		options.Configures = file.configured.rootPath()
	}
	file.Reading = t.project.Read(name, text, options)

	var active, passive []Use
	for _, mention := range file.Mentions {
		for _, wanted := range t.named(mention.Name, isDashed(mention.Name)) {
			switch how := file.judge(wanted, mention); {
			case how == none:
			case mention.Passive && wanted.Fate == subject.Changed:
				passive = append(passive, wanted.at(mention.Start, mention.End, guess))
			default:
				active = append(active, wanted.at(mention.Start, mention.End, how))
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

func (t *Tree) candidates(text string, language *trace.Language) map[*dependency]bool {
	found := t.mentioned(text)
	if !language.IsPage {
		return found
	}
	// A page writes soakMinutes as soak-minutes, which has none of the words.
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '-' && (r > 0xff || !inWord[r]) }) {
		if !strings.Contains(word, "-") {
			continue
		}
		for _, wanted := range t.byKey[keyOf(word)] {
			if found == nil {
				found = map[*dependency]bool{}
			}
			found[wanted.of] = true
		}
	}
	return found
}

func (f *source) choose(candidates map[*dependency]bool, name, text string) {
	for d := range candidates {
		if !d.isUsedFrom(Language(f.language.Family)) || !d.serves(name) {
			continue
		}
		isNamed := f.isConfiguration(d) || d.isNamedIn(text)
		if !isNamed && d.onlyImporters {
			continue
		}
		if f.names == nil {
			f.names = map[*dependency]bool{}
		}
		f.names[d] = isNamed
	}
}

func (f *source) isConfiguration(d *dependency) bool {
	return f.configured != nil && f.configured.Name == d.Name
}

// isMinified tells a bundle, which is nobody's own code, by the length of its lines.
func isMinified(text string) bool {
	const smallest, longestLines = 20_000, 1000
	return len(text) > smallest && len(text)/(strings.Count(text, "\n")+1) > longestLines
}

// refusal is an error only for a file that may really import a package.
func (f *source) refusal(text string) error {
	for _, isNamed := range f.names {
		if isNamed && !isMinified(text) {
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
