package review

import (
	"fmt"
	"maps"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model/gate"
	"changelens/model/internal/forgetest"
	"changelens/model/policy"
	"changelens/model/source"
)

const (
	fixed      = "### Fixed\n\n- Shelves stay level"
	broken     = "### Breaking changes\n\n- `heatUp()` now takes a schedule"
	removed    = "### Removed\n\n- Removed `heatUp()`"
	deprecated = "### Deprecated\n\n- `heatUp()` is deprecated"
	secured    = "### Security\n\n- Names of shelves are escaped"
	usesHeatUp = "import kiln from 'kiln'\nkiln.heatUp(9)\n"
)

// bumped is a checkout in which kiln moves from 1.0.0. With no notes it is not installed.
func bumped(t *testing.T, to, notes string, others ...files) machine {
	m := newMachine(t)
	m.commit(npmLock("kiln=1.0.0"))
	m.write(npmLock("kiln=" + to))
	if notes != "" {
		m.write(npmCopy("kiln", to, "## "+to+"\n\n"+notes+"\n\n"+notesOf("1.0.0")))
	}
	for _, more := range others {
		m.write(more)
	}
	return m
}

func failingWords(r *Review) string {
	var words []string
	for _, match := range gate.Vocabulary().Judge(r).Matches {
		words = append(words, string(match.Word))
	}
	return strings.Join(words, " ")
}

func blindSpots(r *Review, words ...gate.Word) string {
	return strings.Join(r.BlindSpots(words).Texts(), "\n")
}

func TestVerdictsAndTheWordsThatFailOnThem(t *testing.T) {
	for _, c := range []struct {
		to, notes, code string
		verdict         gate.Verdict
		words           string
		isBlind         bool
	}{
		{"1.1.0", fixed, usesHeatUp, "routine", "", false},
		{"1.1.0", secured, "", "routine", "security", false},
		{"1.1.0", deprecated, usesHeatUp, "routine", "deprecated", false},
		{"1.1.0", deprecated, "", "routine", "", false},
		{"1.1.0", broken, "", "breaking", "breaking action-required", false},
		{"1.1.0", broken, usesHeatUp, "affects-you", "affects-you breaking action-required", false},
		{"1.1.0", removed, "", "breaking", "breaking removal", false},
		{"1.1.0", removed, usesHeatUp, "affects-you", "affects-you breaking removed deprecated removal", false},
		{"1.1.0", "", "", "unknown", "unread", false},
		{"2.0.0", "", "", "unknown", "unread", true},
		{"2.0.0", fixed, "", "unknown", "", true},
		{"2.0.0", broken, "", "breaking", "breaking action-required", false},
		{"0.9.0", "", "", "unknown", "unread", true},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			m := bumped(t, c.to, c.notes, files{"app.js": c.code})
			r := m.read()
			m.equal(string(r.Dependencies[0].Verdict), string(c.verdict))
			m.equal(string(r.Verdict()), string(c.verdict))
			m.equal(failingWords(r), c.words)
			if spots := blindSpots(r, gate.AffectsYou); strings.Contains(spots, "kiln") != c.isBlind {
				t.Errorf("the blind spots are %q", spots)
			}
		})
	}
}

func TestAMajorStepWithPartOfItsNotesBlindsTheGateThoughSomethingBreaks(t *testing.T) {
	m := bumped(t, "3.0.0", "", npmCopy("kiln", "3.0.0", "## 2.0.0\n\n"+broken+"\n\n"+notesOf("1.0.0")))
	r := m.read()
	m.equal(string(r.Verdict()), "breaking")
	m.contains(blindSpots(r, gate.AffectsYou), "kiln 1.0.0 → 3.0.0", "notes reach only 2.0.0", "--source")
}

func TestAnIndirectMajorStepBlindsNothing(t *testing.T) {
	m := newMachine(t)
	m.commit(npmLock("~kiln=1.0.0"))
	m.write(npmLock("~kiln=2.0.0"))
	m.equal(blindSpots(m.read(), gate.Breaking), "")
}

func TestTheSummaryCountsEachVerdictAndWhatWasNotSeen(t *testing.T) {
	m := newMachine(t)
	m.commit(npmLock("kiln=1.0.0", "cone=1.0.0", "clay=1.0.0", "lid=1.0.0", "gone=1.0.0"))
	m.equal(m.read().Summary(), "No dependency changed its version.")
	m.write(npmLock("kiln=1.1.0", "cone=1.1.0", "clay=1.1.0", "lid=1.1.0"))
	m.equal(m.read().Summary(), "All 4 updates cannot be judged.")
	for name, notes := range map[string]string{"kiln": broken, "cone": fixed, "clay": fixed} {
		m.write(npmCopy(name, "1.1.0", "## 1.1.0\n\n"+notes+"\n\n"+notesOf("1.0.0")))
	}
	m.write(files{"app.js": usesHeatUp, "Dockerfile": "FROM kiln:2\n"})
	r := m.read()
	m.equal(r.Summary(),
		"Of 4 updates, 1 affects you, 1 cannot be judged and 2 are routine; more may have moved than could be seen.")
	m.equal(r.Shown[0].Grounds(), "1 change, at 1 of your lines")
}

