package review

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model/gate"
	"changelens/model/source"
)

func workflow(steps ...string) string {
	return "jobs:\n  test:\n    steps:\n      - uses: " + strings.Join(steps, "\n      - uses: ") + "\n"
}

func pom(own, properties, version string) string {
	if version != "" {
		version = "<version>" + version + "</version>"
	}
	return "<project>" + own + "<properties>" + properties + "</properties><dependencies><dependency>" +
		"<groupId>org.acme</groupId><artifactId>kiln</artifactId>" + version + "</dependency></dependencies></project>"
}

func parentPOM(properties string) string {
	return "<project><artifactId>app</artifactId><properties>" + properties + "</properties></project>"
}

func msbuild(item, version string) string {
	return fmt.Sprintf(`<Project><ItemGroup><%s Include="Kiln" Version=%q /></ItemGroup></Project>`, item, version)
}

// edit is a change of a checkout, with the moves that it gives and words of what blinds its gate.
// A file that is empty afterwards is deleted.
type edit struct {
	before, after  files
	moves, problem string
}

func checkEdits(t *testing.T, edits map[string]edit) {
	for name, c := range edits {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			m.commit(c.before)
			m.write(c.after)
			for name, text := range c.after {
				if text == "" {
					m.must(os.Remove(filepath.Join(m.app, name)))
				}
			}
			r := m.compare("HEAD")
			m.equal(keys(r.Dependencies), c.moves)
			if c.problem != "" {
				m.contains(blindSpots(r, gate.Security), c.problem)
			} else if len(r.Problems) > 0 {
				t.Error(r.Problems)
			}
		})
	}
}

