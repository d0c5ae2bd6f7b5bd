package helm

import (
	"cmp"
	"strings"

	"go.yaml.in/yaml/v3"

	"changelens/model/ecosystem/lock"
	"changelens/model/markup"
)

// changelogOf writes a chart's annotation artifacthub.io/changes as a changelog of its one version, or gives "".
// The annotation is a list of sentences, or of changes whose kinds are the headings of Keep a Changelog.
func changelogOf(chart lock.Node) string {
	var document yaml.Node
	annotation := chart.Field("annotations").Field("artifacthub.io/changes")
	if yaml.Unmarshal([]byte(annotation.Value), &document) != nil || len(document.Content) == 0 {
		return ""
	}
	var plain, sorted strings.Builder
	for change := range (lock.Node{Node: document.Content[0]}).Items() {
		words := oneLine(cmp.Or(change.Field("description").Value, wordsOf(change)))
		if words == "" {
			continue
		}
		note := "- " + words + linksOf(change) + "\n"
		if kind := oneLine(change.Field("kind").Value); kind != "" {
			sorted.WriteString("\n### " + strings.ToUpper(kind[:1]) + kind[1:] + "\n\n" + note)
		} else {
			plain.WriteString(note)
		}
	}
	if plain.Len()+sorted.Len() == 0 {
		return ""
	}
	return "## " + oneLine(chart.Field("version").Value) + "\n\n" + plain.String() + sorted.String()
}

// wordsOf gives a sentence. YAML takes one with a colon in it for a mapping.
func wordsOf(change lock.Node) string {
	if change.Kind == yaml.MappingNode && len(change.Content) == 2 && change.Content[0].Value != "kind" {
		return change.Content[0].Value + ": " + change.Content[1].Value
	}
	return change.Value
}

func linksOf(change lock.Node) string {
	var text strings.Builder
	for link := range change.Field("links").Items() {
		if address := link.Field("url").Value; markup.SafeURL(address) {
			text.WriteString(" (" + markup.Link(oneLine(cmp.Or(link.Field("name").Value, "link")), address) + ")")
		}
	}
	return text.String()
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