func TestAChangedFileThatIsNotReadBlindsTheGate(t *testing.T) {
	const asking = `{"name": "site", "dependencies": {"glaze": "^%d.0.0"}}`
	for name, texts := range map[string][3]string{
		"Dockerfile":          {"FROM kiln:1\nRUN a\n", "FROM kiln:1\nRUN b\n", "FROM kiln:2\nRUN a\n"},
		".terraform.lock.hcl": {"version = \"1.0\"\n", "version = \"1.0\"\r\n", "version = \"2.0\"\n"},
		"site/package.json":   {fmt.Sprintf(asking, 1), " " + fmt.Sprintf(asking, 1), fmt.Sprintf(asking, 2)},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			all := npmLock("kiln=1.0.0")
			all[name] = texts[0]
			m.commit(all)
			m.write(files{name: texts[1]})
			m.equal(blindSpots(m.compare("HEAD"), gate.Unread), "")
			m.write(files{name: texts[2]})
			m.contains(blindSpots(m.read(), gate.Security), name)
			m.equal(string(m.read().Verdict()), "unknown")
			m.write(files{policy.FileName: fmt.Sprintf("exclude = [%q]", name)})
			m.equal(blindSpots(m.compare("HEAD"), gate.Unread), "")
		})
	}
}

// isBlindOrSees holds if a review fails, or says that it cannot see, or has kiln's whole move.
func (m machine) isBlindOrSees(clone string) bool {
	r, err := Compare(m.Context(), Input{Paths: []string{filepath.Join(m.home, clone)}})
	return err != nil || len(r.Problems) > 0 || strings.Contains(keys(r.Dependencies), "kiln 1.0.0 2.0.0")
}

func TestACloneThatLacksTheBaseDoesNotPass(t *testing.T) {
	m := newMachine(t)
	m.commit(npmLock("kiln=1.0.0", "cone=1.0.0"))
	m.git("config", "uploadpack.allowFilter", "true")
	m.git("checkout", "-q", "-b", "work")
	m.commit(npmLock("kiln=2.0.0", "cone=1.0.0"))
	address := "file://" + filepath.ToSlash(m.app)
	m.git("clone", "-q", "--filter=tree:0", address, "../treeless")
	m.commit(npmLock("kiln=2.0.0", "cone=1.0.1"))
	m.git("checkout", "-q", "main")
	m.commit(nil)
	m.git("clone", "-q", "--depth=2", "--branch=work", address, "../cut")
	m.git("-C", "../cut", "fetch", "-q", "--depth=1", "origin", "main:refs/remotes/origin/main")
	m.git("clone", "-q", "--depth=2", "--branch=work", address, "../misled")
	m.git("-C", "../misled", "fetch", "-q", "--depth=1", "origin", "main:refs/remotes/origin/main")
	m.git("-C", "../misled", "remote", "set-head", "origin", "work")
	for _, clone := range []string{"treeless", "cut", "misled"} {
		if !m.isBlindOrSees(clone) {
			t.Errorf("the %s clone passes without seeing the move", clone)
		}
	}
}

func TestAnotherUsersCheckoutGetsGitsRemedy(t *testing.T) {
	m := bumped(t, "1.1.0", "")
	m.Setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
	_, err := Compare(t.Context(), Input{Paths: []string{m.app}})
	m.contains(fmt.Sprint(err), "safe.directory")
}

func TestAFailedFetchBlindsTheGate(t *testing.T) {
	for refused, want := range map[string]string{"/repos/": "Fetching failed for kiln", "/packages/": "deps.dev", "-": ""} {
		t.Run(refused, func(t *testing.T) {
			m := bumped(t, "1.1.0", "")
			server := m.serveRefusing(nil, func(r *http.Request) bool { return strings.Contains(r.URL.Path, refused) })
			server.Set("acme/kiln", released)
			r, _ := m.fetch()
			if got := blindSpots(r, gate.Breaking); !strings.Contains(got, want) || (got == "") != (want == "") {
				t.Errorf("the blind spots are %q", got)
			}
		})
	}
}

func TestARepositoryThatIsGoneBlindsIfItIsDirectOrGiven(t *testing.T) {
	m := bumped(t, "1.1.0", "")
	m.serve(nil)
	r, _ := m.fetch()
	m.contains(blindSpots(r, gate.Breaking), "Fetching failed for kiln", "may be private")
	m.commit(npmLock("~kiln=1.0.0"))
	m.write(npmLock("~kiln=1.1.0"))
	r, _ = m.fetch()
	m.equal(blindSpots(r, gate.Breaking), "")
	r, _, err := r.Fetch(t.Context(), Options{Given: map[string]source.Location{"npm:kiln": "github:acme/mistyped"}})
	m.must(err)
	m.contains(blindSpots(r, gate.Breaking), "Fetching failed for kiln", "The source that you gave")
}

