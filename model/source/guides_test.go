package source

import (
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"changelens/model"
	"changelens/model/internal/forgetest"
	"changelens/model/internal/hosting"
)

const (
	twoMajors = "## 2.0.0\n- Dampers\n\n## 1.0.0\n- Lids\n"
	renaming  = "Rename the vent setting to damper."
	toTwo     = "# Upgrading to 2.0\n\n## Settings\n\n" + renaming + "\n"
)

// advice gives the guides' notes, each after its release and its file.
func advice(loaded *Loaded) string {
	var lines []string
	for _, note := range loaded.Library.Notes {
		if note.Origin == model.FromGuide {
			lines = append(lines, note.Release.Name()+" "+note.File.Base()+": "+note.Text)
		}
	}
	return strings.Join(lines, "; ")
}

func wantAdvice(t *testing.T, loaded *Loaded, want string) {
	t.Helper()
	if got := advice(loaded); got != want || len(loaded.Problems) > 0 {
		t.Errorf("got %q, want %q, %v", got, want, loaded.Problems)
	}
}

func TestGuidesAreFoundInAFolderAndOnAForge(t *testing.T) {
	files := hostedFiles{
		"CHANGELOG.md": twoMajors, "docs/migration/v2.md": toTwo, "UPGRADING.md": "",
		"packages/lid/UPGRADING.md": toTwo + "A sibling's.", "node_modules/lid/UPGRADING.md": toTwo + "A dependency's.",
	}
	wantAdvice(t, load(t, &Loader{}, Location(folderOf(t, files))), "2.0.0 v2.md: "+renaming)
	onEachForge(t, func(t *testing.T, h host) {
		for _, isLarge := range []bool{false, true} {
			h.Set("acme/kiln", hostedRepository{Files: files, Large: isLarge})
			wantAdvice(t, h.open(h.kiln("")), "2.0.0 v2.md: "+renaming)
		}
	})
}

func TestAGuideIsRefreshedAndOutlastsAFailureAndItsDeletion(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	files := hostedFiles{"CHANGELOG.md": twoMajors, "UPGRADING.md": toTwo}
	h.Set("acme/kiln", hostedRepository{Files: files})
	var refuses atomic.Bool
	refuses.Store(true)
	h.refuse(http.StatusForbidden, "No", func(r *http.Request) bool { return refuses.Load() && strings.Contains(r.URL.Path, "UPG") })
	if !Failed(h.refresh(h.kiln("")).Problems) || !Cautions(load(t, h.Loader, h.kiln("")).Problems).Has(model.NotesMissing) {
		t.Error("a guide that never came is not told of")
	}
	refuses.Store(false)
	h.open(h.kiln(""))
	files["UPGRADING.md"] = strings.Replace(toTwo, "damper", "flue", 1)
	const want = "2.0.0 UPGRADING.md: Rename the vent setting to flue."
	wantAdvice(t, h.open(h.kiln("")), want)
	refuses.Store(true)
	h.refresh(h.kiln(""))
	wantAdvice(t, load(t, h.Loader, h.kiln("")), want)
	delete(files, "UPGRADING.md")
	wantAdvice(t, h.open(h.kiln("")), want)
}

func TestAGuideIsFoundAtTheTagWithTheNotes(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{
		Files:    code,
		Branches: map[string]hostedFiles{"v2.0.0": {"CHANGELOG.md": twoMajors, "UPGRADING.md": toTwo}},
		Commits:  forgetest.History("The lids", "v1.0.0", "The dampers", "v2.0.0"),
	})
	for range 2 {
		wantAdvice(t, h.openPackage(bump("kiln", "", "1.0.0", "2.0.0")), "2.0.0 UPGRADING.md: "+renaming)
	}
}

func TestAPackageGetsTheRootsGuideOnlyIfItIsTheMainOne(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{
		"UPGRADING.md": toTwo, "packages/kiln/CHANGELOG.md": twoMajors, "packages/lid/CHANGELOG.md": twoMajors,
		"packages/vent/CHANGELOG.md": twoMajors, "packages/vent/MIGRATION.md": toTwo,
	}})
	for name, want := range map[string]string{
		"kiln": "2.0.0 UPGRADING.md: " + renaming, "lid": "", "vent": "2.0.0 MIGRATION.md: " + renaming,
	} {
		wantAdvice(t, h.openPackage(bump(name, "packages/"+name, "1.0.0", "2.0.0")), want)
	}
}

func TestAGuideMayBeNamedBesideAChangelog(t *testing.T) {
	folder := folderOf(t, map[string]string{"CHANGELOG.md": twoMajors, "UPGRADING.md": toTwo, "copy/2.md": toTwo})
	at := func(name string) Location { return Location(filepath.Join(folder, name)) }
	const want = "2.0.0 UPGRADING.md: " + renaming
	wantAdvice(t, load(t, &Loader{}, at("CHANGELOG.md"), at("UPGRADING.md")), want)
	wantAdvice(t, load(t, &Loader{}, at("."), at("UPGRADING.md")), want)
	if alone := load(t, &Loader{}, at("UPGRADING.md")); len(alone.Library.Notes) == 0 {
		t.Errorf("alone it gives %v", alone.Problems)
	}
	// Two copies of it say everything once.
	loaded, err := (&Loader{}).Load(t.Context(), Source{at("CHANGELOG.md")}, &LoadOptions{
		Guides: Source{at("."), at("copy/2.md")},
	})
	check(t, err)
	wantAdvice(t, loaded, want)
}

func TestAGuideWithNoChangelogIsReadWithAWarning(t *testing.T) {
	folder := folderOf(t, map[string]string{"UPGRADING.md": toTwo + "\n# Upgrading from 2.x\n\nRemove the cork.\n"})
	loaded := load(t, &Loader{}, Location(folder))
	if got := advice(loaded); got != "3.0 UPGRADING.md: Remove the cork.; 2.0 UPGRADING.md: "+renaming {
		t.Errorf("got %q", got)
	}
	named := load(t, &Loader{}, Location(filepath.Join(folder, "UPGRADING.md")))
	for _, problems := range [][]Problem{loaded.Problems, named.Problems} {
		if Failed(problems) || !Cautions(problems).Has(model.NotesMissing) {
			t.Errorf("got %v", problems)
		}
	}
}

func TestTheSampleHasAGuide(t *testing.T) {
	if got := advice(load(t, &Loader{}, Sample)); !strings.HasPrefix(got, "2.3.0 UPGRADING.md: ") {
		t.Errorf("got %q", got)
	}
}

func TestAGuideThatNamesNoVersionIsToldOfForMajorSteps(t *testing.T) {
	open := func(guide string) []Problem {
		files := hostedFiles{"CHANGELOG.md": "## 2.0.1\n- Hinges\n\n" + twoMajors, "UPGRADING.md": "# Upgrading\n\n" + guide}
		return load(t, &Loader{}, Location(folderOf(t, files))).Problems
	}
	if problems := open("Stop the kiln, and run `kiln update`."); len(problems) > 0 {
		t.Errorf("a guide to installing draws %v", problems)
	}
	problems := open("The `vent` setting has been removed.")
	if len(problems) != 1 || problems[0].LacksNotes() {
		t.Fatalf("got %v, want one warning", problems)
	}
	one, _ := model.ParseVersion("1.0.0")
	two, _ := model.ParseVersion("2.0.0")
	patched, _ := model.ParseVersion("2.0.1")
	if !problems[0].Concerns(one, two) || problems[0].Concerns(two, patched) {
		t.Error("the warning should concern only the major step")
	}
}
