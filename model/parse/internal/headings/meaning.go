package headings

import (
	"changelens/model"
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
	return &Reader{dialect: dialect, known: map[string]*Meaning{}}
}

// Read reads a title that is written in Markdown. The answer is shared, and may not be changed.
func (r *Reader) Read(markdown string) *Meaning {
	if m := r.known[markdown]; m != nil {
		return m
	}
	m := &Meaning{Heading: r.dialect.Read(syntax.PlainTitle(markdown))}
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
	r.known[markdown] = m
	return m
}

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
	return mention.Compare(version) == 0 || isLine && mention.Line() == version.Line()
}
