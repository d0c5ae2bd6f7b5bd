package review

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model/internal/forgetest"
	"changelens/model/review/internal/compare"
)

func problems(r *Review) string { return fmt.Sprint(r.Problems) }

func TestWhatMovesWithoutAPinIsNamed(t *testing.T) {
	m := newMachine(t)
	m.commit(files{"requirements.txt": "kiln==1.0\nglaze>=1\ncone>=1\nclay\n-e git+https://me:secret@forge.test/a/b@v1#egg=wheel\n"})
	m.write(files{"requirements.txt": "Some words\nkiln>=2\nglaze >= 1\ncone>=2\nclay\n-e git+https://me:secret@forge.test/a/b@v2#egg=wheel\n"})
	r := m.read()
	m.equal(keys(r.Dependencies), "")
	m.contains(problems(r), "requirements.txt: what is asked of cone, kiln, wheel has changed")
	m.contains(r.Compared, "uncommitted changes")
}

func TestAChangedLockFileOfAnotherKindIsNamed(t *testing.T) {
	m := newMachine(t)
	m.commit(files{"mix.lock": "kiln (1.0)\n", "Podfile.lock": "{}\n"})
	m.commit(npmLock("kiln=1.0.0"))
	m.write(files{"mix.lock": "kiln (2.0)\n", "Podfile.lock": "{}\r\n"})
	m.equal(problems(m.read()), "[mix.lock: what it asks for has changed, but "+compare.ErrUnreadKind.Error()+"]")
}

func TestASparseCheckoutHasRemovedNothing(t *testing.T) {
	m := newMachine(t)
	m.commit(files{"a/requirements.txt": "kiln==1.0\n", "b/requirements.txt": "cone==1.0\n", "c/requirements.txt": "clay==1.0\n"})
	m.commit(files{"a/requirements.txt": "kiln==2.0\n", "c/requirements.txt": "clay==2.0\n"})
	m.git("sparse-checkout", "set", "a")
	r := m.read()
	m.equal(keys(r.Dependencies), "pypi:kiln 1.0 2.0")
	m.contains(problems(r), "[c/requirements.txt: it has changed, but this sparse checkout")
}

func TestNoIncludeOrLinkLeadsOutOfTheCheckout(t *testing.T) {
	m := newMachine(t)
	lock := func(version string) files {
		return files{
			"package-lock.json": `{"lockfileVersion": 3, "packages": {"out/node_modules/kiln": {"version": "` + version + `"}, "node_modules/cone": {"version": "` + version + `"}}}`,
			"requirements.txt":  "-r ../other/list\n-r out/list\nclay==" + version + "\n",
		}
	}
	m.write(files{
		"../other/list": "secret==1.0\n",
		"../other/node_modules/kiln/CHANGELOG.md": notesOf("2.0.0", "1.0.0"), "../other/cone/CHANGELOG.md": notesOf("2.0.0", "1.0.0"),
	})
	for _, link := range []string{"out", "node_modules"} {
		if os.Symlink(filepath.Join("..", "other"), filepath.Join(m.app, link)) != nil {
			t.Skip("links cannot be made")
		}
	}
	m.commit(lock("1.0.0"))
	m.write(lock("2.0.0"))
	r := m.read()
	m.equal(keys(r.Dependencies), "pypi:clay 1.0.0 2.0.0, npm:cone 1.0.0 2.0.0, npm:kiln 1.0.0 2.0.0")
	m.equal(changes(m.named(r, "kiln"))+changes(m.named(r, "cone")), "")
	m.contains(problems(r), "it includes list")
}

