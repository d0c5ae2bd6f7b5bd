package report

import (
	"io"
	"strconv"
	"strings"

	"changelens/model/internal/inert"
	"changelens/model/review"
	"changelens/model/upgrade"
)

func writeHTML(to io.Writer, r *review.Review, options Options) error {
	p := inert.NewPage(to, title(r))
	p.Element(`<p class="facts">`, lead(r), "</p>\n")
	for _, caution := range cautions(r) {
		p.Element(`<p class="warning">`, caution, "</p>\n")
	}
	p.Tags("<table><tr><th>Dependency</th><th>Versions</th><th>Step</th><th>Group</th><th>Notes</th></tr>\n")
	for i, d := range r.Shown {
		p.Element(`<tr><td><a href="#d`+strconv.Itoa(i)+`">`, strings.Join(names(d), ", "), "</a></td>")
		notes := tallies(d)
		if options.isReviewed(d) {
			notes += " · ✓ Reviewed"
		}
		for _, cell := range []string{d.Versions(), string(d.Step), d.Group().Label(), notes} {
			p.Element("<td>", cell, "</td>")
		}
		p.Tags("</tr>\n")
	}
	p.Tags("</table>\n")
	for i, d := range r.Shown {
		p.Element(`<h2 id="d`+strconv.Itoa(i)+`">`, strings.Join(names(d), ", ")+" "+d.Versions(), "</h2>\n")
		dependencyHTML(p, d)
	}
	return p.End()
}

func dependencyHTML(p inert.Page, d *review.Dependency) {
	if d.ReadFrom != "" {
		p.Element(`<p class="facts">Read from `, d.ReadFrom, "</p>\n")
	} else if d.Group() == review.AddedOrRemoved {
		p.Element(`<p class="facts">`, d.Reason, "</p>\n")
	}
	for _, remark := range remarks(d) {
		p.Element(`<p class="warning">`, remark, "</p>\n")
	}
	for _, advisory := range d.Advisories {
		p.Element("<article><p>", advisory.Title, "</p>\n")
		p.Element(`<p class="facts"><b class="security">Advisory, `, verdict(advisory), "</b> ")
		p.Link(advisory.URL, func() { p.Element("<span>", advisory.ID, "</span>") })
		p.Tags("</p></article>\n")
	}
	for _, entry := range entriesOf(d) {
		entryHTML(p, entry, d.Places(entry.Note))
	}
}

func entryHTML(p inert.Page, entry upgrade.Entry, places []review.Place) {
	note := entry.Note
	p.Tags("<article>\n")
	if note.Title != "" {
		p.Element("<h3>", note.Title, "</h3>\n")
	}
	p.Blocks(note.Body())
	for _, place := range places {
		p.Element("<p>", placeName(place), " ")
		p.Element("<code>", place.Text, "</code></p>\n")
	}
	p.Element(`<p class="facts"><b class="`+note.Change.Kinds().First().String()+`">`, kindOf(entry), "</b> ")
	p.Element("<span>", strings.TrimSpace(note.Release.Label()+" "+entry.Remark), "</span> ")
	for _, pr := range note.PRs {
		p.Link(pr.URL, func() { p.Element("<span>", pr.String(), "</span> ") })
	}
	p.Tags("</p>\n</article>\n")
}
