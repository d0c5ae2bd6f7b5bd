package review

import (
	"path/filepath"
	"slices"
	"testing"

	"changelens/model"
	"changelens/model/internal/forgetest"
	"changelens/model/source"
	"changelens/model/upgrade"
)

const guideToTwo = "# Upgrading to 2.0\n\n## Settings\n\nRename the `vent` setting to `damper`.\n"

// bumpedKiln has moved kiln from 1.0.0, and installed it with some files.
func bumpedKiln(t *testing.T, to string, installed files) machine {
	m := newMachine(t)
	m.commit(npmLock("kiln=1.0.0"))
	m.write(npmLock("kiln=" + to))
	m.write(files{"node_modules/kiln/package.json": `{"name": "kiln", "version": "` + to + `"}`})
	for name, text := range installed {
		m.write(files{"node_modules/kiln/" + name: text})
	}
	return m
}

func (m machine) wantEvidence(r *Review, status Status, origin model.Origin) {
	m.Helper()
	d := m.named(r, "kiln")
	isIt := func(entry upgrade.Entry) bool { return entry.Note.Origin == origin }
	if d.Status != status || d.Plan == nil || !slices.ContainsFunc(d.Plan.Changes, isIt) {
		m.Errorf("it is %s, without a note from %s: %s", d.Status, origin, d.Reason)
	}
}

func TestAnInstalledCopysGuideIsRead(t *testing.T) {
	m := bumpedKiln(t, "2.0.0", files{"docs/migration/v2.md": guideToTwo})
	m.wantEvidence(m.read(), Partial, model.FromGuide)
	m.write(files{"node_modules/kiln/CHANGELOG.md": notesOf("2.0.0", "1.0.0")})
	m.wantEvidence(m.read(), Read, model.FromGuide)
}

func TestAGuideToAnotherVersionIsNoEvidence(t *testing.T) {
	m := bumpedKiln(t, "1.1.0", files{"UPGRADING.md": guideToTwo})
	if d := m.named(m.read(), "kiln"); d.Status != None {
		t.Errorf("it is %s", d.Status)
	}
}

func TestAMajorStepFetchesTheGuideThatTheCopyLeftOut(t *testing.T) {
	m := bumpedKiln(t, "2.0.0", files{"CHANGELOG.md": notesOf("2.0.0", "1.0.0")})
	m.serve(nil).Set("acme/kiln", forgetest.Repository{Files: files{
		"CHANGELOG.md": notesOf("2.0.0", "1.0.0"), "UPGRADING.md": guideToTwo,
	}})
	fetched, _ := m.fetch()
	m.wantEvidence(fetched, Read, model.FromGuide)
	m.wantEvidence(m.read(), Read, model.FromGuide)
}

func TestNotesThatOnlyLinkAreNotReadUntilCommitsFillThem(t *testing.T) {
	const changelog = "## 1.0.2\n- Lids\n\n## 1.0.1\nSee https://kiln.example.org/news\n\n## 1.0.0\n- First\n"
	m := bumpedKiln(t, "1.0.2", files{"CHANGELOG.md": changelog})
	m.wantEvidence(m.read(), Partial, model.FromChangelog)
	m.serve(nil).Set("acme/kiln", forgetest.Repository{
		Files:   files{"CHANGELOG.md": changelog},
		Commits: forgetest.History("The first", "v1.0.0", "The vents", "v1.0.1", "The lids", "v1.0.2"),
	})
	fetched, _ := m.fetch()
	m.wantEvidence(fetched, Read, model.FromCommits)
}

func TestARepositoryThatIsGivenHasTheCommitsOfTheMove(t *testing.T) {
	m := bumpedKiln(t, "1.1.0", nil)
	m.serve(nil).Set("acme/oven", forgetest.Repository{
		Commits: forgetest.History("The first", "v1.0.0", "The vents", "v1.1.0"),
	})
	given := map[string]source.Location{m.named(m.read(), "kiln").Package(): "github:acme/oven"}
	fetched, _, err := m.read().Fetch(m.Context(), Options{Given: given})
	m.must(err)
	m.wantEvidence(fetched, Read, model.FromCommits)
}

func TestAShallowCloneThatIsGivenIsOnlyPartlyRead(t *testing.T) {
	m := bumpedKiln(t, "1.0.1", nil)
	kiln := machine{t, m.home, filepath.Join(m.home, "kiln")}
	kiln.write(files{"main.c": ""})
	kiln.git("init", "-q")
	for _, tag := range []string{"v1.0.0", "nightly", "v1.0.1"} {
		kiln.commit(nil)
		kiln.git("tag", tag)
	}
	kiln.git("clone", "-q", "--depth=1", "file://"+filepath.ToSlash(kiln.app), "../cut")
	for folder, want := range map[string]Status{"kiln": Read, "cut": Partial} {
		given := map[string]source.Location{m.named(m.read(), "kiln").Package(): source.Location(filepath.Join(m.home, folder))}
		r, err := m.compare("").Read(m.Context(), Options{Given: given})
		m.must(err)
		m.wantEvidence(r, want, model.FromCommits)
	}
}
