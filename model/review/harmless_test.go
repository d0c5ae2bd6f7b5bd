package review

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model/gate"
)

// numbered gives the files with a number in the place of each #.
func (all files) numbered(number string) files {
	filled := files{}
	for name, text := range all {
		filled[name] = strings.ReplaceAll(text, "#", number)
	}
	return filled
}

// stepOf is the edit that takes each # from 1 to 2.
func stepOf(all files, moves, problem string) edit {
	return edit{all.numbered("1"), all.numbered("2"), moves, problem}
}

func TestARoutineBumpBlindsNothing(t *testing.T) {
	const (
		npmStep, mavenStep = "npm:kiln 1.1.0 1.2.0", "maven:acme:kiln 1.1.0 1.2.0"
		gradleLock         = "acme:kiln:1.#.0=main\n"
		pnpmLock           = "lockfileVersion: '9.0'\nimporters: {a: {dependencies: {kiln: {version: 1.#.0}}}}\n" +
			"packages: {kiln@1.#.0: {}}"
	)
	checkEdits(t, map[string]edit{
		"an example with no lock file comes along": stepOf(files{
			"pnpm-lock.yaml": pnpmLock, "a/package.json": asking("^1.#.0"), "demo/package.json": asking("^1.#.0"),
		}, npmStep, ""),
		"the example takes another step": stepOf(files{
			"pnpm-lock.yaml": pnpmLock, "demo/package.json": asking("^#.0.0"),
		}, npmStep, "demo/package.json"),
		"a workspace offers a crate that nobody uses": stepOf(files{
			"Cargo.lock": "[[package]]\nname = 'app'", "Cargo.toml": "[workspace.dependencies]\nlid = '#'",
		}, "", ""),
		"a variable moves with its lock file": stepOf(files{
			"a/gradle.lockfile": gradleLock, "gradle.properties": "kilnVersion=1.#.0", "build.gradle": "ext { kiln = '1.#.0' }",
		}, mavenStep, ""),
		"a variable takes another step": stepOf(files{
			"gradle.lockfile": gradleLock, "gradle.properties": "kilnVersion=1.#.0\nlidVersion=#.0.0",
		}, mavenStep, "gradle.properties"),
		"a build numbers other things": stepOf(files{
			"gradle.lockfile": "empty=", "gradle.properties": "projectVersion=#.0.0\njavaVersion=2#",
			"build.gradle": "languageVersion = JavaLanguageVersion.of(2#)\nminimum = '0.#'.toBigDecimal()\nurl 'jdbc:db:#'",
		}, "", ""),
		"a plugin numbers itself, and its language": stepOf(files{
			"gradle.lockfile": "empty=", "gradle.properties": "pluginGroup = acme\npluginVersion = #.0.0",
			"build.gradle":     "kotlinOptions {\n  apiVersion = '1.#'\n}",
			"build.gradle.kts": "compilerOptions.apiVersion = KotlinVersion.KOTLIN_2_#",
		}, "", ""),
		"another's plugin": stepOf(files{
			"gradle.lockfile": "empty=", "gradle.properties": "pluginVersion = #.0.0",
		}, "", "gradle.properties"),
		"another's API": stepOf(files{
			"gradle.lockfile": "empty=", "build.gradle": "ext {\n  apiVersion = '1.#'\n}",
		}, "", "build.gradle"),
		"a script goes from Groovy to Kotlin": {
			files{"gradle.lockfile": "empty=", "build.gradle": "id 'kiln' version '1.0'\ndef lid = '2.0'"},
			files{"build.gradle": "", "build.gradle.kts": "id(\"kiln\") version \"1.0\" // hot\nval lid = \"2.0\""}, "", ""},
		"one configuration goes, and another comes": {
			files{"gradle.lockfile": "acme:kiln:1.0=main,tool\nacme:kiln:2.0=test"},
			files{"gradle.lockfile": "acme:kiln:1.0=main\nacme:kiln:2.0=test,bench"}, "", ""},
	})
}

func TestFilesWithLessUsualNamesAreSeen(t *testing.T) {
	checkEdits(t, map[string]edit{
		"a short folder": stepOf(files{"reqs/prod.txt": "kiln==#"}, "pypi:kiln 1 2", ""),
		"a short name":   stepOf(files{"dev-reqs.txt": "kiln==#"}, "pypi:kiln 1 2", ""),
		"overrides":      stepOf(files{"pubspec_overrides.yaml": "dependency_overrides: {kiln: #.0.0}"}, "", "overridden"),
		"overrides by the checkout's own": stepOf(files{
			"requirements.txt": "lid==1", "pubspec_overrides.yaml": "dependency_overrides: {part#: {path: ../part}}",
		}, "", ""),
	})
}

