package review

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"changelens/model/gate"
)

func asking(wanted string) string { return fmt.Sprintf(`{"dependencies": {"kiln": %q}}`, wanted) }

// yarnLock has kiln for cone, and for whoever else asks for the same ranges.
func yarnLock(versions ...string) string {
	text := "# yarn lockfile v1\n"
	for i, version := range versions {
		text += fmt.Sprintf("kiln@^%[1]s:\n  version %[1]q\ncone%[2]d@1:\n  version \"1.0.0\"\n  dependencies:\n    kiln ^%[1]s\n",
			version, i)
	}
	return text
}

func TestANewRangeNeedsAMoveThatAccountsForIt(t *testing.T) {
	const (
		manifest, locked, settings = "package.json", "package-lock.json", "pnpm-workspace.yaml"
		untold                     = "what is asked of kiln has changed"
		both                       = `{"lockfileVersion": 3, "packages": {"": {"dependencies": {"kiln": "^1"}},
			"node_modules/kiln": {"version": "1.0.0"}, "node_modules/cone/node_modules/kiln": {"version": "2.0.0"}}}`
	)
	one, two := lockOf("kiln=1.0.0"), lockOf("kiln=2.0.0")
	checkEdits(t, map[string]edit{
		"the first lock file comes with a bump": {
			files{manifest: asking("^1")}, files{manifest: asking("^2"), locked: two}, "npm:kiln  2.0.0", untold},
		"the first lock file comes alone": {files{manifest: asking("^1")}, files{locked: one}, "npm:kiln  1.0.0", ""},
		"another package has the new version": {
			files{manifest: asking("^1"), locked: both}, files{manifest: asking("^2")}, "", untold},
		"a project above has the new version": {
			files{"tool/" + manifest: asking("^1"), "tool/yarn.lock": yarnLock("1.0.0"), "yarn.lock": yarnLock("2.0.0")},
			files{"tool/" + manifest: asking("^2")}, "", untold},
		"the range catches up with its lock file": {
			files{manifest: asking("^1"), locked: two}, files{manifest: asking("^2")}, "", ""},
		"the range is widened": {files{manifest: asking("^1"), locked: both}, files{manifest: asking("^1 || ^2")}, "", ""},
		"a step down below 1.0": {
			files{manifest: asking("^0.4.0"), locked: lockOf("kiln=0.4.0")}, files{manifest: asking("^0.3.0")}, "", untold},
		"a pre-release is asked for, and not locked": {
			files{manifest: asking("^1"), locked: one}, files{manifest: asking("^2.0.0-rc.1"), locked: one + "\n"}, "", untold},
		"a pre-release is locked": {
			files{manifest: asking("^1"), locked: one}, files{manifest: asking("^2.0.0-rc.1"), locked: lockOf("kiln=2.0.0-rc.2")},
			"npm:kiln 1.0.0 2.0.0-rc.2", ""},
		"a catalog alone": {
			files{settings: "catalog: {kiln: ^1}", locked: one}, files{settings: "catalog: {kiln: ^2}"}, "", untold},
		"a catalog with its lock file": {
			files{settings: "catalogs: {a: {kiln: ^1}}", locked: one}, files{settings: "catalogs: {a: {kiln: ^2}}", locked: two},
			"npm:kiln 1.0.0 2.0.0", ""},
		"a catalog's entry that nobody uses": {
			files{settings: "catalog: {lid: ^1}", locked: one}, files{settings: "catalog: {lid: ^2}"}, "", ""},
		"a catalog among the workspaces": {
			files{manifest: `{"workspaces": {"catalog": {"kiln": "^1"}}}`, locked: one},
			files{manifest: `{"workspaces": {"catalog": {"kiln": "^2"}}}`}, "", untold},
		"an override alone": {
			files{manifest: "{}", locked: one}, files{manifest: `{"pnpm": {"overrides": {"kiln": "2"}}}`}, "", "overridden packages"},
		"a script's library goes into a catalog with a bump": {
			files{"build.gradle": "api 'acme:kiln:1.0'"},
			files{"build.gradle": "api libs.kiln", "libs.versions.toml": "[libraries]\nkiln = 'acme:kiln:2.0'"},
			"maven:acme:kiln  2.0", "it asked for other versions of acme:kiln"},
		"a script's library goes into a catalog": {
			files{"build.gradle": "api 'acme:kiln:1.0'"},
			files{"build.gradle": "api libs.kiln", "libs.versions.toml": "[libraries]\nkiln = 'acme:kiln:1.0'"},
			"maven:acme:kiln  1.0", ""},
		"a lock file that is not read gives way": {
			files{"Pipfile.lock": "{}"}, files{"Pipfile.lock": "", "requirements.txt": "kiln==2"}, "pypi:kiln  2", "Pipfile.lock"},
		"a member steps to a version that was there": {
			files{"a/" + manifest: asking("^1.0.0"), "yarn.lock": yarnLock("1.0.0", "2.0.0")},
			files{"a/" + manifest: asking("^2.0.0"), "yarn.lock": yarnLock("1.0.0", "2.0.0") + "\n"}, "npm:kiln 1.0.0 2.0.0", ""},
	})
}

