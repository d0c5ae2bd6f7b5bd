package headings

import (
	"changelens/model"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/syntax"
)

// Meaning is all that a heading or a label says by itself.
type Meaning struct {
	labels.Heading
	// Release is set if IsRelease is: the heading could be a release's.
	Release   *Release
	IsRelease bool
}

// Reader reads the headings of one file, each wording once.
type Reader struct {
	dialect labels.Dialect
	known   map[string]*Meaning
}

// NewReader makes a reader for one file.
func NewReader(dialect labels.Dialect) *Reader {
	const usualWordings = 48
	return &Reader{dialect: dialect, known: make(map[string]*Meaning, usualWordings)}
}

// Read reads a title that is written in Markdown. The answer is shared, and may not be changed.
func (r *Reader) Read(markdown string) *Meaning {
	m := r.known[markdown]
	if m == nil {
		m = r.read(markdown)
		r.known[markdown] = m
	}
	return m
}

func (r *Reader) read(markdown string) *Meaning {
	title := syntax.PlainTitle(markdown)
	// Most headings of releases are a number and a date, in which no label need be looked for.
	if len(title) < longestRest && ascii.All(title, isOfNumber) {
		if release, ok := OfText(title); ok {
			return &Meaning{Heading: labels.Heading{Text: title}, IsRelease: true, Release: new(release)}
		}
	}
	m := &Meaning{Heading: r.dialect.Read(title)}
	if !m.Since {
		if release, ok := OfMarkdown(markdown); ok {
			m.Release = new(release)
			m.IsRelease = true
			m.Area = ""
		}
	}
	if m.Area != "" && (dates.IsMonthOfYear(m.Text) || NamesWholeLine(m.Text)) {
		m.Area = ""
	}
	return m
}

func isOfNumber(b byte) bool { return ascii.IsDigit(b) || ascii.OneOf(b, "v.-()[] ") }

// AsRelease gives what a title says if it is taken for a release's, and reports whether it can be.
func (r *Reader) AsRelease(markdown string) (Release, bool) {
	if m := r.Read(markdown); m.IsRelease {
		return *m.Release, true
	}
	return Release{}, false
}

// NamesSame reports whether mention is the version itself, or its line.
func NamesSame(mention, version model.Version) bool {
	isLine := mention.Places() == 2 && mention.Suffix() == ""
	return mention.Compare(version) == 0 || isLine && mention.SharesLine(version)
}
