package report

import (
	"fmt"
	"io"
	"strings"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/markup"
	"changelens/model/report/internal/jsonform"
)

// WriteLife writes a subject's life as JSON, or else as text for a terminal.
func WriteLife(to io.Writer, life *impact.Life, format Format) error {
	if format == JSON {
		stream := jsonform.NewStream(to)
		stream.Life(life)
		return stream.End()
	}
	var text strings.Builder
	for _, line := range lifeLines(life) {
		text.WriteString(strings.TrimRight(markup.Printable(line), " ") + "\n")
	}
	_, err := io.WriteString(to, text.String())
	return err
}

func lifeLines(life *impact.Life) []string {
	lines := []string{life.Name, life.Sort.Label() + ".", ""}
	for _, event := range life.Events {
		about := strings.TrimPrefix(event.Detail()+"; by "+event.Grounds(), "; ")
		lines = append(lines, fmt.Sprintf("%-8s %-10s  %s", event.Version, event.Stage, about))
		lines = append(lines, mentionLines(event.Mentions)...)
	}
	if len(life.Events) == 0 {
		lines = append(lines, "No note states a stage of it, which does not prove that it is still there.")
	}
	if others := life.Others(); len(others) > 0 {
		lines = append(lines, "", "Also named in "+model.Plural(len(others), "change")+":")
		lines = append(lines, mentionLines(others)...)
	}
	if life.Reach != "" {
		lines = append(lines, "", life.Reference+" reaches "+life.Reach+".")
	}
	return lines
}

func mentionLines(mentions []model.Mention) []string {
	const indent = "         "
	lines := make([]string, len(mentions))
	for i, mention := range mentions {
		lines[i] = indent + mention.Note.Release.Label() + ": " + mention.Sentence
		if len(mention.Note.PRs) > 0 {
			lines[i] += " (" + mention.Note.PRs[0].String() + ")"
		}
	}
	return lines
}
