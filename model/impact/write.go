package impact

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/jsonform"
	"changelens/model/markup"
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

// others gives the mentions that belong to no event.
func (l *Life) others() []Mention {
	told := map[*model.Change]bool{}
	for _, event := range l.Events {
		for _, mention := range event.Mentions {
			told[mention.Note.Change] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(l.Mentions), func(mention Mention) bool { return told[mention.Note.Change] })
}

// WriteText writes the life for a terminal.
func (l *Life) WriteText(to io.Writer) error {
	var text strings.Builder
	line := func(format string, parts ...any) {
		text.WriteString(strings.TrimRight(markup.Printable(fmt.Sprintf(format, parts...)), " ") + "\n")
	}
	line("%s\n%s.\n", l.Name, l.Sort.Label())
	for _, event := range l.Events {
		line("%-8s %-10s  %s", event.Version, event.Stage, strings.TrimPrefix(event.Detail()+"; by "+event.Grounds(), "; "))
		for _, mention := range event.Mentions {
			line("%9s%s", "", mention.cited())
		}
	}
	if len(l.Events) == 0 {
		line("No note states a stage of it, which does not prove that it is still there.")
	}
	if others := l.others(); len(others) > 0 {
		line("\nAlso named in %s:", model.Plural(len(others), "change"))
		for _, mention := range others {
			line("%9s%s", "", mention.cited())
		}
	}
	if l.reach != "" {
		line("\nKubernetes' reference reaches %s.", l.reach)
	}
	_, err := io.WriteString(to, text.String())
	return err
}

func (m Mention) cited() string {
	text := m.Note.Release.Label() + ": " + m.Sentence
	if len(m.Note.PRs) > 0 {
		text += " (" + m.Note.PRs[0].String() + ")"
	}
	return text
}

// WriteJSON writes the life for scripts.
func (l *Life) WriteJSON(to io.Writer) error {
	type event struct {
		Version     string            `json:"version"`
		Stage       string            `json:"stage"`
		Announced   bool              `json:"announced"`
		Basis       Basis             `json:"basis"`
		Default     string            `json:"default,omitempty"`
		Programs    []string          `json:"programs"`
		Replacement string            `json:"replacement,omitempty"`
		Changes     []jsonform.Change `json:"changes"`
	}
	form := struct {
		Subject string            `json:"subject"`
		Sort    string            `json:"sort"`
		Reach   string            `json:"reference_reaches,omitempty"`
		Events  []event           `json:"events"`
		Others  []jsonform.Change `json:"other_changes"`
	}{l.Name, l.Sort.String(), l.reach, []event{}, changesOf(l.others())}
	for _, e := range l.Events {
		form.Events = append(form.Events, event{
			e.Version, e.Stage.String(), e.Announced, e.Basis, e.Default, append([]string{}, e.Programs...), e.Replacement, changesOf(e.Mentions),
		})
	}
	encoder := json.NewEncoder(to)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(form)
}

func changesOf(mentions []Mention) []jsonform.Change {
	notes := make([]*model.Note, len(mentions))
	for i, mention := range mentions {
		notes[i] = mention.Note
	}
	return jsonform.Changes(notes)
}