func TestWhatAnEditMovesAndWhatItLeavesUntold(t *testing.T) {
	const (
		first, second = ".github/workflows/first.yml", ".github/workflows/second.yml"
		own           = "<groupId>org.acme</groupId><version>%s</version>"
		child         = "<parent><artifactId>app</artifactId></parent>"
		gemLock       = "GEM\n  remote: https://rubygems.org/\n  specs:\n    kiln (%s)\n\nDEPENDENCIES\n  kiln\n"
		shared        = "<Project><PropertyGroup><Kiln>%s</Kiln></PropertyGroup></Project>"
	)
	f := fmt.Sprintf
	checkEdits(t, map[string]edit{
		"a step catches up with another": {
			files{first: workflow("acme/kiln@v3", "acme/kiln@v4")}, files{first: workflow("acme/kiln@v4", "acme/kiln@v4")},
			"actions:acme/kiln v3 v4", ""},
		"a step moves up, and to another workflow": {
			files{first: workflow("acme/kiln@v3", "acme/lid@v1"), second: workflow("./own")},
			files{first: workflow("./own"), second: workflow("acme/kiln@v4", "acme/lid@v1")},
			"actions:acme/kiln v3 v4", ""},
		"a workflow is renamed": {
			files{first: workflow("acme/kiln@v3")}, files{first: "", second: workflow("acme/kiln@v3")}, "", ""},
		"a workflow's image": {
			files{first: workflow("docker://clay:1")}, files{first: workflow("docker://clay:2")}, "", "docker://clay:2"},
		"a parent's property": {
			files{"pom.xml": parentPOM("<kiln.version>1.0</kiln.version>"), "a/pom.xml": pom(child, "", "${kiln.version}")},
			files{"pom.xml": parentPOM("<kiln.version>2.0</kiln.version>")},
			"maven:org.acme:kiln 1.0 2.0", ""},
		"a property for a parent elsewhere": {
			files{"pom.xml": pom("", "<clay.version>1.0</clay.version>", "")},
			files{"pom.xml": pom("", "<clay.version>2.0</clay.version>", "")}, "", "the value of clay.version has changed"},
		"a version is left to a parent elsewhere": {
			files{"pom.xml": pom("", "", "1.0")}, files{"pom.xml": pom("", "", "")}, "", "org.acme:kiln has changed"},
		"the project is released with its modules": {
			files{"pom.xml": pom(f(own, "1.0"), "", "1.0")}, files{"pom.xml": pom(f(own, "2.0"), "", "2.0")}, "", ""},
		"what looked like one of its modules moves alone": {
			files{"pom.xml": pom(f(own, "1.0"), "", "1.0")}, files{"pom.xml": pom(f(own, "1.0"), "", "2.0")},
			"", "org.acme:kiln has changed"},
		"a version becomes an unknown property": {
			files{"pom.xml": pom("", "", "1.0")}, files{"pom.xml": pom("", "", "${a}")}, "", "org.acme:kiln has changed"},
		"a broken file that has not changed": {
			files{"pom.xml": pom("", "", "1.0"), "a/pom.xml": "<version>${a}"}, files{"pom.xml": pom("", "", "1.1")},
			"maven:org.acme:kiln 1.0 1.1", ""},
		"versions become central": {
			files{"a/A.csproj": msbuild("PackageReference", "1.0"), "b/B.csproj": msbuild("PackageReference", "2.0")},
			files{"a/A.csproj": msbuild("PackageReference", ""), "b/B.csproj": msbuild("PackageReference", ""),
				"Directory.Packages.props": msbuild("PackageVersion", "2.0.0")},
			"nuget:Kiln 1.0.0 2.0.0", ""},
		"a property of all projects": {
			files{"src/a/A.csproj": msbuild("PackageReference", "$(Kiln)"), "Directory.Build.props": f(shared, "1.0.0")},
			files{"Directory.Build.props": f(shared, "1.1.0")}, "nuget:Kiln 1.0.0 1.1.0", ""},
		"a version that floats": {
			files{"A.csproj": msbuild("PackageReference", "1.*")}, files{"A.csproj": msbuild("PackageReference", "2.*")},
			"", "what is asked of Kiln has changed"},
		"a Gemfile with its lock file": {
			files{"Gemfile": `gem "kiln", "~> 1.0"`, "Gemfile.lock": f(gemLock, "1.0.0")},
			files{"Gemfile": `gem "kiln", "~> 2.0", require: false # 3`, "Gemfile.lock": f(gemLock, "2.1.0")},
			"rubygems:kiln 1.0.0 2.1.0", ""},
		"a Gemfile ahead of its lock file": {
			files{"Gemfile": `gem "kiln", "~> 1.0"`, "Gemfile.lock": f(gemLock, "1.0.0")},
			files{"Gemfile": "gem 'kiln',\n  '~> 2.0'"}, "", "Gemfile: what is asked of kiln"},
		"a chart with no lock file": {
			files{"Chart.yaml": "dependencies: [{name: kiln, version: 1.0.0, repository: oci://a}]"},
			files{"Chart.yaml": "dependencies: [{name: kiln, version: 2.0.0, repository: oci://a}]"}, "", "Chart.yaml"},
		"a pubspec with no lock file": {
			files{"pubspec.yaml": "dependencies: {kiln: ^1.0.0}"}, files{"pubspec.yaml": "dependencies: {kiln: ^2.0.0}"},
			"", "pubspec.yaml"},
		"a build script with its lock file": {
			files{"build.gradle": "api 'org.acme:kiln:1.0'", "gradle.lockfile": "org.acme:kiln:1.0=a"},
			files{"build.gradle": "api 'org.acme:kiln:1.1'", "gradle.lockfile": "org.acme:kiln:1.1=a"},
			"maven:org.acme:kiln 1.0 1.1", ""},
		"a build script alone": {
			files{"build.gradle": "api 'org.acme:kiln:1.0'"}, files{"build.gradle": "api 'org.acme:kiln:1.1'"},
			"", "build.gradle: what is asked of org.acme:kiln"},
		"a build script's plugin": {
			files{"build.gradle.kts": `id("lid") version "1.0"`}, files{"build.gradle.kts": `id("lid") version "2.0"`},
			"", "build.gradle.kts"},
		"a workspace replaces a module": {
			files{"go.work": "use ./a", "a/go.mod": goMod("example.org/kiln v1.0.0")["go.mod"]},
			files{"go.work": "use ./a\nreplace example.org/kiln => example.org/kiln v1.2.0"},
			"go:example.org/kiln v1.0.0 v1.2.0", ""},
	})
}

func TestAFeedOfOneProjectHoldsBackTheNamesOfAll(t *testing.T) {
	const feed = `<configuration><packageSources><add key="a" value="https://feed.example" /></packageSources></configuration>`
	m := newMachine(t)
	m.commit(files{"a/A.csproj": msbuild("PackageReference", "1.0"), "b/nuget.config": feed})
	m.write(files{"a/A.csproj": msbuild("PackageReference", "1.1")})
	m.equal(keys(m.read().Disclosure().Held), "nuget:Kiln 1.0.0 1.1.0")
}

