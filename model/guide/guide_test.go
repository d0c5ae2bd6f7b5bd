package guide_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/guide"
)

func releases(versions string) []*model.Release {
	var list []*model.Release
	for name := range strings.FieldsSeq(versions) {
		release := &model.Release{File: &model.File{Name: "CHANGELOG.md"}}
		if product, rest, found := strings.Cut(name, "@"); found {
			release.Package, name = product, rest
		}
		release.Version, _ = model.ParseVersion(name)
		list = append(list, release)
	}
	return list
}

// attached gives the notes of a guide, each with its release set.
func attached(t *testing.T, name, text string, to []*model.Release) []*model.Note {
	t.Helper()
	read, err := guide.Read(model.File{Name: name}, text)
	if err != nil {
		t.Fatal(err)
	}
	count := read.Attach(to)
	var notes []*model.Note
	for _, release := range to {
		for _, note := range release.Notes {
			note.Release = release
			if note.Origin == model.FromGuide {
				notes = append(notes, note)
			}
		}
	}
	if count != len(notes) {
		t.Errorf("Attach counts %d notes of %d", count, len(notes))
	}
	slices.SortStableFunc(notes, func(a, b *model.Note) int { return a.Line - b.Line })
	return notes
}

const (
	usual = "Unreleased 5.0.1 3.1.0 3.0.0 3.0.0-rc.1 2.4.0 2.3.1 2.3.0 2.0.0 1.0.0"
	order = "\n\nName each berth.\n\n"
)

func TestSectionsLeadToReleases(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"UPGRADING.md", "# Upgrading" + order + "## 3.0.0" + order + "## v2" + order, "3.0.0 2.0.0"},
		{"UPGRADING.md", "## From 2.x to 3.x" + order + "## 1.0 -> 2.0" + order, "3.0.0 2.0.0"},
		{"UPGRADING.md", "## Upgrading from 2.x" + order + "## Upgrading from 2.3" + order, "3.0.0 2.4.0"},
		{"UPGRADING.md", "## Upgrading from versions before 2.0" + order, "2.0.0"},
		{"UPGRADING.md", "### Upgrading to >= 2.4.0\n\n### Berths" + order, "2.4.0"},
		{"UPGRADING.md", "# Guide\n\n## v3: Typed berths (2031-02-03)" + order, "3.0.0"},
		{"UPGRADING.md", "# Guide\n\n## Upgrading to Harbour 3" + order + "### Winch 2 support" + order, "3.0.0 3.0.0"},
		{"UPGRADING.md", "# Guide\n\n## 3.0" + order + "### Migrating to Winch 2" + order, "3.0.0 3.0.0"},
		{"UPGRADING.md", "# Guide\n\n### 3.0" + order + "## Questions" + order, "3.0.0"},
		{"UPGRADING.md", "## 3.0.0-rc.1" + order, "3.0.0-rc.1"},
		{"UPGRADING.md", "## 5.0" + order + "## 4.0" + order + "## 0.5" + order, "5.0.1"},
		{"UPGRADING.md", "## 6.0" + order + "## 9.0" + order, "Unreleased"},
		{"UPGRADING.md", "# Guide\n\n## Step 1" + order + "## Step 2" + order + "## 3. Upgrade" + order, ""},
		{"CHANGESv3.md", "## Berths" + order, "3.0.0"},
		{"UPGRADE.md", "These are the changes that came after `v2.3.1`.\n\n## Berths" + order, "2.4.0 2.4.0"},
		{"UPGRADE.md", "For those upgrading from Harbour 2.3.\n\n## Berths" + order, "2.4.0 2.4.0"},
		{"UPGRADE-3.1.md", "## Berths" + order, "3.1.0"},
		{"docs/migrating_2_4.md", "## Berths" + order, "2.4.0"},
		{"docs/migration/v2-to-v3/index.md", "## Berths" + order, "3.0.0"},
		{"docs/migration/v3.md", "# Coming from v1\n\n## Berths" + order, "3.0.0"},
		{"docs/migration_20.md", "# Harbour 2.0 is here\n\n## Berths" + order, "2.0.0"},
		{"docs/upgrade-v3.md", "# Guide\n\n## Berths" + order + "### v2\n\nOld.\n\n### v3\n\nNew.\n", "3.0.0"},
		{"docs/migration.md", "Harbour V2 differs from V1.\n\n## Berths" + order, "2.0.0 2.0.0"},
		{"docs/migrations.md", "# Migrations\n\nSince v2 they run at dawn.\n\n## Writing one" + order, ""},
		{"docs/upgrade.mdx", "---\ntitle: 'Moving up to v3'\n---\n\n## Berths" + order, "3.0.0"},
		{"UPGRADING", "Upgrading from 2.x to 3.0" + order + "2.0.0" + order, "3.0.0 2.0.0"},
		{"UPGRADE-3.0.md", "## Table of contents\n\n- [Berths](#berths)\n\n## Berths" + order, "3.0.0"},
		{"MIGRATION.md", "# Migration Guide (v3.0.0)" + order + "# Migration Guide (v2.0.0)" + order, "3.0.0 2.0.0"},
		{"MIGRATION.md", "# Guide\n\nFrom 1.x to 2.x\n\n## Berths\n\n### 1.x behaviour" + order + "### 1.x to 2.x" + order,
			"2.0.0 2.0.0"},
		{"MIGRATION.md", "# Guide\n\nWe are at v3.\n\n## Guides\n\n### 2.x to 3.x" + order + "### 1.x to 2.x" + order,
			"3.0.0 2.0.0"},
		{"UPGRADING.md", "## Harbour 2.0\n\n### Berths" + order, "2.0.0"},
		{"docs/migrating_2_3_1.md", "## Berths" + order, "2.3.1"},
		{"docs/upgrading-your-winch.md", "Winches go to v2.\n\n## Berths" + order, ""},
		{"docs/upgrade.rst", "Guide\n=====\n\n2.x to 3.0\n----------" + order, "3.0.0"},
		{"docs/upgrade.adoc", "= Guide\n\n== Migrating to 3.1" + order, "3.1.0"},
	} {
		var got []string
		for _, note := range attached(t, c.name, c.text, releases(usual)) {
			got = append(got, note.Release.Name())
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s %q: got %q, want %q", c.name, c.text, got, c.want)
		}
	}
}