func TestWhatAMemberAsksForIsDirect(t *testing.T) {
	for _, c := range []struct{ name, text, manifest, asks string }{
		{"yarn.lock", yarnLock("#.0.0"), "package.json", asking("^#.0.0")},
		{"pubspec.lock", "packages: {kiln: {dependency: transitive, source: hosted, version: #.0.0}}",
			"pubspec.yaml", "dependencies: {kiln: any}"},
		{"Gemfile.lock", "GEM\n  specs:\n    kiln (#.0)\n\nDEPENDENCIES\n", "a.gemspec", `s.add_dependency "kiln"`},
		{"composer.lock", `{"packages": [{"name": "acme/kiln", "version": "#.0.0"},
			{"name": "cone", "version": "1.0.0", "require": {"acme/kiln": "*"}}]}`, "composer.json", `{"require": {"acme/kiln": "*"}}`},
		{"poetry.lock", "[[package]]\nname = 'kiln'\nversion = '#.0'\n[[package]]\nname = 'cone'\nversion = '1.0'\n" +
			"dependencies = {kiln = '*'}\n[metadata]", "pyproject.toml", "[project]\ndependencies = ['kiln']"},
	} {
		at := func(major string) files {
			return files{
				c.name:                  strings.ReplaceAll(c.text, "#.0", major+".0"),
				"parts/a/" + c.manifest: strings.ReplaceAll(c.asks, "#.0", major+".0"),
			}
		}
		m := newMachine(t)
		m.commit(at("1"))
		m.write(at("2"))
		isDirect := func() bool {
			return slices.ContainsFunc(m.compare("HEAD").Dependencies, func(d *Dependency) bool {
				return d.hasMoved() && d.Direct
			})
		}
		if !isDirect() {
			t.Errorf("%s hides its member", c.name)
		}
		// With a lock file of its own, it is no member.
		m.write(files{"parts/a/" + c.name: strings.ReplaceAll(strings.ReplaceAll(c.text, "kiln", "lid"), "#.0", "1.0")})
		if isDirect() {
			t.Errorf("%s takes another project for a member", c.name)
		}
	}
}

func TestASubfolderIsToldOfTheMovesAboveIt(t *testing.T) {
	m := newMachine(t)
	at := func(version string) files {
		return files{"package-lock.json": lockOf("kiln=" + version), "Directory.Packages.props": msbuild("PackageVersion", version)}
	}
	m.write(files{
		"member/package.json": asking("*"), "central/A.csproj": msbuild("PackageReference", ""),
		"apart/package.json": asking("*"), "apart/package-lock.json": lockOf("kiln=1.0.0"),
	})
	m.commit(at("1.0.0"))
	m.write(at("2.0.0"))
	for folder, want := range map[string]string{
		"member": "../package-lock.json", "central": "../Directory.Packages.props", "apart": "",
	} {
		r, err := Compare(t.Context(), Input{Paths: []string{filepath.Join(m.app, folder)}, Base: "HEAD"})
		m.must(err)
		if got := blindSpots(r, gate.Breaking); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("the blind spots of %s are %q", folder, got)
		}
	}
}

// Each text has a # where a number goes from 1 to 2.
func TestWhichOtherEditsBlindTheGate(t *testing.T) {
	for isBlind, all := range map[bool]files{
		true: {
			"a/build.gradle": "ext {\n  kiln = '#.0'\n}", "b/build.gradle": "ext.all = [\n  kiln: '#.0',\n]",
			"c/build.gradle.kts": `version { strictly("#.0") }`, "gradle/libraries.gradle": "kiln = 'acme:kiln:#.0'",
			"a/gradle.properties": "kiln=#.0.0", "b/gradle.properties": "KILN_VERSION=#",
			"buildSrc/src/main/kotlin/Versions.kt": `const val kiln = "#.0"`, "project/plugins.sbt": `add("acme" % "kiln" % "#")`,
			"newtool.lock": "#", "helmfile.yaml": "releases: [{version: #.0.0}]",
			"external/site/package.json": asking("^#"),
		},
		false: {
			"d/build.gradle":      "version = '#.0'\nversionName = '#.0'\nsourceCompatibility = '1.#'\nminSdkVersion = 2#",
			"d/gradle.properties": "version=#.0.0\nVERSION_NAME=#.0.0\nworkers=#", "build.sbt": `ThisBuild / version := "#.0"`,
			"symfony.lock": "#", "vendor/kiln/package.json": asking("^#"),
		},
	} {
		m := newMachine(t)
		m.write(goMod())
		m.commit(all.numbered("1"))
		m.write(all.numbered("2"))
		spots := blindSpots(m.compare("HEAD"), gate.Breaking)
		for name := range all {
			if strings.Contains(spots, name+":") != isBlind {
				t.Errorf("%s: the blind spots are %q", name, spots)
			}
		}
	}
}
