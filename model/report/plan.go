package report

import (
	"cmp"
	"slices"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/report/internal/jsonform"
	"changelens/model/upgrade"
)

// IssueLimit is the most characters that a GitHub issue or comment holds.
const IssueLimit = 65536

const planCaveat = "A plan knows only what the notes say."

// PlanOptions say what a plan makes of the user's marks. The zero value gives all of it, unmarked.
type PlanOptions struct {
	// ChangeMarks gives the marks on the change that a note stands for. It may be nil, as may FindingMarks.
	ChangeMarks  func(*model.Note) Marks
	FindingMarks func(impact.Finding) Marks
	// HideReviewed leaves out what is reviewed.
	HideReviewed bool
	// OnlyStarred gives "Our ticket": the starred changes and findings, with the plan's warnings and cautions.
	OnlyStarred bool
}

func (o PlanOptions) marksOfChange(note *model.Note) Marks {
	if o.ChangeMarks == nil {
		return Marks{}
	}
	return o.ChangeMarks(note)
}

func (o PlanOptions) marksOfFinding(found impact.Finding) Marks {
	if o.FindingMarks == nil {
		return Marks{}
	}
	return o.FindingMarks(found)
}

func (o PlanOptions) hides(marks Marks) bool {
	return o.OnlyStarred && !marks.Starred || o.HideReviewed && marks.Reviewed
}

// OfPlan gives an upgrade plan. Its Markdown is a checklist, which Within fits to a ticket.
func OfPlan(plan *upgrade.Plan, options PlanOptions) *Document {
	shown := options.apply(plan)
	move := "from " + plan.From.Label() + " to " + plan.To.Label()
	d := &Document{
		title:    "Upgrade " + move,
		summary:  plan.Summary(),
		lead:     joinWords(cameOut(plan.From), cameOut(plan.To), planCaveat),
		warnings: plan.Banner(),
		cautions: allShareable(plan.Cautions.Texts()),
		sections: append(findingSections(shown, options), partSections(shown, options)...),
		columns:  planColumns,
		posting:  posting{place: "an issue"},
	}
	hidden := countShown(plan) - countShown(shown)
	switch {
	case options.OnlyStarred:
		d.title = "Our ticket: upgrade " + move
		d.omission = "This is what we starred; the plan has " + model.Count(hidden) + " more."
	case hidden > 0:
		d.omission = "Left out as reviewed: " + model.Count(hidden) + "."
	case len(d.sections) == 0:
		d.lead += " They list no change between these releases."
	}
	shown.Cautions = slices.Concat(plan.Cautions, model.PartShown.Caution(d.omission))
	marks := jsonform.PlanMarks{
		OfChange:  func(note *model.Note) jsonform.Marks { return jsonform.Marks(options.marksOfChange(note)) },
		OfFinding: func(found impact.Finding) jsonform.Marks { return jsonform.Marks(options.marksOfFinding(found)) },
	}
	d.json = func(s *jsonform.Stream) { s.Plan(plan, shown, marks) }
	return d
}

// apply gives a copy of the plan without what the options hide.
func (o PlanOptions) apply(plan *upgrade.Plan) *upgrade.Plan {
	shown := *plan
	if !o.HideReviewed && !o.OnlyStarred {
		return &shown
	}
	hidesEntry := func(entry upgrade.Entry) bool { return o.hides(o.marksOfChange(entry.Note)) }
	hidesFinding := func(found impact.Finding) bool { return o.hides(o.marksOfFinding(found)) }
	lists := []*[]upgrade.Entry{&shown.Changes, &shown.AlreadyHave, &shown.Lost, &shown.Advisories, &shown.Dependencies}
	for _, entries := range lists {
		*entries = slices.DeleteFunc(slices.Clone(*entries), hidesEntry)
	}
	shown.Findings = slices.DeleteFunc(slices.Clone(shown.Findings), hidesFinding)
	return &shown
}

func countShown(plan *upgrade.Plan) int {
	count := len(plan.Findings)
	for _, part := range upgrade.Parts() {
		count += len(entriesIn(plan, part))
	}
	return count
}

// entriesIn gives a part of a plan. A watched change that is urgent stands only in its own part.
func entriesIn(plan *upgrade.Plan, part upgrade.Part) []upgrade.Entry {
	entries := plan.Entries(part)
	if part != upgrade.Watched {
		return entries
	}
	return slices.DeleteFunc(slices.Clone(entries), func(entry upgrade.Entry) bool { return entry.Part != part })
}

func partSections(plan *upgrade.Plan, options PlanOptions) []section {
	var sections []section
	for _, part := range upgrade.Parts() {
		entries := entriesIn(plan, part)
		if len(entries) == 0 {
			continue
		}
		s := section{id: part.String(), title: counted(part.Label(), len(entries))}
		s.rows = rowsOf(entries, func(entry upgrade.Entry) row { return options.task(entry) })
		if part == upgrade.Dependencies {
			s.columns = []string{"Module", "Versions", "Marks"}
			s.rows = rowsOf(entries, func(entry upgrade.Entry) row { return bumpRow(options.task(entry)) })
			if !slices.ContainsFunc(entries, options.isMarked) {
				s.columns = s.columns[:2]
			}
		}
		sections = append(sections, s)
	}
	return sections
}

func (o PlanOptions) isMarked(entry upgrade.Entry) bool {
	return o.marksOfChange(entry.Note) != Marks{}
}

// task gives an entry as an item of the checklist.
func (o PlanOptions) task(entry upgrade.Entry) change {
	c := entryChange(entry)
	c.Marks = o.marksOfChange(entry.Note)
	c.isTask = entry.Part != upgrade.AlreadyHave || c.Starred
	// Where the user chose each item, none is folded away.
	c.isFolded = !entry.Part.IsUrgent() && !o.OnlyStarred
	if c.Starred {
		c.weight = essential
	}
	if entry.Watched && entry.Part != upgrade.Watched {
		c.asides = []string{"on your watch list"}
	}
	return c
}

func bumpRow(c change) row {
	bump := c.note.Bump
	cells := []string{bump.Module, cmp.Or(bump.From, "new") + " → " + cmp.Or(bump.To, "dropped")}
	if marks := joinSome(" · ", append(c.words(), c.Comment)...); marks != "" {
		cells = append(cells, marks)
	}
	return tableRow{importance: c.importance, cells: cells, name: bump.Module, change: &c}
}

// cameOut gives a sentence on when a release came out and how long it is supported, or "" if neither is known.
func cameOut(release *model.Release) string {
	if release.Date.IsZero() || release.Version.IsDate() {
		return ""
	}
	text := release.Label() + " came out on " + release.Day()
	if !release.EndOfLife.IsZero() {
		text += " (" + endOfLife(release) + ")"
	}
	return text + "."
}
