package export

import (
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/upgrade"
)

// issueLimit is the most characters that a GitHub issue holds.
const issueLimit = 65536

// Ticket gives a plan as a Markdown checklist that fits a GitHub issue. Where the whole plan is too long,
// the least urgent parts are only counted, and whole is false.
func Ticket(plan *upgrade.Plan, reviewed Reviewed) (ticket string, whole bool) {
	r := planReport(plan, reviewed)
	sizes, total := make([]int, len(r.sections)), len(report{title: r.title, warnings: r.warnings, isPlan: true}.markdown())
	for i, s := range r.sections {
		sizes[i] = len(s.markdown(true))
		total += sizes[i]
	}
	whole = total <= issueLimit
	for i := len(r.sections) - 1; i >= 0 && total > issueLimit; i-- {
		s := &r.sections[i]
		// An urgent part is cut by tenths, to keep as much of it as fits.
		for len(s.items) > 0 && total > issueLimit {
			keep := 0
			if s.part.IsUrgent() {
				keep = len(s.items) * 9 / 10
			}
			s.items, s.omitted = s.items[:keep], s.omitted+len(s.items)-keep
			size := len(s.markdown(true))
			total, sizes[i] = total-sizes[i]+size, size
		}
	}
	return r.markdown(), whole
}

func (r report) markdown() string {
	var out strings.Builder
	if r.isPlan {
		out.WriteString("## " + escape(r.title) + "\n\n" + planCaveat + "\n")
	}
	for _, warning := range r.warnings {
		out.WriteString("\n> " + strings.TrimSpace("**"+escape(warning.Headline)+"** "+escape(warning.Detail)) + "\n")
	}
	for _, s := range r.sections {
		out.WriteString(s.markdown(r.isPlan))
	}
	return out.String()
}

func (s section) markdown(inPlan bool) string {
	var list strings.Builder
	for _, it := range s.items {
		bullet := "- "
		switch {
		case !inPlan || s.part == upgrade.AlreadyHave:
		case it.reviewed:
			bullet += "[x] "
		default:
			bullet += "[ ] "
		}
		if inPlan && s.part == upgrade.Dependencies {
			list.WriteString(bullet + blocksMarkdown(it.note.Body()) + "\n")
		} else {
			list.WriteString(bullet + indent(it.markdown(), "  ") + "\n")
		}
	}
	if s.omitted > 0 {
		list.WriteString("- _" + model.Plural(s.omitted, "change") + " left out to fit an issue; the saved Markdown file has all._\n")
	}
	switch {
	case !inPlan:
		return list.String()
	case s.part.IsUrgent() || len(s.items) == 0:
		return "\n### " + s.heading() + "\n\n" + list.String()
	}
	return "\n<details>\n<summary>" + s.heading() + "</summary>\n\n" + list.String() + "\n</details>\n"
}

// markdown leaves authors out, so that pasting it into an issue notifies nobody.
func (it item) markdown() string {
	note := it.note
	facts := []string{escape(note.Release.Label())}
	for _, pr := range note.PRs {
		if pr.URL == "" {
			facts = append(facts, "`"+pr.String()+"`")
		} else {
			facts = append(facts, "["+pr.String()+"]("+escapeURL(pr.URL)+")")
		}
	}
	for _, remark := range it.remarks() {
		facts = append(facts, escape(remark))
	}
	blocks, first := note.Body(), ""
	if note.Title != "" {
		first = "**" + escape(note.Title) + "** "
	} else if len(blocks) > 0 && blocks[0].Kind == markup.Paragraph {
		first, blocks = blocksMarkdown(blocks[:1])+" ", blocks[1:]
	}
	return strings.TrimSpace(first + "(" + strings.Join(facts, ", ") + ")\n\n" + blocksMarkdown(blocks))
}
