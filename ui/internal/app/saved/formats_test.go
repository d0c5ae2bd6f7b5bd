//go:build unix

package saved

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/source"
	"changelens/model/upgrade"
)

const examples = "../../../../testdata/stored"

var (
	record = flag.String("record", "", "a folder to write the example of a new format to")
	kettle = source.Of("https://example.com/CHANGELOG.md")
)

func openExample(t *testing.T, format string) (store *Store, folder string) {
	t.Helper()
	folder = t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS(filepath.Join(examples, format, "config"))))
	return open(t, folder, Options{SetAside: func(file *UnusableError) { t.Error(file) }}), folder
}

// kettleText is the changelog that the examples' marks were made on.
func kettleText(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(examples, "CHANGELOG.md"))
	check(t, err)
	return string(text)
}

// ticked lists the reviewed notes by their first words, and the reviewed sum of a module's bumps.
func ticked(t *testing.T, review *Review, library *model.Library) (list []string) {
	t.Helper()
	marks, dropped := review.Bind("", library)
	plan, err := upgrade.Make(upgrade.Request{Library: library, From: "1.0.0", To: "1.1.0"})
	if err != nil || len(dropped) > 0 {
		t.Fatal(err, dropped)
	}
	for _, release := range library.Releases {
		for _, note := range release.Notes {
			if marks.Reviewed(note) {
				list = append(list, release.Name()+" "+strings.Join(strings.Fields(note.Summary())[:2], " "))
			}
		}
	}
	if marks.Reviewed(plan.Dependencies[0].Note) {
		list = append(list, "the sum")
	}
	return list
}

var exampleTicks = []string{
	"Unreleased The whistle", "Unreleased The handle", "1.1.0 The lid's", "1.1.0 A longer", "1.1.0 The base",
	"1.1.0 CVE-2099-0001: Steam", "1.1.0 example.org/coil: v1.1.0", "1.0.1 The base", "the sum",
}

func TestEveryFormatOpensWhole(t *testing.T) {
	for _, format := range []string{"format-1", "format-2", "format-3"} {
		store, folder := openExample(t, format)
		for range 2 { // as it was written, and as this release writes it
			s := store.Settings()
			screens := Screens{"upgrade", map[string]Route{
				"browse":  {Text: "berth", Ticks: search.Ticks{"version:2.3", "kind:bug"}},
				"upgrade": {Text: "tide", Ticks: search.Ticks{"sig:*"}, From: "v2.2.3", To: "v2.3.0", Part: "lost"},
			}}
			for _, diff := range []string{
				cmp.Diff(sample, s.Source),
				cmp.Diff([]source.Source{kettle}, s.Recent),
				cmp.Diff("upgrade", s.Screen),
				cmp.Diff(Appearance{1000, 700, 200, 0.5, Dark, 1.2}, s.Appearance),
				cmp.Diff(screens, s.ScreensOf(sample)),
				cmp.Diff([]string{"lid", "--whistle"}, store.Review(kettle).Watch()),
				cmp.Diff(exampleTicks, ticked(t, store.Review(kettle), libraryOf(t, kettleText(t)))),
			} {
				if diff != "" {
					t.Errorf("%s: %s", format, diff)
				}
			}
			store.ChangeSettings(func(*Settings) {})
			check(t, store.Close())
			store = open(t, folder, Options{})
		}
	}
}

func TestMarksOfFormat1FollowTheirNotes(t *testing.T) {
	released := strings.Replace(kettleText(t), "## Unreleased", "## 1.2.0", 1)
	want := append([]string{"1.2.0 The whistle", "1.2.0 The handle"}, exampleTicks[2:]...)
	store, _ := openExample(t, "format-1")
	edited := strings.NewReplacer(
		"## 1.2.0", "## Unreleased\n- The whistle is quieter.\n## 1.2.0",
		"### Added\n", "### Added\n- A hinge. (#20, @ex)\n",
	).Replace(released)
	for _, text := range []string{released, edited} {
		if diff := cmp.Diff(want, ticked(t, store.Review(kettle), libraryOf(t, text))); diff != "" {
			t.Error(diff)
		}
	}

	store, _ = openExample(t, "format-1")
	library := libraryOf(t, edited)
	marks, dropped := store.Review(kettle).Bind("", library)
	if marks.Reviewed(library.Notes[0]) || len(dropped) != 1 || dropped[0].Cause != Unsure {
		t.Errorf("a mark that fits two Unreleased notes gives %v", dropped)
	}
}