func TestAStepBeforeAllReleasesLeadsToNone(t *testing.T) {
	text := "## Upgrading from 1.x" + order + "## Upgrading from 4.x" + order + "## 0.3" + order
	if notes := attached(t, "UPGRADE.md", text, releases("5.1.0 5.0.0")); len(notes) != 1 || notes[0].Line != 7 {
		t.Errorf("got %+v", notes)
	}
}

func TestAGuideGoesToItsPackage(t *testing.T) {
	for name, want := range map[string]string{"upgrading-tug-2.md": "tug@2.0.0", "upgrading-2.md": "pier@2.0.0"} {
		notes := attached(t, name, "## Berths"+order, releases("tug@2.0.0 pier@2.0.0 pier@1.0.0"))
		if len(notes) != 1 || notes[0].Release.Name() != want {
			t.Errorf("%s: got %+v", name, notes)
		}
	}
}

const whole = `# Upgrading to 3.0

This page lists the breaking changes. If you are stuck, you should ask.

## What's new

- You can now tow rafts with ` + "`Tug.tow`" + `.
- Mooring is now done twice as fast.

## Berths

Check this list:

1. The default depth is now [nine][depth].
2. ` + "`Berth.tie`" + ` has been removed.
   Use a rope.
3. A new ` + "`Berth.paint`" + ` method is there to try.

Then deploy.

## Ropes

Knots hold the line.

### Before

` + "```go\n// This was removed.\nrope.Tie()\n```" + `

## Fog

The ` + "`horn`" + ` option is deprecated. You should use the bell instead.

## Gone

These flags are removed:

- --buoys, which nobody ever used
- --ropes, which was too slow

## Tugs must have a name

## Our story

It began at a pier.

[depth]: https://example.org/depth
`

func TestAGuideBecomesNotes(t *testing.T) {
	to := releases(usual)
	notes := attached(t, "UPGRADING.md", whole, to)
	var got []string
	for _, note := range notes {
		got = append(got, fmt.Sprint(note.Line, " ", note.Kinds.First(), " ", note.Title))
	}
	want := []string{
		"3 other ",
		"7 feature ", "8 feature ",
		"14 action-required Berths", "15 removal Berths", "17 feature Berths", "19 other Berths",
		"21 action-required Ropes", "32 action-required Fog", "36 removal Gone",
		"43 action-required Tugs must have a name", "45 other Our story",
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q", got)
	}
	for i, markdown := range map[int]string{
		3: "The default depth is now [nine][depth].\n\n[depth]: https://example.org/depth",
		4: "`Berth.tie` has been removed.\nUse a rope.",
		7: "Knots hold the line.\n\n**Before**\n\n```go\n// This was removed.\nrope.Tie()\n```",
	} {
		if notes[i].Markdown != markdown {
			t.Errorf("note %d is %q", i, notes[i].Markdown)
		}
	}
	if notes[0].Release.HasOwnNotes() || notes[0].File.Name != "UPGRADING.md" {
		t.Error("the notes must be the guide's, and leave their release unread")
	}
}