func TestExportedRequirementsKeepTheirProjectsIndexAndUsers(t *testing.T) {
	for settings, private := range map[string]bool{
		"[project]\nname = 'app'\n[project.urls]\nurl = 'https://acme.test'": false,
		"[[tool.poetry.source]]\nname = 'PyPI'":                              false,
		"[[tool.uv.index]]\nurl = 'https://acme.test/simple'":                true,
		"[tool.uv.pip]\nindex-url = 'https://acme.test/simple'":              true,
		"[[tool.poetry.source]]\nurl = 'https://acme.test/simple'":           true,
	} {
		m := newMachine(t)
		const list = "kiln==1.0\n    # via app\ncone==1.0\n    # via\n    #   -c limits.txt\n    #   kiln\n\n# These are left out:\n"
		m.commit(files{"pyproject.toml": settings, "requirements/base.txt": list})
		m.write(files{"requirements/base.txt": strings.ReplaceAll(list, "1.0", "2.0")})
		r := m.read()
		if kiln := m.named(r, "kiln"); (kiln.Private != "") != private || !kiln.Direct || m.named(r, "cone").Direct {
			t.Errorf("with %q: %+v", settings, kiln)
		}
	}
}

func TestADirectMoveIsSeenHoweverItsUserIsWritten(t *testing.T) {
	m := newMachine(t)
	crate := func(name, version, needs string) string {
		return fmt.Sprintf("[[package]]\nname = %q\nversion = %q\nsource = \"sparse+https://index.crates.io/\"\ndependencies = [%s]\n", name, version, needs)
	}
	stays := crate("cone", "1.0.0", `"kiln 1.0.0"`) + crate("kiln", "1.0.0", "")
	const yarn = "__metadata:\n  version: 8\n\n\"app@workspace:.\":\n  version: 0.0.0\n  resolution: \"app@workspace:.\"\n  dependencies:\n    glaze: \"catalog:\"\n\n" +
		"\"glaze@npm:^1.0.0\":\n  version: 1.0.0\n  resolution: \"glaze@npm:1.0.0\"\n"
	m.commit(files{"yarn.lock": yarn, "Cargo.lock": stays + "[[package]]\nname = \"old\"\nversion = \"0.1.0\"\ndependencies = [\"kiln\"]\n"})
	m.write(files{
		"yarn.lock":  strings.ReplaceAll(yarn, "1.0.0", "2.0.0"),
		"Cargo.lock": stays + crate("kiln", "2.0.0", "") + "[[package]]\nname = \"new\"\nversion = \"0.1.0\"\ndependencies = [\"kiln 2.0.0\"]\n",
	})
	r := m.read()
	m.equal(keys(r.Dependencies), "npm:glaze 1.0.0 2.0.0, cargo:kiln 1.0.0 2.0.0")
	m.equal(m.named(r, "glaze").Group().Label(), "Direct")
}

func TestReleasesThatStoppedHalfWayAreNotRead(t *testing.T) {
	m := newMachine(t)
	server := m.serve(nil)
	// A late patch of the old line stands on the first page, and the release that breaks on the second.
	releases := []forgetest.Release{{Tag: "v1.0.1", Body: "- Late"}}
	for patch := 120; patch >= 0; patch-- {
		releases = append(releases, forgetest.Release{Tag: fmt.Sprint("v2.0.", patch), Body: fmt.Sprint("- Patch ", patch)})
	}
	server.Set("acme/kiln", forgetest.Repository{Releases: releases})
	m.commit(npmLock("kiln=1.0.1"))
	m.write(npmLock("kiln=2.0.120"))
	server.LimitAfter(2)
	m.fetch()
	d := m.named(m.read(), "kiln")
	m.equal(string(d.Status), "partial")
	m.contains(d.Reason, "Fetching would look")
	server.LimitAfter(100)
	r, _ := m.fetch()
	m.equal(fmt.Sprint(m.named(r, "kiln").Status, len(m.named(r, "kiln").Plan.Changes)), "read121")
}

