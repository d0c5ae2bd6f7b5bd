package review

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"changelens/model/gate"
	"changelens/model/internal/forgetest"
	"changelens/model/internal/hosting"
	"changelens/model/source"
)

// serve stands in for GitHub and deps.dev. Every package is acme's, and flaws has the advisories of each "name version".
func (m machine) serve(flaws map[string]string) *forgetest.Server {
	return m.serveRefusing(flaws, func(*http.Request) bool { return false })
}

func (m machine) serveRefusing(flaws map[string]string, refuses func(*http.Request) bool) *forgetest.Server {
	server := forgetest.Start(m.T, hosting.GitHub)
	m.Setenv("CHANGELENS_DEPS_URL", server.URL+"/deps")
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if refuses(r) {
			w.WriteHeader(http.StatusForbidden)
			return true
		}
		if id, found := strings.CutPrefix(r.URL.Path, "/deps/v3/advisories/"); found {
			_, _ = fmt.Fprintf(w, `{"title": "Flaw", "aliases": ["CVE-%s"], "cvss3Score": 5}`, id[len(id)-1:])
			return true
		}
		_, rest, found := strings.Cut(r.URL.Path, "/packages/")
		name, version, _ := strings.Cut(rest, "/versions/")
		switch ids := flaws[name+" "+version]; {
		case !found:
		case ids == "unknown":
			http.NotFound(w, r)
		case ids == "deprecated":
			_, _ = fmt.Fprint(w, `{"versionKey": {"name": "kiln"}, "isDeprecated": true, "deprecatedReason": "It\ncracks"}`)
		default:
			var keys []string
			for id := range strings.FieldsSeq(ids) {
				keys = append(keys, `{"id": "`+id+`"}`)
			}
			_, _ = fmt.Fprintf(w, `{"versionKey": {"name": %q}, "advisoryKeys": [%s], "relatedProjects": [
				{"projectKey": {"id": "github.com/acme/%s"}, "relationType": "SOURCE_REPO"}]}`, name, strings.Join(keys, ","), name)
		}
		return found
	})
	return server
}

func (m machine) fetch() (*Review, []source.Problem) {
	m.Helper()
	r, problems, err := m.read().Fetch(m.Context(), Options{})
	m.must(err)
	return r, problems
}

var released = forgetest.Repository{Releases: []forgetest.Release{
	{Tag: "v2.0.0", Body: "- Two", Day: "2024-03-01"}, {Tag: "v1.1.0", Body: "- One more", Day: "2024-02-01"}, {Tag: "v1.0.0", Body: "- One", Day: "2024-01-01"},
}}

func TestOnlyTheNameThatIsListedIsSent(t *testing.T) {
	m := newMachine(t)
	server := m.serve(nil)
	m.commit(goMod("inside.example/kiln v1.4.0", "example.org/lid v1.0.0"))
	m.write(goMod("example.org/kiln/v2 v2.0.0", "example.org/lid/v2 v2.0.0"))
	m.fetch()
	asked := fmt.Sprint(server.Requests())
	m.contains(asked, "kiln", "lid/versions/v1.0.0")
	if strings.Contains(asked, "inside.example") {
		t.Errorf("it asked for %s", asked)
	}
}

func TestFetchingBringsNotesAndAdvisoriesThatStay(t *testing.T) {
	m := newMachine(t)
	server := m.serve(map[string]string{"kiln 1.0.0": "GHSA-1 GO-1 GHSA-2", "kiln 2.0.0": "GO-2 GHSA-3", "late 1.0.0": "GHSA-4", "late 2.0.0": "unknown"})
	server.Set("acme/kiln", released)
	server.Set("acme/late", forgetest.Repository{Files: map[string]string{"CHANGELOG.md": notesOf("1.1.0", "1.0.0")}})
	m.commit(npmLock("kiln=1.0.0", "late=1.0.0", "gone=1.0.0"))
	m.write(npmLock("kiln=2.0.0", "late=2.0.0", "gone=2.0.0"))
	m.contains(m.read().Disclosure().Sentence, "3 names to deps.dev", "GitHub")
	if asked := server.Requests(); len(asked) > 0 {
		t.Errorf("reading asked for %v", asked)
	}
	fetched, _ := m.fetch()
	m.contains(m.named(fetched, "gone").Reason, "Fetching failed")
	verdicts := func(d *Dependency) (all string) {
		for _, advisory := range d.Advisories {
			all += fmt.Sprint(advisory.ID, " ", advisory.Fixed, " ", advisory.Verdict, "; ")
		}
		return all
	}
	for _, r := range []*Review{fetched, m.read()} {
		kiln, late := m.named(r, "kiln"), m.named(r, "late")
		m.equal(changes(kiln)+kiln.Reason, "Two, One more")
		m.contains(strings.Join(kiln.Cautions.Texts(), ""), "no note says what breaks")
		m.equal(verdicts(kiln), "GHSA-3 false comes with this bump; GO-2 false still open; GHSA-1 true fixed by this bump; ")
		m.equal(verdicts(late), "GHSA-4 false may still be open; ")
		m.contains(late.Reason, "reach only 1.1.0", "had no more")
	}
}