func TestItemsHaveTheirLineInAnyFormat(t *testing.T) {
	const text = "Upgrading to 3.0\n================\n\n- Each berth must\n  have a name.\n\n- Each tug must have one too.\n"
	notes := attached(t, "UPGRADING.rst", text, releases(usual))
	if len(notes) != 2 || notes[0].Line != 4 || notes[1].Line != 7 {
		t.Errorf("got %+v", notes)
	}
}

func TestKindsGoByTheStepAndTheHeading(t *testing.T) {
	const deprecation = "The `horn` option is deprecated. Use the bell instead."
	for _, c := range []struct {
		text string
		want model.Kind
	}{
		{"## 3.0\n\n" + deprecation, model.ActionRequired},
		{"## 3.1\n\n" + deprecation, model.Deprecation},
		{"## 3.0\n\n- moor() -> dock()", model.ActionRequired},
		{"## 3.1\n\n### Deprecations\n\n`horn`", model.Deprecation},
		{"## 3.0\n\n### Breaking changes\n\nBerths count from one.", model.ActionRequired},
		{"## 3.0\n\n### Removed\n\nNight mooring", model.Removal},
		{"## 3.0\n\n### Features\n\nThe `horn` option has been removed.", model.Removal},
		{"## 3.0\n\n### Features\n\nYou should try `horn`.", model.Feature},
		{"## 3.0\n\n### Introduction\n\nYou should read on.", model.Other},
		{"## 3.0\n\n### Ropes\n\nThere is a new way.\n\n```go\n// Before\ntie()\n```", model.ActionRequired},
		{"## 3.0\n\n### Ropes\n\nThere is a new way.\n\n```go\ntie()\n```", model.Feature},
		{"## 3.0\n\n### Install Harbour 3\n\nIt is now out. You should run:\n\n```\nget harbour\n```", model.Other},
		{"## 3.0\n\n### Installation\n\nThe `ropes` extra has been removed.", model.ActionRequired},
		{"## 3.0\n\nPlease make sure:\n\n- Each tug has a name.", model.ActionRequired},
		{"## 3.0\n\nDrop support for Python 3.8.\n\n### Ropes", model.Removal},
		{"## 3.0\n\nYou should read on.\n\n### Ropes", model.Other},
	} {
		notes := attached(t, "UPGRADING.md", "# Guide\n\n"+c.text, releases(usual))
		if len(notes) != 1 {
			t.Fatalf("%q: got %d notes", c.text, len(notes))
		}
		if got := notes[0].Kinds.First(); got != c.want {
			t.Errorf("%q: got %s", c.text, got)
		}
	}
}

func TestIsPath(t *testing.T) {
	for want, paths := range map[bool]string{
		true: `UPGRADING.md UPGRADING UPGRADE-7.0.md MIGRATION_GUIDE.rst BREAKING_CHANGES.md docs/migration/v2.md
			docs/6.0-Upgrade.md doc/source/porting.rst docs/upgrading_to_harbour_4.adoc upgrading/v1-to-v2.mdx
			website/docs/guides/migrate/index.md guides/source/upgrading_tugs_on_rivers.md
			docs/v3-to-v4.md docs/migratingFromV1.md CHANGESv2.adoc`,
		false: `README.md upgrade docs/upgrade.go src/UPGRADING.md docs/upgrade-options.rst docs/zh/migration.md
			docs/migrating-from-sails.md migrations/0002.txt docs/migration/fields.md docs/.old/upgrade.md
			docs/a/b/c/d/e/f/upgrade.md docs/v2.md CHANGES.md`,
	} {
		for path := range strings.FieldsSeq(paths) {
			if guide.IsPath(path) != want {
				t.Errorf("%s: want %v", path, want)
			}
		}
	}
}

func TestUnread(t *testing.T) {
	for markdown, want := range map[string]string{
		"See the [*upgrade* guide](https://example.org/a).":      "https://example.org/a",
		"See [here](https://example.org/upgrading/2.0#ropes).":   "https://example.org/upgrading/2.0#ropes",
		"See https://example.org/docs/migration.html":            "https://example.org/docs/migration.html",
		"See `UPGRADE-2.0.md`, and again UPGRADE-2.0.md.":        "UPGRADE-2.0.md",
		"See the [migration guide](#migration) below.":           "",
		"Faster [volume migration](https://example.org/a).":      "",
		"Add a [migration guide](https://example.org/pull/3).":   "",
		"See https://example.org/keps/12-tug-migration":          "",
		"Faster [migrations](https://example.org/migrations).":   "",
		"See the [guide to ropes](https://example.org/upgraded)": "",
	} {
		list := releases("2.0.0")
		list[0].Notes = []*model.Note{{Markdown: markdown, File: list[0].File}}
		var got []string
		for _, link := range guide.Unread(list) {
			got = append(got, link.URL)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q", markdown, got)
		}
	}
}

