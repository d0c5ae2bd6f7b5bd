package report

import (
	"html"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/inert"
	"changelens/model/markup"
	"changelens/model/report"
	"changelens/model/review"
	"changelens/model/upgrade"
)

const (
	longestSentence = 600
	longestShort    = 240
	// topRows are the rows of the table that come before everything else, and are not folded.
	topRows = 40
)

// Comment gives a review as Markdown for a pull request. It fits GitHub's limit, notifies nobody and makes no cross-references.
// If not everything fits, whole is false and the comment's first lines say what is missing.
func Comment(r *review.Review, options Options) (comment string, whole bool) {
	const mostCautions, roomForLosses = 20, 256
	var out strings.Builder
	out.WriteString("## " + quietText(clipped(title(r), longestShort)) + "\n\n" + quietText(clipped(lead(r), 2*longestSentence)) + "\n")
	all := cautions(r)
	if more := len(all) - mostCautions; more > 0 {
		all = append([]string{model.Plural(more, "more lock file") + " could not be read."}, all[more:]...)
	}
	for _, caution := range all {
		out.WriteString("\n> **Caution:** " + quietText(clipped(caution, longestSentence)) + "\n")
	}
	top, others := tables(r, options)
	open, folded := []*section{top}, []*section{others}
	folded = append(folded, withoutNotes(r))
	for _, d := range r.Shown {
		breaking, rest := sectionsOf(d)
		open, folded = append(open, breaking), append(folded, rest)
	}
	sections := slices.Concat(open, folded)
	fit(sections, report.IssueLimit-out.Len()-roomForLosses)
	lost := losses(sections)
	if lost != "" {
		out.WriteString("\n> **Caution:** " + lost + "\n")
	}
	for _, s := range sections {
		s.writeTo(&out)
	}
	return out.String(), lost == ""
}

func folding(summary string) *section {
	return &section{head: "\n<details>\n<summary>" + summary + "</summary>\n\n", foot: "\n</details>\n"}
}

func tables(r *review.Review, options Options) (top, others *section) {
	const head = "| Dependency | Versions | Step | Notes |\n|---|---|---|---|\n"
	top = &section{head: "\n" + head}
	var rows []*line
	for _, d := range r.Shown {
		name, notes := inert.Code(d.Name), quietText(tallies(d))
		if len(d.With) > 0 {
			name += " and " + model.Count(len(d.With)) + " more"
		}
		if d.Group() == review.Indirect {
			name += " (indirect)"
		}
		if options.isReviewed(d) {
			notes += " · ✓ reviewed"
		}
		cells := []string{name, quietText(d.Versions()), string(d.Step), notes}
		for i, cell := range cells {
			cells[i] = strings.NewReplacer(`\|`, `\|`, "|", `\|`).Replace(cell)
		}
		row := &line{need: needRows, short: "| " + strings.Join(cells, " | ") + " |\n"}
		isPressing := d.Counts.Breaking+d.Counts.Removed+d.Counts.MayBreak+d.Counts.Security+len(d.Advisories) > 0
		if len(top.lines) < topRows && len(row.short) < longestShort && (d.Group() == review.Direct || isPressing || len(r.Shown) <= topRows/2) {
			row.need, top.lines = needTopRows, append(top.lines, row)
		} else {
			rows = append(rows, row)
		}
	}
	others = folding("The other dependencies (" + model.Count(len(rows)) + ")")
	others.head, others.lines = others.head+head, rows
	return top, others
}

// withoutNotes has one line for each reason, with the dependencies that it holds for.
func withoutNotes(r *review.Review) *section {
	const namesInLine = 50
	var gists []string
	named := map[string][]string{}
	for _, d := range r.Shown {
		if d.Plan != nil || d.Gist == "" {
			continue
		}
		if named[d.Gist] == nil {
			gists = append(gists, d.Gist)
		}
		named[d.Gist] = append(named[d.Gist], inert.Code(clipped(d.Name, longestShort)))
	}
	s := folding("Why some have no notes")
	for _, gist := range gists {
		for some := range slices.Chunk(named[gist], namesInLine) {
			s.add(needRemarks, "- _"+quietText(clipped(gist, longestSentence))+"_ "+strings.Join(some, ", ")+"\n", "")
		}
	}
	return s
}

