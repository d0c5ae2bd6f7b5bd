package parse

import (
	"slices"
	"strings"
	"unicode"

	"changelens/model"
)

// meaning is what a heading or a label says by itself.
type meaning struct {
	// text is the heading with no markup.
	text  string
	kinds model.Kinds
	// vague is set for "Other" and "Misc", which do not overrule the heading above them.
	vague bool
	// neutral is set for headings such as "What's Changed", which say nothing of their notes.
	neutral bool
	// since is set for "Changelog since v1.2.3".
	since     bool
	sig, area string
	cve       string

	asRelease releaseHeading
	isRelease bool
}

func (m meaning) release() (releaseHeading, bool) { return m.asRelease, m.isRelease }

var neutralHeadings = setOf(`whats changed, what has changed, changes by kind, changelog, change log, all changes, commits,
	merged pull requests, closed issues, pull requests, details, summary, overview, notes, note, release notes, general,
	contributors, new contributors, thanks, special thanks, credits, acknowledgements, acknowledgments, committers,
	downloads, multiple, various, history, news, releases, notable, unchanged, unstable, alpha, beta, stable, experimental,
	pull requests merged, release summary`)

const maxAreaWords = 3

func (r *reader) meaningOf(markdown string) meaning {
	m, known := r.meanings[markdown]
	if known {
		return m
	}
	m.text = headingText(markdown)
	m.cve = firstCVE(m.text)
	name := withoutDecoration(m.text)
	words := wordsOf(name)
	phrase := strings.Join(words, " ")
	m.since = strings.HasPrefix(phrase, "changelog since ") || strings.HasPrefix(phrase, "changes since v")
	if !m.since {
		m.asRelease, m.isRelease = releaseHeadingOf(markdown)
	}
	m.neutral = neutralHeadings[phrase]
	if r.hasSIGs {
		m.sig = sigOfHeading(words)
	}
	if kinds, ok := changesetKinds[phrase]; ok && r.changesets {
		m.kinds = kinds
	} else if !m.neutral && !m.since && m.sig == "" {
		m.kinds, m.vague = kindsOfHeading(m.text), vagueHeadings[phrase]
	}
	if m.kinds == 0 && !m.neutral && m.sig == "" && !m.isRelease && namesComponent(name, words) {
		m.area = areaID(name)
	}
	r.meanings[markdown] = m
	return m
}

var sentenceWords = setOf("for, to, since, in, on, of, the, is, changes, notes, new, other, improvements, enhancement, updates, defaults, " +
	"improved, fewer, more, better, faster, less, no, stabilized, merged")

func namesComponent(name string, words []string) bool {
	return len(words) > 0 && len(strings.Fields(name)) <= maxAreaWords && !strings.ContainsAny(name, "?!") &&
		!slices.ContainsFunc(words, func(word string) bool { return sentenceWords[word] })
}

// withoutDecoration drops emoji, :shortcodes:, a closing colon and remarks in parentheses.
func withoutDecoration(text string) string {
	if before, _, found := strings.Cut(text, " ("); found {
		text = before
	}
	kept := make([]string, 0, 8)
	for word := range strings.FieldsSeq(text) {
		if shortcode := len(word) > 2 && word[0] == ':' && word[len(word)-1] == ':'; !shortcode && strings.ContainsFunc(word, isWordRune) {
			kept = append(kept, word)
		}
	}
	return strings.TrimRight(strings.Join(kept, " "), ":.")
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// areaID spells a component's name so that it can be typed after "area:".
func areaID(name string) string {
	name = strings.TrimPrefix(strings.ToLower(name), "package ")
	words := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" \t,\"`*", r) })
	return strings.Clone(strings.Join(words, "-")) // of one word, Join gives a part of the file
}
