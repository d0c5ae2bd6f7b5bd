package labels

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/vocab"
)

// Heading is what a heading or a label says of the notes below it.
type Heading struct {
	// Text has no markup.
	Text  string
	Kinds model.Kinds
	// Vague is set for "Other" and "Misc", which do not overrule the heading above them.
	Vague bool
	// Neutral is set for headings such as "What's Changed", which say nothing of their notes.
	Neutral bool
	// Since is set for "Changes since version 1.2", and Branched too for a generator's "Changelog since v1.2.3".
	Branched  bool
	Since     bool
	SIG, Area string
	CVE       string
}

// Dialect is what some headings mean in one file.
type Dialect struct {
	// sigs says that a heading such as "Storage" names a special interest group.
	sigs bool
	// changesets says that "Major Changes" means a major version, and so a break.
	changesets bool
}

// hashedEntry matches an entry as changesets writes it, after the hash of its commit.
var hashedEntry = lazy.Pattern("# Major Changes\\s+- +(?:[0-9a-f]{7,}: |\\[#\\d+\\]\\S+ \\[`[0-9a-f]{7})")

// DialectOf judges by a file's whole text. The oldest files of the projects that have SIGs never say that word.
func DialectOf(text, repository string) Dialect {
	isOfChangesets := strings.Contains(text, "# Patch Changes") ||
		strings.Contains(text, "# Major Changes") && hashedEntry().MatchString(text)
	return Dialect{
		sigs:       strings.Contains(repository, "kubernetes") || strings.Contains(text, "SIG "),
		changesets: isOfChangesets,
	}
}

var (
	// NeutralHeadings are in the form that vocab.Phrase gives.
	NeutralHeadings = vocab.SetOf(`whats changed, what has changed, changes by kind, changelog, change log, all changes,
		commits, merged pull requests, closed issues, pull requests, details, summary, overview, notes, note,
		release notes, general, contributors, new contributors, thanks, special thanks, credits, acknowledgements,
		acknowledgments, committers, downloads, multiple, various, history, news, releases, notable, unchanged,
		unstable, alpha, beta, stable, experimental, pull requests merged, release summary, introduction`)
	vagueHeadings  = vocab.SetOf("other, others, misc, miscellaneous")
	changesetKinds = Table(map[model.Kind]string{
		model.ActionRequired: "major changes",
		model.Feature:        "minor changes",
		model.Bug:            "patch changes",
	})
)

// Read reads a title with no markup.
func (d Dialect) Read(text string) Heading {
	name := WithoutDecoration(text)
	words := vocab.Words(name)
	phrase := strings.Join(words, " ")
	h := Heading{
		Text:    text,
		CVE:     FirstCVE(text),
		Since:   vocab.StartsWith(phrase, "changelog since ", "changes since v"),
		Neutral: NeutralHeadings[phrase],
	}
	h.Branched = h.Since && !strings.HasPrefix(phrase, "changes since version")
	if d.sigs {
		h.SIG = sigOfHeading(words)
	}
	switch {
	case h.Neutral || h.Since || h.SIG != "":
		return h
	case d.changesets && changesetKinds[phrase] != 0:
		h.Kinds = changesetKinds[phrase]
	default:
		h.Kinds = OfHeading(text)
		h.Vague = vagueHeadings[phrase]
	}
	if h.Kinds == 0 && namesComponent(name, words) {
		h.Area = AreaID(name)
	}
	return h
}

// FirstCVE gives the first CVE number in the text, or "".
func FirstCVE(text string) string {
	for _, prefix := range [...]string{"CVE-", "cve-"} {
		for _, rest, found := strings.Cut(text, prefix); found; _, rest, found = strings.Cut(rest, prefix) {
			year := ascii.LeadingDigits(rest)
			serial, dashed := strings.CutPrefix(rest[len(year):], "-")
			if serial = ascii.LeadingDigits(serial); len(year) == len("2024") && dashed && serial != "" {
				return "CVE-" + year + "-" + serial
			}
		}
	}
	return ""
}
