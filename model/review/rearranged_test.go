package review

import (
	"fmt"
	"testing"
)

func lockOf(pins ...string) string { return npmLock(pins...)["package-lock.json"] }

func TestAMoveIsSeenThoughItsFilesAreRearranged(t *testing.T) {
	const (
		top, a, b  = "package-lock.json", "old/a/package-lock.json", "old/b/package-lock.json"
		newA, newB = "new/a/package-lock.json", "new/b/package-lock.json"
		x, y       = "x/package-lock.json", "y/package-lock.json"
		major      = "npm:kiln 1.0.0 2.0.0"
	)
	one, two := lockOf("kiln=1.0.0"), lockOf("kiln=2.0.0")
	checkEdits(t, map[string]edit{
		"two folders are moved": {
			files{a: one, b: two}, files{a: "", b: "", newA: two, newB: two}, major, ""},
		"two folders are renamed, and nothing moves": {
			files{a: one, b: two}, files{a: "", b: "", x: two, y: one}, "", ""},
		"one is renamed beside a new one": {
			files{a: lockOf("~kiln=1.0.0")}, files{a: "", x: lockOf("cone=1.0.0"), y: lockOf("~kiln=2.0.0")},
			major + ", npm:cone  1.0.0", ""},
		"a lock file is merged into another": {
			files{a: one, top: lockOf("cone=1.0.0")}, files{a: "", top: lockOf("cone=1.0.0", "kiln=2.0.0")}, major, ""},
		"a lock file is split": {
			files{top: lockOf("cone=1.0.0", "kiln=1.0.0")}, files{top: lockOf("cone=1.0.0"), a: two}, major, ""},
		"indirect packages come and go by themselves": {
			files{a: lockOf("cone=1.0.0", "~kiln=1.0.0"), b: lockOf("cone=1.0.0")},
			files{a: lockOf("cone=1.0.0"), b: lockOf("cone=1.0.0", "~kiln=2.0.0")}, "npm:kiln  2.0.0, npm:kiln 1.0.0 ", ""},
		"two versions each keep their line": {
			files{"a/requirements.txt": "kiln==1.0", "b/requirements.txt": "kiln==2.0"},
			files{"a/requirements.txt": "", "b/requirements.txt": "",
				"requirements/a.txt": "kiln==1.1", "requirements/b.txt": "kiln==2.1"},
			"pypi:kiln 1.0 1.1, pypi:kiln 2.0 2.1", ""},
		"a range becomes another list's pin": {
			files{"requirements.txt": "kiln<2\ncone==1"}, files{"requirements.txt": "cone==1", "dev-requirements.txt": "kiln==2"},
			"", "dev-requirements.txt: what is asked of kiln"},
		"a list of packages goes into its project": {
			files{"packages.config": `<packages><package id="Kiln" version="1.0" /></packages>`, "A.csproj": "<Project />"},
			files{"packages.config": "", "A.csproj": msbuild("PackageReference", "2.0")}, "nuget:Kiln 1.0.0 2.0.0", ""},
		"a conflict is half resolved": {
			files{"requirements.txt": "kiln==1"}, files{"requirements.txt": "kiln==1\n=======\nkiln==2\n>>>>>>> bump\n"},
			"", "line 4: it has merge-conflict marks"},
	})
}

func TestAMoveIsSeenThoughItsOldVersionStaysForAnother(t *testing.T) {
	const (
		file       = ".github/workflows/test.yml"
		v1, v2     = "acme/kiln@v1", "acme/kiln@v2"
		frameworks = `{"version": 1, "dependencies": {"old": {"Kiln": {"type": "Direct", "resolved": "1.0.0"}},
			"new": {"Kiln": {"type": "Direct", "resolved": "%s"}}}}`
	)
	checkEdits(t, map[string]edit{
		"one of two steps": {files{file: workflow(v1, v1)}, files{file: workflow(v1, v2)}, "actions:acme/kiln v1 v2", ""},
		"one of three steps": {
			files{file: workflow(v1, v1, v2)}, files{file: workflow(v1, v2, v2)}, "actions:acme/kiln v1 v2", ""},
		"a step is added":   {files{file: workflow(v1)}, files{file: workflow(v1, v2)}, "actions:acme/kiln  v2", ""},
		"a step is dropped": {files{file: workflow(v1, v1, v2)}, files{file: workflow(v1, v2)}, "", ""},
		"a step goes to a workflow that has the new version": {
			files{file: workflow(v1), "action.yml": workflow(v2)}, files{file: "", "action.yml": workflow(v2, v2)},
			"actions:acme/kiln v1 v2", ""},
		"one of two configurations": {
			files{"gradle.lockfile": "acme:kiln:1.0=main,tool"}, files{"gradle.lockfile": "acme:kiln:1.0=tool\nacme:kiln:2.0=main"},
			"maven:acme:kiln 1.0 2.0", ""},
		"one of two frameworks": {
			files{"packages.lock.json": fmt.Sprintf(frameworks, "1.0.0")},
			files{"packages.lock.json": fmt.Sprintf(frameworks, "2.0.0")}, "nuget:Kiln 1.0.0 2.0.0", ""},
	})
}

func TestAParentMovesUnlessItIsTheCheckoutsOwn(t *testing.T) {
	const starter = "<groupId>org.acme</groupId><artifactId>starter</artifactId><version>%s</version>"
	child := func(version string) string {
		return fmt.Sprintf("<project><parent>"+starter+"</parent><artifactId>app</artifactId></project>", version)
	}
	parent := func(version string) string { return fmt.Sprintf("<project>"+starter+"</project>", version) }
	checkEdits(t, map[string]edit{
		"elsewhere": {files{"pom.xml": child("1.0")}, files{"pom.xml": child("2.0")}, "maven:org.acme:starter 1.0 2.0", ""},
		"in another folder": {
			files{"a/pom.xml": child("1.0"), "b/pom.xml": parent("1.0")},
			files{"a/pom.xml": child("2.0"), "b/pom.xml": parent("2.0")}, "", ""},
	})
}
