package report

import (
	"changelens/model"
	"changelens/model/report/internal/inert"
)

type htmlWriter struct{ inert.Page }

func writeHTML(out *output, d *Document) {
	w := htmlWriter{inert.NewPage(out.Writer, d.title)}
	if d.summary != "" {
		w.Element(`<p class="summary">`, d.summary, "</p>\n")
	}
	w.Element(`<p class="facts">`, d.preface(), "</p>\n")
	for _, warning := range d.warnings {
		w.Element(`<p class="warning"><strong>`, warning.Headline, "</strong> ")
		w.Element("", warning.Detail, "</p>\n")
	}
	w.cautions(d.cautions)
	if !d.isFragment {
		w.contents(d.sections)
	}
	for depth, s := range d.allSections() {
		if !s.isEmpty() {
			w.section(s, depth)
		}
	}
	w.End()
}

func (w htmlWriter) cautions(cautions []string) {
	for _, caution := range cautions {
		w.Element(`<p class="caution">`, caution, "</p>\n")
	}
}

func (w htmlWriter) contents(sections []section) {
	w.Tags("<nav>")
	for _, s := range sections {
		if s.id != "" && !s.isListed {
			w.Element(`<a href="#`+s.id+`">`, s.heading(), "</a> ")
		}
	}
	w.Tags("</nav>\n")
}

func (w htmlWriter) section(s *section, depth int) {
	if depth > 0 {
		w.Element("<h3>", s.heading(), "</h3>\n")
	} else if s.heading() != "" {
		w.Element(`<h2 id="`+s.id+`">`, s.heading(), "</h2>\n")
	}
	if s.source != "" {
		w.Element(`<p class="facts">Read from `, s.source, "</p>\n")
	}
	if s.gap.reason != "" {
		w.Element(`<p class="warning">`, s.gap.reason, "</p>\n")
	}
	w.cautions(s.cautions)
	if s.columns != nil {
		w.table(s)
		return
	}
	for r := range s.rows.all() {
		switch r := r.(type) {
		case change:
			w.change(r)
		case finding:
			w.finding(r)
		case advisory:
			w.advisory(r)
		}
	}
}

func (w htmlWriter) table(s *section) {
	w.Tags("<table><tr>")
	for _, heading := range s.columns {
		w.Element("<th>", heading, "</th>")
	}
	w.Tags("</tr>\n")
	for r := range s.rows.all() {
		line := r.(tableRow)
		w.Tags("<tr>")
		for i, cell := range line.cells {
			switch {
			case i == 0 && line.target != "":
				w.Element(`<td><a href="#`+line.target+`">`, cell, "</a></td>")
			case i == 1 && line.compare != "":
				w.Tags("<td>")
				w.Link(line.compare, func() { w.Element("", cell, "") })
				w.Tags("</td>")
			default:
				w.Element("<td>", cell, "</td>")
			}
		}
		w.Tags("</tr>\n")
	}
	w.Tags("</table>\n")
}

func (w htmlWriter) change(c change) {
	w.Tags("<article>\n")
	if c.note.Title != "" {
		w.Element("<h3>", c.note.Title, "</h3>\n")
	}
	w.Blocks(c.note.Body())
	for _, at := range c.places {
		w.Element("<p>", joinWords(at.String(), at.doubt()), " ")
		w.Element("<code>", at.text, "</code></p>\n")
	}
	w.Element(`<p class="facts"><b class="`+c.kinds.First().String()+`">`, c.kindsWithBasis(), "</b> ")
	w.source(c.note)
	for _, author := range c.note.Authors {
		w.fact(authorName(author))
	}
	for _, remark := range c.remarks() {
		w.fact(remark)
	}
	w.endArticle(c.Marks)
}

func (w htmlWriter) finding(f finding) {
	w.Element("<article>\n<p><code>", f.subject, "</code> ")
	w.Element(`<b class="`+f.status+`">`, f.advice(), "</b></p>\n<ul>\n")
	for _, at := range f.places {
		w.Element("<li><code>", at.String(), "</code>")
		w.Element(" ", at.doubt(), "</li>\n")
	}
	for _, note := range f.evidence {
		w.Element("<li>", f.quote(note), ` <span class="facts">`)
		w.source(note)
		w.Tags("</span></li>\n")
	}
	w.Tags("</ul>\n" + `<p class="facts">`)
	w.endArticle(f.Marks)
}

func (w htmlWriter) advisory(a advisory) {
	w.Element("<article>\n<p>", a.title, "</p>\n")
	w.Element(`<p class="facts"><b class="security">`, a.label(), "</b> ")
	w.Link(a.url, func() { w.fact(a.id) })
	w.endArticle(Marks{})
}

func (w htmlWriter) fact(text string) { w.Element("<span>", text, "</span> ") }

func (w htmlWriter) source(note *model.Note) {
	w.fact(releaseLabel(note.Release))
	for _, pr := range note.PRs {
		w.Link(pr.URL, func() { w.fact(pr.String()) })
	}
}

// endArticle finishes an open paragraph of facts with the user's marks.
func (w htmlWriter) endArticle(marks Marks) {
	if marks.Starred {
		w.Tags("<b>★ Starred</b> ")
	}
	if marks.Reviewed {
		w.Tags("<b>✓ Reviewed</b>")
	}
	w.Tags("</p>\n")
	if marks.Comment != "" {
		w.Element("<blockquote><p>", marks.Comment, "</p></blockquote>\n")
	}
	w.Tags("</article>\n")
}
