package page

import (
	"testing"

	"changelens/model"
	"changelens/model/markup"
	"changelens/ui/internal/app"
)

const kettle = "https://github.com/example/kettle"

func TestTextIsShownAsOnAForge(t *testing.T) {
	for markdown, want := range map[string]string{
		"> [!WARNING]\n> It is hot":                      "Warning: It is hot",
		":bug: Mend `:bug:` and std::fire::lid :nosuch:": "🐛 Mend :bug: and std::fire::lid :nosuch:",
		"In " + kettle + "/pull/12.":                     "In #12.",
		kettle + "/commit/0123456789abcdef":              "0123456",
		kettle + "/compare/v1...v2":                      "v1...v2",
		kettle + "-lid/pull/12":                          kettle + "-lid/pull/12",
	} {
		blocks := markup.Parse(markdown)
		markup.Linkify(blocks, func(int) string { return "" })
		shortenLinks(blocks, &model.File{Repository: kettle})
		showAsOnForge(blocks)
		if got := markup.Text(blocks); got != want {
			t.Errorf("%q is shown as %q", markdown, got)
		}
	}
}

func TestTheGuideThatAReleaseLinksTo(t *testing.T) {
	for markdown, want := range map[string]string{
		"See the [migration guide](https://example.org/v2).": "https://example.org/v2",
		"See [how to upgrade](./docs/UPGRADING.md).":         kettle + "/blob/HEAD/docs/UPGRADING.md",
		"See the [upgrade guide](file:///etc/UPGRADING.md).": "",
		"See the [manual](https://example.org/manual).":      "",
	} {
		release := &model.Release{File: &model.File{Repository: kettle}}
		release.Written.Add(model.Piece{Markdown: markdown})
		if got := linkedGuide(release, nil, &app.Project{}); got != want {
			t.Errorf("%q leads to %q", markdown, got)
		}
	}
}

func TestTheDigestLeavesRoomForEachGraveKind(t *testing.T) {
	grave := map[model.Kind][]*model.Note{}
	for kind, count := range map[model.Kind]int{model.ActionRequired: 9, model.Security: 2, model.Removal: 9} {
		for range count {
			grave[kind] = append(grave[kind], &model.Note{Kinds: model.KindsOf(kind)})
		}
	}
	got := ""
	for _, note := range someOfEach(grave) {
		got += note.Kinds.First().String() + " "
	}
	if got != "action-required action-required security removal " {
		t.Errorf("it names %s", got)
	}
}
