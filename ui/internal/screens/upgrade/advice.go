package upgrade

import (
	"errors"
	"strings"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/sheet"
)

func (s *planner) advise() list.Advice {
	switch p := s.planned; {
	case p.project.Source == nil:
		return list.Advice{Headline: "Opening…"}
	case p.from == "":
		return list.Advice{
			Headline: "Which version do you run?",
			Detail: "Type or paste it after “From”, as your cluster or package manager prints it, " +
				"or press Down to pick it.",
		}
	case p.to == "":
		return list.Advice{Headline: "Which version do you want?", Detail: "Type it or pick it after “to”."}
	case p.err != nil:
		return s.adviseOnVersions(p.err)
	case p.plan == nil:
		return list.Advice{Headline: "Planning…"}
	}
	return s.adviseOnPart()
}

func (s *planner) adviseOnVersions(err error) list.Advice {
	a := list.Advice{Headline: "There is no plan for these versions", Detail: app.Capitalised(err.Error()) + "."}
	offer := func(label, from, to string) {
		replan := func() { s.host.Go(s.route.WithVersions(from, to)) }
		a.Actions = append(a.Actions, sheet.Control{Label: label, Do: replan})
	}
	if errors.Is(err, upgrade.ErrReversed) {
		offer("Swap them", s.route.To, s.route.From)
	}
	if unknown, ok := errors.AsType[*upgrade.VersionError](err); ok {
		for _, release := range unknown.Nearest {
			if strings.TrimSpace(unknown.Text) == strings.TrimSpace(s.route.From) {
				offer("From "+release.Label(), release.Label(), s.route.To)
			} else {
				offer("To "+release.Label(), s.route.From, release.Label())
			}
		}
	}
	return a
}

func (s *planner) adviseOnPart() list.Advice {
	chosen := s.listing.chosen
	isOpen := func(item planlist.Item) bool { return !planlist.IsReviewed(item) }
	switch {
	case chosen.isEmpty() && chosen.name == findingsPart:
		return s.adviseOnFindings()
	case chosen.isEmpty() && chosen.name == ticketPart:
		return list.Advice{
			Headline: "Our ticket is empty",
			Detail:   "Select a change or a finding in any part, and click “Add to our ticket”.",
		}
	case !chosen.isEmpty() && s.route.HideReviewed && !chosen.all.Has(isOpen):
		return list.Advice{Headline: "All of “" + chosen.label + "” is reviewed", Actions: s.otherParts()}
	}
	a := s.whyNoRows(chosen)
	switch elsewhere := s.otherParts(); {
	case len(elsewhere) > 0 && !s.route.IsEmpty():
		a.Detail = "Other parts of the plan have matches."
		a.Actions = elsewhere
	case len(elsewhere) > 0:
		a.Actions = elsewhere[:1]
	case s.route.IsEmpty() && !s.route.HideReviewed:
		a.Detail = "The notes list no change between these versions. Pick a later target."
	}
	return a
}

func (s *planner) whyNoRows(chosen part) list.Advice {
	under := "under “" + chosen.label + "”"
	switch {
	case !chosen.isEmpty():
		return s.filtering().Advise("No match " + under)
	case chosen.higher > 0:
		return list.Advice{
			Headline: "Nothing more " + under,
			Detail:   "The more urgent parts above hold " + model.Plural(chosen.higher, "change") + " of this sort.",
		}
	}
	return list.Advice{Headline: "Nothing " + under, Detail: "The notes list nothing of this sort for the upgrade."}
}

func (s *planner) hasLooked() bool { return s.planned.scan != nil }

func (s *planner) adviseOnFindings() list.Advice {
	additions := []sheet.Control{
		{Label: "Add folder…", Style: sheet.Primary, Do: s.chooseFolder},
		{Label: "Watch list…", Do: s.showWatchList},
	}
	switch {
	case s.planned.unscanned:
		return list.Advice{
			Headline: "Your files are not scanned yet",
			Detail:   "The findings show here when the scan has ended.",
		}
	case !s.hasLooked():
		return list.Advice{
			Headline: "What will break for you?",
			Detail: "Add a folder of your manifests, charts, units or scripts, or drop it here. " +
				"Changelens looks in it for the flags, gates, APIs and metrics that this upgrade removes or changes. " +
				"It only reads: nothing is run or sent.",
			Actions: additions,
		}
	case !s.planned.scan.Complete():
		return list.Advice{
			Headline: "Not all of your files were read",
			Detail:   "Nothing was found in those that were. The banner says what is missing.",
			Actions:  additions,
		}
	}
	others := s.otherParts()
	return list.Advice{
		Headline: "Nothing found in your files",
		Detail: "They name nothing that the notes say is removed, deprecated or changed. " +
			"A change that no note ties to a name cannot be found this way, so read the other parts too.",
		Actions: others[:min(1, len(others))],
	}
}

func (s *planner) otherParts() []sheet.Control {
	var others []sheet.Control
	for _, it := range s.listing.parts {
		if count := it.passing.Count(); count > 0 {
			label := it.label + " (" + model.Count(count) + ")"
			others = append(others, sheet.Control{Label: label, Do: s.turnTo(it.name)})
		}
	}
	return others
}