func TestALoadedGuideIsNotUnread(t *testing.T) {
	list := releases("3.0.0 2.0.0")
	const links = "[a](docs/upgrade-2.md) [b](docs/migrate-2.md) [upgrade guide](https://example.org/%d)"
	for i, release := range list {
		release.Notes = []*model.Note{{Markdown: fmt.Sprintf(links, 3-i), File: release.File}}
	}
	attached(t, "docs/upgrade-2.md", "## Berths"+order, list)
	want := []model.Link{{Label: "b", URL: "docs/migrate-2.md"}, {Label: "upgrade guide", URL: "https://example.org/3"}}
	if got := guide.Unread(list); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAnyJumbleOfLinesIsRead(t *testing.T) {
	lines := append(strings.Split(whole, "\n"), "-", "1.", "\t- a b c d", "> - a b c d", "## v2", "| a |", "===", "[a]: b")
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		text := "# Upgrade to 3\n"
		count := 1 + random.IntN(20)
		for range count {
			text += lines[random.IntN(len(lines))] + "\n"
		}
		for _, note := range attached(t, "UPGRADING.md", text, releases(usual)) {
			if note.Line < 1 || note.Line > count+1 || note.Kinds == 0 {
				t.Fatalf("%q gives %+v", text, note)
			}
		}
	}
}

// BenchmarkGrowth reads each shape of guide at two sizes. Its bytes a second must not fall with the size.
func BenchmarkGrowth(b *testing.B) {
	for name, piece := range map[string]string{
		"items":    "- Berth [%[1]d] must have a name.\n\n[%[1]d]: https://example.org\n",
		"captions": "### Before\n\nBerth %d had no name.\n\n",
		"steps":    "## 3.%d\n\nName each berth.\n\n",
	} {
		for _, count := range []int{1000, 4000} {
			var text strings.Builder
			text.WriteString("# Upgrading to 3.0\n\n## Berths\n\n")
			for i := range count {
				fmt.Fprintf(&text, piece, i)
			}
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				b.SetBytes(int64(text.Len()))
				for b.Loop() {
					read, err := guide.Read(model.File{Name: "UPGRADING.md"}, text.String())
					if err != nil {
						b.Fatal(err)
					}
					read.Attach(releases(usual))
				}
			})
		}
	}
}

func TestPartsOfASitesPage(t *testing.T) {
	const box = "??? example \"Old\"\n\n    ```yaml\n    !!! kept\n    ```\n\nIt has been removed."
	for _, c := range []struct{ text, want string }{
		{"## Berths\n\n" + box, "removal: **Old:**\n\n```yaml\n!!! kept\n```\n\nIt has been removed."},
		{"## Berths\n\n!!! note\n    Name each `berth`.", "action-required: **note:**\nName each `berth`."},
		{"## Berths\n\nThey drift.\n\n### Remediation\n\nUse ropes.",
			"action-required: They drift.\n\n**Remediation**\n\nUse ropes."},
		{"## Removed in Harbour V3\n\n- `moor`", "removal: - `moor`"},
		{"## Deprecated and moved in v3\n\n- `moor`", "deprecation: - `moor`"},
		{"## Berths\n\nSee the `Berth` page.", "other: See the `Berth` page."},
		{"## Berths\n\n- [Removed the old `moor` method](#moor)\n- [Removed the old `tie` method](#tie)", ""},
	} {
		var got []string
		for _, note := range attached(t, "UPGRADE-3.0.md", c.text+"\n", releases(usual)) {
			got = append(got, note.Kinds.First().String()+": "+note.Markdown)
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%q:\n got %q\nwant %q", c.text, got, c.want)
		}
	}
}

func TestATitleKeepsItsCode(t *testing.T) {
	notes := attached(t, "UPGRADE-3.0.md", "## `moor` is gone"+order, releases(usual))
	if len(notes) != 1 || notes[0].Title != "moor is gone" || notes[0].TitleMarkdown != "`moor` is gone" {
		t.Errorf("got %+v", notes)
	}
}

func TestABoldSentenceBeginsANote(t *testing.T) {
	const text = "# Upgrading to 2.0\n\n## Berths\n\n**The `tie` option is removed.** Use ropes.\n\n**Before**\n\nTie up.\n\n" +
		"**Each berth now has a lamp.** It is lit at dusk.\n\n## Fog\n\nHorns are removed.\n\n**How to do without them.** Ring.\n"
	var lines []int
	for _, note := range attached(t, "UPGRADING.md", text, releases(usual)) {
		lines = append(lines, note.Line)
	}
	if want := []int{3, 11, 13}; !slices.Equal(lines, want) {
		t.Errorf("the notes are on lines %v, want %v", lines, want)
	}
}