func TestPrivateNamesAreNeverSent(t *testing.T) {
	locks := func(v string) files {
		return files{
			"go.mod":            goMod("github.com/corp/secret v"+v, "github.com/near/secret v"+v)["go.mod"] + "replace github.com/near/secret => ../near\n",
			"requirements.txt":  "-i https://python.example/simple\nsecret==" + v,
			"Cargo.lock":        "[[package]]\nname = \"secret\"\nversion = \"" + v + "\"\nsource = \"git+https://github.com/acme/secret#" + v + "\"\n",
			"package-lock.json": npmLock("@corp/secret="+v, "kiln="+v)["package-lock.json"],
			"a/yarn.lock":       "secret-a@1:\n  version \"" + v + "\"\n  resolved \"https://npm.example/a/-/a.tgz\"\n",
			"b/yarn.lock":       "secret-b@1:\n  version \"" + v + "\"\n",
		}
	}
	m := newMachine(t)
	server := m.serve(nil)
	m.Setenv("GOENV", m.home+"/goenv")
	m.commit(locks("1.0.0"))
	m.write(locks("1.1.0"))
	m.write(files{
		"../goenv": "GOPRIVATE=github.com/corp\n", "../.npmrc": "@corp:registry = https://npm.example/\n", "b/.yarnrc.yml": "npmRegistryServer: https://npm.example\n",
		"node_modules/@corp/secret/package.json": `{"version": "1.1.0", "repository": "acme/secret"}`,
	})
	told := m.read().Disclosure()
	m.equal(keys(told.Sent), "npm:kiln 1.0.0 1.1.0")
	m.contains(told.Sentence, "holds back 7 private names")
	r, _ := m.fetch()
	if asked := fmt.Sprint(server.Requests()); strings.Contains(asked, "secret") || !strings.Contains(asked, "kiln") {
		t.Errorf("it asked for %s", asked)
	}
	m.contains(m.named(r, "github.com/corp/secret").Reason, "GOPRIVATE", "by hand")

	server.Set("acme/secret", released)
	r, _, err := r.Fetch(t.Context(), Options{Given: map[string]source.Location{"cargo:secret": "github:acme/secret"}})
	m.must(err)
	m.equal(r.Gaps(), "7 of 8 dependencies have no notes on this machine.")
}

func TestARateLimitKeepsWhatMattersMostAndTheNextRunGoesOn(t *testing.T) {
	m := newMachine(t)
	server := m.serve(nil)
	for _, name := range []string{"a", "b", "c", "trial"} {
		server.Set("acme/"+name, released)
	}
	askedOfAPI := func() (count int) {
		for _, request := range server.Requests() {
			if strings.Contains(request.URI, "/repos") {
				count++
			}
		}
		return count
	}
	m.commit(npmLock("trial=1.0.0"))
	m.write(npmLock("trial=2.0.0"))
	m.fetch()
	allowance := askedOfAPI()
	m.commit(npmLock("~a=1.0.0", "b=1.0.0", "c=1.0.0"))
	m.write(npmLock("~a=2.0.0", "b=1.1.0", "c=2.0.0"))
	for i, want := range []string{"c", "bc", "abc"} {
		server.LimitAfter(allowance)
		r, problems := m.fetch()
		got := ""
		for _, name := range []string{"a", "b", "c"} {
			if m.named(r, name).Status == Read {
				got += name
			}
		}
		m.equal(got, want)
		if i < 2 && (len(problems) != 1 || !errors.As(problems[0], new(*source.RateLimitError))) {
			t.Errorf("run %d has the problems %v", i, problems)
		}
	}
}

func TestACancelledFetchKeepsWhatHasCome(t *testing.T) {
	m := newMachine(t)
	server := m.serve(nil)
	server.Set("acme/a", released)
	server.Set("acme/b", released)
	m.commit(npmLock("a=1.0.0", "b=1.0.0"))
	m.write(npmLock("a=2.0.0", "b=2.0.0"))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, _, err := m.read().Fetch(ctx, Options{Progress: func(step source.Step) {
		if step.Stage == Downloading && step.Done == 1 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	m.equal(m.read().Gaps(), "1 of 2 dependencies has no notes on this machine.")
}

func TestOneCauseIsToldOnceForAllRepositories(t *testing.T) {
	m := newMachine(t)
	m.serveRefusing(nil, func(r *http.Request) bool { return !strings.HasPrefix(r.URL.Path, "/deps/") })
	m.commit(npmLock("kiln=1.0.0", "cone=1.0.0"))
	m.write(npmLock("kiln=1.1.0", "cone=1.1.0"))
	r, _ := m.fetch()
	m.contains(blindSpots(r, gate.Breaking), "Fetching failed for cone, kiln: first at github:acme/cone")
}