func TestAMajorStepOfTheCheckoutsOwnPackageBlindsNothing(t *testing.T) {
	for _, format := range []struct{ name, text string }{
		{"pubspec.lock", "packages: {kiln: {dependency: direct main, source: path, description: {path: %s}, version: #.0.0}}"},
		{"Gemfile.lock", "PATH\n  remote: %s\n  specs:\n    kiln (#.0)\n\nDEPENDENCIES\n  kiln!\n"},
		{"poetry.lock", "[[package]]\nname = 'kiln'\nversion = '#.0'\nsource = {type = 'directory', url = '%s'}\n[metadata]"},
		{"composer.lock", `{"packages": [{"name": "a/kiln", "version": "#.0.0", "dist": {"type": "path", "url": "%s"}}]}`},
		{"Chart.lock", "dependencies: [{name: kiln, version: #.0.0, repository: 'file://%s'}]"},
	} {
		m := newMachine(t)
		m.write(files{"parts/kiln/a": "", "vendor/kiln/a": "", "../kiln/a": "", "kiln.tgz": ""})
		for place, isBlind := range map[string]bool{
			"../parts/kiln": false, "../vendor/kiln": true, "../../kiln": true, "../kiln.tgz": true,
		} {
			all := files{"site/" + format.name: fmt.Sprintf(format.text, place)}
			m.commit(all.numbered("1"))
			m.write(all.numbered("2"))
			if spots := blindSpots(m.read(), gate.Breaking); (spots != "") != isBlind {
				t.Errorf("%s with %s: the blind spots are %q", format.name, place, spots)
			}
		}
	}
}

func TestASubmoduleIsSeenToMoveBeforeItIsStaged(t *testing.T) {
	m := newMachine(t)
	part := machine{t, m.home, filepath.Join(m.app, "part")}
	m.git("init", "-q", "part")
	part.commit(files{"a": "1"})
	m.commit(goMod())
	m.equal(problems(m.compare("HEAD")), "[]")
	part.commit(files{"a": "2"})
	m.contains(problems(m.compare("HEAD")), "part: this submodule is now at")
}

func TestABranchIsComparedWithDevelopWhereThereIsNoMain(t *testing.T) {
	m := newMachine(t)
	m.commit(npmLock("kiln=1.0.0"))
	m.git("branch", "-m", "develop")
	m.git("checkout", "-qb", "bump")
	m.commit(npmLock("kiln=2.0.0"))
	m.commit(npmLock("kiln=2.0.1"))
	m.equal(keys(m.compare("").Dependencies), "npm:kiln 1.0.0 2.0.1")
}

func TestAnExcludedLockFileThatHasChangedIsNamed(t *testing.T) {
	m := newMachine(t)
	m.write(files{".changelens.toml": `exclude = ["*.json"]`, "a/package-lock.json": lockOf(), "requirements.txt": "lid==1"})
	m.commit(npmLock("kiln=1.0.0"))
	m.write(npmLock("kiln=2.0.0"))
	m.contains(m.compare("HEAD").Compared, "Changed, but excluded in .changelens.toml: package-lock.json.")
}

func TestAFolderWithNoLockFileStandsForItsCheckout(t *testing.T) {
	m := newMachine(t)
	m.commit(files{"requirements.txt": "kiln==1", "src/a.py": "", "docs/requirements.txt": "lid==1"})
	for folder, want := range map[string]string{".": ".", "src": m.app, "docs": ".", "..": "."} {
		m.Chdir(filepath.Join(m.app, folder))
		m.equal(Here(m.Context()), want)
	}
}

func TestAGateSaysHowToLeaveOutTestData(t *testing.T) {
	m := newMachine(t)
	m.commit(goMod())
	m.write(files{"lint/testdata/a/go.mod": "broken on purpose"})
	m.contains(blindSpots(m.read(), gate.Breaking), `put exclude = ["**/testdata/**"] in`)
	m.write(files{".changelens.toml": `exclude = ["**/testdata/**"]`})
	m.equal(blindSpots(m.read(), gate.Breaking), "")
}
