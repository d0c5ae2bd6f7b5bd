package report

import (
	"io"
	"strings"

	"changelens/model"
	"changelens/model/internal/inert"
	"changelens/model/upgrade"
)

type page struct{ inert.Page }

func (r report) writeHTML(to io.Writer) error {
	p := page{inert.NewPage(to, r.title)}
	if r.isPlan {
		p.planHead(r)
		p.findings(r)
	} else {
		p.Element(`<p class="facts">`, model.Plural(len(r.sections[0].items), "change"), "</p>\n")
	}
	for _, s := range r.sections {
		if r.isPlan {
			p.Element(`<h2 id="`+s.part.String()+`">`, s.heading(), "</h2>\n")
		}
		if s.part == upgrade.Dependencies {
			p.bumps(s.items)
			continue
		}
		for _, it := range s.items {
			p.item(it)
		}
	}
	return p.End()
}

func (p page) planHead(r report) {
	p.Element(`<p class="facts">`, r.preface, "</p>\n")
	for _, warning := range r.warnings {
		p.Element(`<p class="warning"><strong>`, warning.Headline, "</strong> ")
		p.Element("", warning.Detail, "</p>\n")
	}
	for _, caution := range r.cautions {
		p.Element(`<p class="caution">`, caution, "</p>\n")
	}
	p.Tags("<nav>")
	if len(r.findings) > 0 {
		p.Element(`<a href="#`+findingsID+`">`, r.findingsHeading(), "</a> ")
	}
	for _, s := range r.sections {
		p.Element(`<a href="#`+s.part.String()+`">`, s.heading(), "</a> ")
	}
	p.Tags("</nav>\n")
}

func (p page) findings(r report) {
	if len(r.findings) > 0 {
		p.Element(`<h2 id="`+findingsID+`">`, r.findingsHeading(), "</h2>\n")
	}
	for _, group := range r.findings {
		p.Element("<h3>", group.heading(), "</h3>\n")
		for _, found := range group.findings {
			p.finding(found)
		}
	}
}

func (p page) finding(f finding) {
	p.Element("<article>\n<p><code>", f.Subject, "</code> ")
	p.Element(`<b class="`+f.Status.String()+`">`, f.advice(), "</b></p>\n<ul>\n")
	for _, place := range f.places {
		p.Element("<li><code>", place, "</code></li>\n")
	}
	for _, note := range f.Notes {
		p.Element("<li>", f.says(note), ` <span class="facts">`)
		p.source(note)
		p.Tags("</span></li>\n")
	}
	p.Tags("</ul>\n" + `<p class="facts">`)
	p.endArticle(f.Marks)
}

func (p page) bumps(items []item) {
	p.Tags("<table><tr><th>Module</th><th>You have</th><th>You get</th></tr>\n")
	for _, it := range items {
		p.Tags("<tr>")
		for _, cell := range []string{it.note.Bump.Module, it.note.Bump.From, it.note.Bump.To} {
			p.Element("<td>", cell, "</td>")
		}
		if it.Marks != (Marks{}) {
			p.Element("<td>", strings.Join(append(it.words(), it.Comment), " "), "</td>")
		}
		p.Tags("</tr>\n")
	}
	p.Tags("</table>\n")
}

func (p page) item(it item) {
	note := it.note
	p.Tags("<article>\n")
	if note.Title != "" {
		p.Element("<h3>", note.Title, "</h3>\n")
	}
	p.Blocks(note.Body())
	p.Element(`<p class="facts"><b class="`+note.Kinds.First().String()+`">`, kindsWithBasis(note), "</b> ")
	p.source(note)
	for _, author := range note.Authors {
		p.Element("<span>", authorName(author), "</span> ")
	}
	for _, remark := range it.remarks() {
		p.Element("<span>", remark, "</span> ")
	}
	p.endArticle(it.Marks)
}

func (p page) source(note *model.Note) {
	p.Element("<span>", releaseLabel(note.Release), "</span> ")
	for _, pr := range note.PRs {
		p.Link(pr.URL, func() { p.Element("<span>", pr.String(), "</span> ") })
	}
}

// endArticle finishes an open paragraph of facts with the user's marks.
func (p page) endArticle(marks Marks) {
	if marks.Starred {
		p.Tags("<b>★ Starred</b> ")
	}
	if marks.Reviewed {
		p.Tags("<b>✓ Reviewed</b>")
	}
	p.Tags("</p>\n")
	if marks.Comment != "" {
		p.Element("<blockquote><p>", marks.Comment, "</p></blockquote>\n")
	}
	p.Tags("</article>\n")
}