// portable leaves a file outside the checkout only its folder and name, since the rest tells of one machine.
func portable(file string) string {
	if !filepath.IsAbs(file) && !strings.HasPrefix(file, "~/") {
		return file
	}
	return "…/" + filepath.Base(filepath.Dir(file)) + "/" + filepath.Base(file)
}

// sectionsOf parts what is breaking or on security from the rest.
func sectionsOf(d *review.Dependency) (open, folded *section) {
	heading := clipped(strings.Join(names(d), ", "), longestShort)
	open, folded = &section{head: "\n### " + inert.Code(heading) + " " + quietText(d.Versions()) + "\n\n"}, &section{}
	for _, advisory := range d.Advisories {
		link := quietSpan(markup.Span{Text: advisory.ID, URL: advisory.URL})
		open.add(needSecurity, "- **Advisory, "+verdict(advisory)+":** "+quietText(clipped(advisory.Title, longestShort))+" ("+link+")\n", "")
	}
	for _, entry := range entriesOf(d) {
		short, long := item(entry, d.Places(entry.Note))
		switch kinds := entry.Note.Change.Kinds(); {
		case kinds.Has(model.ActionRequired) || kinds.Has(model.Removal) || entry.Part == upgrade.Lost:
			open.add(needBreaking, short, long)
		case kinds.Has(model.Security) || entry.Part == upgrade.ActionRequired:
			open.add(needSecurity, short, long)
		case entry.Part.IsUrgent():
			folded.add(needDeprecations, short, long)
		default:
			folded.add(needRest, short, long)
		}
	}
	// What cannot be told stands with the first that is read.
	first, noun, sayings := folded, "change", &section{}
	if len(open.lines) > 0 {
		first, noun = open, "more change"
	}
	about := model.Plural(len(folded.lines), noun)
	if d.Plan == nil {
		about = d.Shortfall
	} else if d.Shortfall != "" {
		about += " · " + d.Shortfall
	}
	for _, remark := range remarks(d) {
		if remark == d.Reason {
			remark = d.Gist
		}
		if d.Plan != nil || remark != d.Gist {
			sayings.add(needRemarks, "- _"+quietText(clipped(remark, longestSentence))+"_\n", "")
		}
	}
	first.lines = append(sayings.lines, first.lines...)
	if d.ReadFrom != "" && len(first.lines) > 0 {
		first.add(needRemarks, "- Read from "+inert.Code(clipped(portable(d.ReadFrom), longestShort))+"\n", "")
	}
	frame := folding("<code>" + html.EscapeString(oneLine(markup.Printable(heading+" "+d.Versions()))) + "</code>: " + html.EscapeString(about))
	folded.head, folded.foot = frame.head, frame.foot
	return open, folded
}

// item gives a change in its deciding words, and whole.
func item(entry upgrade.Entry, places []review.Place) (short, long string) {
	note := entry.Note
	label := "- "
	if entry.Part == upgrade.Lost {
		label += "**You would lose:** "
	} else if entry.Part.IsUrgent() {
		label += "**" + kindOf(entry) + ":** "
	}
	facts := []string{quietText(note.Release.Label())}
	short = label + quietText(clipped(note.Deciding(), longestShort)) + " (" + facts[0] + ")\n"
	for _, pr := range note.PRs {
		facts = append(facts, quietSpan(markup.Span{Text: pr.String(), URL: pr.URL}))
	}
	if entry.Remark != "" {
		facts = append(facts, quietText(entry.Remark))
	}
	blocks, first := note.Body(), ""
	if note.Title != "" {
		first = quietSpan(markup.Span{Text: note.Title, Style: markup.Bold}) + " "
	} else if len(blocks) > 0 && blocks[0].Kind == markup.Paragraph {
		first, blocks = quiet(blocks[:1])+" ", blocks[1:]
	}
	long = label + inert.Indent(strings.TrimSpace(first+"("+strings.Join(facts, ", ")+")\n\n"+quiet(blocks)), "  ") + "\n"
	if len(places) > 0 {
		var named []string
		for _, place := range places[:min(len(places), mostPlaces)] {
			named = append(named, inert.Code(placeName(place)))
		}
		if more := len(places) - len(named); more > 0 {
			named = append(named, "and "+model.Plural(more, "more place"))
		}
		used := "  - You use it: " + strings.Join(named, ", ") + "\n"
		short, long = short+used, long+used
	}
	if len(long) <= len(short) {
		return long, ""
	}
	return short, long
}