func TestAFetchLooksAgainAtWhatItHas(t *testing.T) {
	m := bumped(t, "1.1.0", "")
	flaws := map[string]string{}
	server := m.serve(flaws)
	publish := func(body string) {
		releases := []forgetest.Release{{Tag: "v1.1.0", Body: body}, {Tag: "v1.0.0", Body: "- One"}}
		server.Set("acme/kiln", forgetest.Repository{Releases: releases})
	}
	publish(fixed)
	r, _ := m.fetch()
	m.equal(failingWords(r), "")
	publish(fixed + "\n\n" + broken)
	maps.Copy(flaws, map[string]string{"kiln 1.1.0": "GHSA-1"})
	r, _ = m.fetch()
	m.equal(failingWords(r), "breaking action-required security")
}

func TestTwoLockFilesCannotTellWhatIsUsed(t *testing.T) {
	m := bumped(t, "1.1.0", broken, files{"../old.json": npmLock("kiln=1.0.0")["package-lock.json"]})
	paths := []string{filepath.Join(m.home, "old.json"), filepath.Join(m.app, "package-lock.json")}
	r, err := Compare(t.Context(), Input{Paths: paths})
	m.must(err)
	r, err = r.Read(t.Context(), Options{})
	m.must(err)
	m.contains(blindSpots(r, gate.Removed), "--fail-on removed needs your code")
	m.equal(blindSpots(r, gate.Breaking), "")
	m.contains(r.Shown[0].Grounds(), "not searched")
}

func TestAnAcceptedMoveFailsNoGateAndNoOtherIsAccepted(t *testing.T) {
	m := bumped(t, "2.0.0", "")
	r := m.read()
	_, err := policy.Accept(r.Root(), r.Dependencies[0].Entry("Tried on staging"))
	m.must(err)
	r = m.read()
	m.equal(r.Dependencies[0].Accepted, "Tried on staging")
	m.equal(failingWords(r)+blindSpots(r, gate.Vocabulary()...), "")
	m.equal(r.Summary(), "The one update is accepted.")
	m.write(npmLock("kiln=2.0.1"))
	r = m.read()
	m.equal(failingWords(r), "unread")
	m.contains(strings.Join(r.Cautions().Texts(), ""), "accepts npm:kiln 2.0.0, but there is no such move")
}

func TestAStepOfUnknownSizeBlindsTheGate(t *testing.T) {
	const one, other = "1111aaa", "2222bbb"
	const workflow, action = ".github/workflows/test.yml", "jobs:\n  test:\n    steps:\n      - uses: acme/kiln@"
	const fromGit = "kiln @ git+https://example.org/kiln@"
	for _, test := range []struct{ file, lead, from, to, want string }{
		{workflow, action, one, other, "unknown blind"},
		{workflow, action, "v1", "main", "unknown blind"},
		{workflow, action, one + " # v1.1.0", other + " # v1.1.0", "unknown blind"},
		{workflow, action, one + " # v1", other + " # v1", "patch"},
		{workflow, action, one, one + " # v1.1.0", "patch"},
		{"requirements.txt", fromGit, one, other, "unknown blind"},
		{"requirements.txt", fromGit, "v1.0.0", "v2.0.0", "major blind"},
		{"requirements.txt", fromGit, "v1.0.0", "v1.1.0", "minor"},
		{"requirements.txt", "kiln==", "2023.7.22", "2024.2.2", "minor"},
	} {
		m := newMachine(t)
		m.commit(files{test.file: test.lead + test.from + "\n"})
		m.write(files{test.file: test.lead + test.to + "\n"})
		r := m.read()
		got := string(r.Dependencies[0].Step)
		if blindSpots(r, gate.Breaking) != "" {
			got += " blind"
		}
		if got != test.want {
			t.Errorf("%s to %s is %s, not %s", test.from, test.to, got, test.want)
		}
	}
}

func TestAGateJudgesABranchByItsOwnChanges(t *testing.T) {
	m := newMachine(t)
	m.commit(npmLock("kiln=1.0.0"))
	m.commit(npmLock("kiln=2.0.0"))
	m.git("checkout", "-qb", "words")
	m.commit(files{"README": "Later"})
	m.equal(keys(m.compare("").Dependencies), "npm:kiln 1.0.0 2.0.0")
	r, err := Compare(t.Context(), Input{Paths: []string{m.app}, OnlyOwn: true})
	m.must(err)
	m.equal(r.Summary(), "No dependency changed its version.")
}

func TestADeletedLockFileBlindsTheGateWhileItsManifestStays(t *testing.T) {
	m := newMachine(t)
	m.write(files{"package.json": `{"dependencies": {"kiln": "*"}}`, "go.mod": "module a\n"})
	m.commit(npmLock("kiln=1.0.0"))
	m.git("rm", "-q", "package-lock.json")
	m.contains(blindSpots(m.read(), gate.Breaking), "package.json", "kiln")
	m.git("rm", "-q", "package.json")
	m.equal(blindSpots(m.read(), gate.Breaking), "")
}
