package impact

import (
	"slices"
	"strings"

	"changelens/model"
)

// Detail gives what there is to say of an event beside its stage, such as "on by default" or "announced; kubelet".
func (e Event) Detail() string {
	var details []string
	if e.Announced {
		details = append(details, "announced")
	}
	if strings.HasPrefix(e.Default, "locked") {
		details = append(details, e.Default)
	} else if e.Default != "" {
		details = append(details, e.Default+" by default")
	}
	if e.partial {
		details = append(details, "only from "+strings.Join(e.Programs, ", "))
	} else if len(e.Programs) > 0 {
		details = append(details, strings.Join(e.Programs, ", "))
	}
	if e.Replacement != "" {
		details = append(details, "use "+e.Replacement)
	}
	return strings.Join(details, "; ")
}

// Grounds says how an event is known: "the notes", "Kubernetes' reference" or "Kubernetes' reference and the notes".
func (e Event) Grounds() string {
	switch {
	case e.Basis == Notes:
		return "the notes"
	case len(e.Mentions) == 0:
		return "Kubernetes' reference"
	}
	return "Kubernetes' reference and the notes"
}

// Others gives the mentions that belong to no event.
func (l *Life) Others() []Mention {
	told := map[*model.Change]bool{}
	for _, event := range l.Events {
		for _, mention := range event.Mentions {
			told[mention.Note.Change] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(l.Mentions), func(mention Mention) bool { return told[mention.Note.Change] })
}