func TestAnEditOfAWorkflowDoesNotHideTheLastBump(t *testing.T) {
	const file = ".github/workflows/test.yml"
	m := newMachine(t)
	m.commit(files{file: workflow("acme/kiln@v1")})
	m.commit(npmLock("kiln=1.0.0"))
	m.commit(npmLock("kiln=1.1.0"))
	m.commit(files{file: "name: Test\n" + workflow("acme/kiln@v1")})
	m.equal(keys(m.compare("").Dependencies), "npm:kiln 1.0.0 1.1.0")
}

func TestAVersionIsTakenForTheReleaseThatItStandsFor(t *testing.T) {
	const commit = "0123456789abcdef0123456789abcdef01234567"
	action := func(version string) files { return files{"action.yml": workflow("acme/kiln@" + version)} }
	artifact := func(version string) files { return files{"gradle.lockfile": "acme:kiln:" + version} }
	for _, c := range []struct {
		before, after files
		want          string
	}{
		{action("v1"), action("v2"), "In 2.1.0, In 2.0.0"},
		{action("v2.0.0"), action("v2"), "In 2.1.0"},
		{action("v1"), action("v2.0.0"), "In 2.0.0"},
		{action(commit + " # v1"), action("v2.0.0"), "In 2.0.0, In 1.1.0"},
		{artifact("1.1.Final"), artifact("2.0.0.RELEASE"), "In 2.0.0"},
		{artifact("1.1.0-jre"), artifact("2.0.0-jre"), "In 2.0.0"},
	} {
		m := newMachine(t)
		m.commit(c.before)
		m.write(c.after)
		m.write(files{"../CHANGELOG.md": notesOf("3.0.0", "2.2.0-rc.1", "2.1.0", "2.0.0", "1.1.0", "1.0.0")})
		r := m.compare("")
		given := map[string]source.Location{r.Dependencies[0].Package(): source.Location(m.home + "/CHANGELOG.md")}
		r, err := r.Read(t.Context(), Options{Given: given})
		m.must(err)
		m.equal(fmt.Sprint(r.Dependencies[0].Status, " ", changes(r.Dependencies[0])), "read "+c.want)
	}
}

func (m machine) archive(name, text string) string {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	entries := tar.NewWriter(zipped)
	m.must(entries.WriteHeader(&tar.Header{Name: name, Size: int64(len(text))}))
	_, err := entries.Write([]byte(text))
	m.must(errors.Join(err, entries.Close(), zipped.Close()))
	return packed.String()
}

func TestAChartsAnnotationIsItsNotesForOneVersion(t *testing.T) {
	const chart = `version: 1.2.0
annotations:
  artifacthub.io/changes: |
    - Shelves: there are more
    - kind: removed
      description: The value lid.open
      links: [{name: PR, url: "https://github.com/acme/kiln/pull/12"}]
`
	locked := func(version string) files {
		return files{"Chart.lock": "dependencies: [{name: kiln, repository: oci://a, version: " + version + "}]"}
	}
	for from, status := range map[string]Status{"1.1.0": Read, "1.0.0": Partial} {
		m := newMachine(t)
		m.commit(locked(from))
		m.write(locked("1.2.0"))
		m.write(files{"charts/kiln-1.2.0.tgz": m.archive("kiln/Chart.yaml", chart)})
		d := m.named(m.read(), "kiln")
		m.equal(changes(d), "The value lid.open, Shelves: there are more")
		m.equal(fmt.Sprint(d.Status, " ", d.Verdict, " ", d.ReadFrom), string(status)+" breaking charts/kiln-1.2.0.tgz/Chart.yaml")
	}
}

func TestAChartsAnnotationDoesNotCoverAMajorStep(t *testing.T) {
	const locked = "dependencies: [{name: kiln, repository: oci://a, version: %s}]"
	const chart = "version: 2.0.0\nannotations:\n  artifacthub.io/changes: '[More shelves]'\n"
	m := newMachine(t)
	m.commit(files{"Chart.lock": fmt.Sprintf(locked, "1.2.3")})
	m.write(files{"Chart.lock": fmt.Sprintf(locked, "2.0.0")})
	m.write(files{"charts/kiln-2.0.0.tgz": m.archive("kiln/Chart.yaml", chart)})
	m.equal(m.named(m.read(), "kiln").Grounds(), "Notes for one version only")
}