func TestReleasesThatTellNothingAreNotRead(t *testing.T) {
	digest := strings.Repeat("0f", 32)
	for body, want := range map[string]Status{
		"": Partial, "**Full Changelog**: https://forge.test/acme/kiln/compare/v1.0.0...v2.0.0": Partial,
		"See the [changelog](https://forge.test/log.md) for what is new.": Partial, "https://forge.test/two": Partial,
		"v2.0.0": Partial, "Release v2.0.0": Partial, "chore(release): 2.0.0": Partial, "Automated release": Partial,
		"Download the binaries below.": Partial, "Coming soon": Partial, "```\nnpm i kiln@2.0.0\n```": Partial,
		"Kiln 2.0.0 is out! Read the announcement at https://forge.test/two": Partial,
		"## Install\n```\nnpm i kiln\n```":                                   Partial, "See https://forge.test/two for how to move on.": Partial,
		"## Checksums\n```\n" + digest + "  kiln_linux_amd64.tar.gz\n" + digest + " *kiln.zip\n```": Partial,

		"- " + digest[:40] + " Mend lid.go": Read,
		"- Release the lock":                Read, "- Requires 3.9": Read, "- npm install no longer warns.": Read,
		"- Lids are round\n\nSee the changelog for more.": Read, "- Check the heat before firing": Read,
	} {
		t.Run(body, func(t *testing.T) {
			m := newMachine(t)
			m.serve(nil).Set("acme/kiln", forgetest.Repository{Releases: []forgetest.Release{{Tag: "v2.0.1", Body: "- A typo"}, {Tag: "v2.0.0", Body: body}, {Tag: "v1.0.0"}}})
			m.commit(npmLock("kiln=1.0.0"))
			m.write(npmLock("kiln=2.0.1"))
			r, _ := m.fetch()
			m.equal(string(m.named(r, "kiln").Status), string(want))
		})
	}
}

func TestNamesThatArePrivateByTheirCompanyAreHeld(t *testing.T) {
	m := newMachine(t)
	m.Setenv("GOPROXY", "https://modules.acme.test")
	m.Setenv("GOSUMDB", "off")
	at := func(version string) files {
		all := goMod("acme.test/cone v" + version)
		all["package-lock.json"] = strings.ReplaceAll(`{"lockfileVersion": 3, "packages": {
			"node_modules/@acme/kiln": {"version": "#", "resolved": "https://npm.acme.test/@acme/kiln/-/kiln-#.tgz"},
			"node_modules/@acme/kiln/node_modules/lid": {"version": "#", "inBundle": true},
			"node_modules/@acme/glaze": {"version": "#"},
			"node_modules/open": {"version": "#", "resolved": "https://registry.npmjs.org/open/-/open-#.tgz"}}}`, "#", version)
		return all
	}
	m.commit(at("1.0.0"))
	m.write(at("1.1.0"))
	m.equal(keys(m.read().Disclosure().Sent), "npm:open 1.0.0 1.1.0")
}

func TestACutPNPMFileHasRemovedNothing(t *testing.T) {
	m := newMachine(t)
	const top = "lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies:\n      kiln:\n        version: 1.0.0\n"
	m.commit(files{"pnpm-lock.yaml": top + "packages:\n  kiln@1.0.0: {}\n"})
	m.write(files{"pnpm-lock.yaml": top})
	r := m.read()
	m.equal(keys(r.Dependencies), "")
	m.contains(problems(r), "may be cut off")
}

func TestVersionsThatMergeHaveEachMoved(t *testing.T) {
	m := newMachine(t)
	crate := func(version string) string {
		return "[[package]]\nname = 'kiln'\nversion = '" + version + "'\nsource = 'sparse+https://index.crates.io/'\n"
	}
	m.commit(files{"Cargo.lock": crate("0.3.0") + crate("0.5.0")})
	m.write(files{"Cargo.lock": crate("0.4.0")})
	r := m.read()
	m.equal(keys(r.Dependencies), "cargo:kiln 0.3.0 0.4.0, cargo:kiln 0.5.0 0.4.0")
	m.equal(r.Dependencies[0].Gist, "It is not installed. Nothing more has been fetched.")
}