func TestWhatFormat2AddsOpensWhole(t *testing.T) {
	library := libraryOf(t, kettleText(t))
	whistle := library.Releases[0].Notes[:1]
	route := Route{From: "main", HideReviewed: true, Paths: []string{"/src/kettle"}}
	fill := func(store *Store) {
		store.ChangeSettings(func(s *Settings) { s.SetRoute("dependencies", route) })
		review, checkout := store.Review(kettle), store.CheckoutReview("/src/kettle")
		marks, _ := review.Bind("", library)
		marks.Edit(whistle, Starred(true))
		marks.Edit(whistle, Comment("Ask the kitchen"))
		review.SetScanned("/src/kitchen", true)
		review.SetRepository("https://example.com/kettle")
		review.EditFinding("--whistle", Comment("Not in use"))
		checkout.EditBump("npm coil 1.0.0 1.1.0", Reviewed(true))
		checkout.SetGiven("npm coil", kettle[0])
		marks, _ = checkout.Bind("npm coil", library)
		marks.Edit(whistle, Reviewed(true))
		check(t, store.Close())
	}
	written, folder := openExample(t, "format-1")
	fill(written)
	recorded, _ := openExample(t, "format-2")
	for _, store := range []*Store{recorded, open(t, folder, Options{})} {
		review, checkout := store.Review(kettle), store.CheckoutReview("/src/kettle")
		marks, _ := review.Bind("", library)
		scoped, _ := checkout.Bind("npm coil", library)
		for _, diff := range []string{
			cmp.Diff(route, store.Settings().Routes["dependencies"]),
			cmp.Diff(Annotation{true, true, "Ask the kitchen"}, marks.Of(whistle[0])),
			cmp.Diff(Annotation{Reviewed: true}, scoped.Of(whistle[0])),
			cmp.Diff([]string{"/src/kitchen"}, review.Scanned()),
			cmp.Diff("https://example.com/kettle", review.Repository()),
			cmp.Diff("Not in use", review.Finding("--whistle").Comment),
			cmp.Diff(true, checkout.Bump("npm coil 1.0.0 1.1.0").Reviewed),
			cmp.Diff(kettle[0], checkout.Given()["npm coil"]),
		} {
			if diff != "" {
				t.Error(diff)
			}
		}
	}
}

func TestWhatFormat3AddsOpensWhole(t *testing.T) {
	const coil = "npm coil 1.0.0 1.1.0"
	written, folder := openExample(t, "format-2")
	checkout := written.CheckoutReview("/src/kettle")
	checkout.AllowFetch()
	checkout.SetWithheld("npm coil", true)
	checkout.SetSeen(coil, Risks{Breaks: 2, Used: 1})
	written.Review(kettle).Bind("", libraryOf(t, kettleText(t)))
	written.Review(kettle).SetScanned("/src/kitchen", true)
	check(t, written.Close())
	if *record != "" {
		check(t, os.CopyFS(*record, os.DirFS(folder)))
	}
	recorded, _ := openExample(t, "format-3")
	for _, store := range []*Store{recorded, open(t, folder, Options{})} {
		checkout := store.CheckoutReview("/src/kettle")
		seen, _ := checkout.Seen(coil)
		if !checkout.MayFetch() || !checkout.IsWithheld("npm coil") || seen != (Risks{Breaks: 2, Used: 1}) {
			t.Errorf("got %+v", checkout.document.contents)
		}
	}
}

// The example's fingerprint is that of its changelog, which was in a folder that has gone.
func TestAFingerprintOfFormat3IsStillRecognised(t *testing.T) {
	project := filepath.Join(t.TempDir(), "jug")
	put(t, filepath.Join(project, "CHANGELOG.md"), kettleText(t))
	store, _ := openExample(t, "format-3")
	if watch := store.Review(source.Of(project)).Watch(); !cmp.Equal(watch, []string{"spout"}) {
		t.Errorf("got %v", watch)
	}
}
