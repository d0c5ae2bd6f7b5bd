package report

import (
	"strings"

	"changelens/model"
	"changelens/model/report/internal/sarif"
)

// alert is something to show at one line of the user's files, as code scanning does.
type alert struct {
	rule rule
	// about names the dependency or the finding.
	about string
	text  string
	at    place
	// pin is what to look for in a lock file, where the line is not known.
	pin sarif.Pin
	// accepted is the team's reason for living with it, or empty.
	accepted string
}

// rule is a sort of alert. Its id is promised, since teams dismiss alerts by it.
type rule struct{ id, level, meaning string }

var (
	breakingRule    = rule{"breaking", "error", "This line uses something that the upgrade breaks"}
	removedRule     = rule{"removed", "error", "This line uses something that the upgrade removes"}
	deprecatedRule  = rule{"deprecated", "warning", "This line uses something that is deprecated"}
	changedRule     = rule{"changed", "note", "This line uses something that the upgrade changes"}
	mayUseRule      = rule{"may-use", "note", "This line may use something that the upgrade changes"}
	unusedBreakRule = rule{"breaking-update", "warning", "An update has breaking changes, and no use was found"}
	unknownRule     = rule{"unknown-update", "warning", "An update's notes are missing, or do not explain it"}
)

var rules = []rule{breakingRule, removedRule, deprecatedRule, changedRule, mayUseRule, unusedBreakRule, unknownRule}

// alerts gives one alert where several notes say the same of one line, as a changelog and its guide do.
func (d *Document) alerts() []alert {
	var all []alert
	indexes := map[alert]int{}
	for s, r := range d.allRows() {
		for _, next := range alertsOf(s, r) {
			same := next
			same.text = ""
			at, isKnown := indexes[same]
			switch {
			case !isKnown:
				indexes[same] = len(all)
				all = append(all, next)
			case len(all[at].text) < longestPreface:
				all[at].text += "\n" + next.text
			case !strings.HasSuffix(all[at].text, "…"):
				all[at].text += "\n…"
			}
		}
	}
	return all
}

// alertsOf gives a row's alerts. The section names what the row belongs to.
func alertsOf(s *section, r row) []alert {
	switch r := r.(type) {
	case change:
		facts := " (" + joinWords(releaseLabel(r.note.Release), strings.Join(PRLinks(r.notes()), " ")) + ")"
		text := clipped(r.note.Summary(), longestSentence) + facts
		return alertsAt(r.places, alert{rule: r.rule(), about: s.heading(), text: text, accepted: r.accepted})
	case finding:
		accepted := r.accepted
		r.accepted = "" // or its advice would say so too
		return alertsAt(r.places, alert{rule: r.rule, about: r.subject, text: r.advice(), accepted: accepted})
	case tableRow:
		if r.alert != nil {
			return []alert{*r.alert}
		}
	}
	return nil
}

func (c change) rule() rule {
	switch kinds := c.note.Change.Kinds(); {
	case c.breaks && kinds.Has(model.Removal):
		return removedRule
	case c.breaks:
		return breakingRule
	case kinds.Has(model.Deprecation):
		return deprecatedRule
	}
	return changedRule
}

func alertsAt(places []place, shared alert) []alert {
	alerts := make([]alert, len(places))
	for i, at := range places {
		alerts[i] = shared
		alerts[i].at = at
		if at.isGuess {
			alerts[i].rule = mayUseRule
		}
	}
	return alerts
}
