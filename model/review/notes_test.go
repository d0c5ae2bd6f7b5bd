package review

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model/source"
)

func TestNotesAreFoundWhereEachPackageManagerPutsThem(t *testing.T) {
	locks := func(v string) files {
		crate := func(name string) string {
			return "[[package]]\nname = \"" + name + "\"\nversion = \"" + v + "\"\nsource = \"sparse+https://index.crates.io/\"\n"
		}
		return files{
			"p/pnpm-lock.yaml": "lockfileVersion: '9.0'\npackages:\n  '@acme/a_b@" + v + "': {}\n",
			"y/yarn.lock":      "nested@1:\n  version \"" + v + "\"\n",
			"Cargo.lock":       crate("tide") + crate("winch"),
			"go.mod":           goMod("example.org/Ropes v"+v, "example.org/Ropes/knots v"+v, "example.org/cleat v"+v)["go.mod"],
			"requirements.txt": "Main.Sail==" + v + "\nmast==" + v + "\nkeel==" + v + "\n",
		}
	}
	m, notes, site := newMachine(t), notesOf("1.1.0", "1.0.0"), ".venv/lib/python3.13/site-packages/"
	m.commit(locks("1.0.0"))
	m.write(locks("1.1.0"))
	places := files{
		"@acme/a_b":               "p/node_modules/.pnpm/@acme+a_b@1.1.0_peer@2.0.0/node_modules/@acme/a_b/CHANGELOG.md",
		"nested":                  "y/node_modules/@acme/outer/node_modules/nested/History.md",
		"tide":                    "~/.cargo/registry/src/index-01/tide-1.1.0/CHANGELOG.md",
		"winch":                   "vendor/winch/CHANGELOG.md",
		"example.org/Ropes":       "~/go/pkg/mod/example.org/!ropes@v1.1.0/CHANGELOG.md",
		"example.org/Ropes/knots": "~/go/pkg/mod/example.org/!ropes@v1.1.0/CHANGELOG.md",
		"example.org/cleat":       "vendor/example.org/cleat/CHANGES.md",
		"main-sail":               site + "canvas/CHANGELOG.md",
		"mast":                    site + "mast-1.1.0.dist-info/METADATA",
	}
	for _, place := range places {
		m.write(files{strings.Replace(place, "~", "..", 1): notes})
	}
	m.write(files{
		"../go/pkg/mod/example.org/!ropes/knots@v1.1.0/go.mod": "", "vendor/modules.txt": "# example.org/cleat v1.1.0\n",
		"y/node_modules/nested/package.json": `{"version": "3.0.0"}`, "y/node_modules/@acme/outer/node_modules/nested/package.json": `{"version": "1.1.0"}`,
		site + "main_sail-1.1.0.dist-info/RECORD": "canvas/__init__.py,,\n",
		places["mast"]:                         "Name: mast\nVersion: 1.1.0\n\nA mast.\n\n# Changelog\n\n" + notes,
		site + "keel-1.1.0.dist-info/METADATA": "Name: keel\nVersion: 1.1.0\n\n# 1.0 About\n\n- A keel\n\n# 1.1 Use\n\n- Sail\n",
	})
	r := m.read()
	for name, place := range places {
		d := m.named(r, name)
		m.equal(fmt.Sprint(d.Status, " ", d.ReadFrom, " ", changes(d), d.Reason), "read "+place+" In 1.1.0")
	}
	m.contains(m.named(r, "keel").Reason, "Its installed copy has no changelog.")
}

func TestWhatTheNotesLackIsSaid(t *testing.T) {
	for _, c := range []struct{ from, to, listed, status, changes, said string }{
		{"1.0.0", "1.2.0", "1.3.0 1.2.0 1.1.0 1.0.0", "read", "In 1.2.0, In 1.1.0", ""},
		{"1.0.5", "1.1.0", "1.1.0 1.0.0", "read", "In 1.1.0", "do not list 1.0.5"},
		{"1.0.0", "1.4.0", "1.4.0 1.1.0 1.0.0", "partial", "In 1.4.0, In 1.1.0", "skip 1.2 to 1.3"},
		{"1.0.0", "1.1.1", "1.1.1 1.0.0", "partial", "In 1.1.1", "skip 1.1.0"},
		{"1.0.0", "1.0.2", "1.0.2 1.0.0", "read", "In 1.0.2", "skip 1.0.1"},
		{"1.0.0", "3.0.0", "3.0.0 1.0.0", "read", "In 3.0.0", "2.x"},
		{"1.2.0", "1.0.0", "1.2.0 1.1.0 1.0.0", "read", "In 1.2.0, In 1.1.0", "downgrade"},
		{"2.0.0-rc.1", "2.0.0", "2.0.0 1.0.0", "read", "In 2.0.0", "do not list 2.0.0-rc.1"},
		{"1.0.0", "1.5.0", "1.5.0 1.4.0", "partial", "In 1.5.0, In 1.4.0", "start at 1.4.0"},
		{"1.0.0", "1.2.0", "1.1.0 1.0.0", "partial", "In 1.1.0", "reach only 1.1.0"},
		{"1.0.0", "1.2.0", "1.3.0 1.1.0 1.0.0", "partial", "In 1.1.0", "do not list 1.2.0"},
		{"1.0.0", "1.1.0", "Unreleased 1.0.0", "partial", "In Unreleased", "under Unreleased"},
		{"1.0.0", "1.1.0", "1.0.0", "none", "", "reach only 1.0.0"},
		{"1.0.0", "1.1.0", "2024-03-01", "none", "", "no numbered release"},
		{"1.0.1-0.20240101000000-0123456789ab", "1.0.1", "1.0.1 1.0.0", "read", "In 1.0.1", "untagged commit, so it may have some"},
		{"1.0.0", "1.1.1-0.20240101000000-0123456789ab", "1.1.0 1.0.0", "partial", "In 1.1.0", "Only its commits can tell"},
	} {
		t.Run(c.from+" to "+c.to, func(t *testing.T) {
			m := newMachine(t)
			pin := func(version string) files { return goMod("example.org/k v" + version + "+incompatible") }
			if c.from[0] == '1' && c.to[0] == '1' {
				pin = func(version string) files { return goMod("example.org/k v" + version) }
			}
			m.commit(pin(c.from))
			m.write(pin(c.to))
			_, high := m.compare("").Dependencies[0].move.Ends()
			m.write(files{"../go/pkg/mod/example.org/k@" + high.Version + "/CHANGELOG.md": notesOf(strings.Fields(c.listed)...)})
			d := m.read().Dependencies[0]
			m.equal(string(d.Status)+": "+changes(d), c.status+": "+c.changes)
			said := d.Reason + strings.Join(d.Cautions.Texts(), " ")
			m.contains(said, c.said)
			if c.said == "" {
				m.equal(said, "")
			}
		})
	}
}

func TestOlderLinesAreNotReadButBackportsOnYoursCount(t *testing.T) {
	const backport = "- The door stays shut during a firing (#12)\n\n"
	m := newMachine(t)
	m.commit(npmLock("kiln=1.1.2"))
	m.write(npmLock("kiln=1.2.0"))
	m.write(npmCopy("kiln", "1.2.0", notesOf("1.2.0")+backport+notesOf("1.1.2", "1.1.1")+backport+notesOf("1.0.0")))
	d := m.read().Dependencies[0]
	m.equal(fmt.Sprint(changes(d), " ", len(d.Plan.AlreadyHave), len(d.Library.Releases), len(d.Library.Releases[3].Notes)), "In 1.2.0 1 4 0")

	m.write(npmCopy("kiln", "1.2.0", "## 1.2.0 (2024-03-01)\n\n- New\n\n## 1.1.2 (2024-01-01)\n\n- Yours\n\n## 1.0.9 (2024-02-01)\n\n- Late\n"))
	d = m.read().Dependencies[0]
	m.equal(changes(d)+strings.Join(d.Cautions.Texts(), ""), "New, Late")
}

func TestAnOldCopyIsNotTheNewNotesButAGivenSourceIs(t *testing.T) {
	m := newMachine(t)
	m.commit(npmLock("kiln=1.0.0"))
	m.write(npmLock("kiln=2.0.0"))
	m.write(npmCopy("kiln", "1.0.0", notesOf("2.0.0", "1.0.0")))
	r := m.read()
	m.equal(changes(r.Dependencies[0]), "")
	m.contains(r.Dependencies[0].Reason, "The installed copy is 1.0.0, not 2.0.0")
	m.equal(r.Gaps(), "1 of 1 dependency has no notes on this machine.")

	options := Options{Given: map[string]source.Location{"npm:kiln": source.Location(filepath.Join(m.app, "kiln.md"))}}
	r, err := r.Read(t.Context(), options)
	m.must(err)
	m.contains(r.Dependencies[0].Reason, "could not be read: kiln.md")
	m.write(files{"kiln.md": notesOf("cone@2.0.0", "kiln@2.0.0", "kiln@1.0.0")})
	r, err = r.Read(t.Context(), options)
	m.must(err)
	m.equal(changes(r.Dependencies[0])+r.Gaps(), "In kiln@2.0.0")
}

func TestNoNameOrLinkLeadsOutOfAStore(t *testing.T) {
	m := newMachine(t)
	m.commit(npmLock("../../outside=1.0.0", "linked=1.0.0", "file=1.0.0"))
	m.write(npmLock("../../outside=2.0.0", "linked=2.0.0", "file=2.0.0"))
	m.write(files{"../outside/CHANGELOG.md": notesOf("2.0.0", "1.0.0"), "node_modules/file/package.json": `{"version": "2.0.0"}`})
	for link, target := range map[string]string{"linked": "outside", "file/CHANGELOG.md": "outside/CHANGELOG.md"} {
		if os.Symlink(filepath.Join(m.home, target), filepath.Join(m.app, "node_modules", link)) != nil {
			t.Skip("links cannot be made here")
		}
	}
	m.equal(m.read().Gaps(), "3 of 3 dependencies have no notes on this machine.")
}

func TestTheSampleIsRankedGroupedAndPlaced(t *testing.T) {
	m := newMachine(t)
	bump, err := Compare(t.Context(), Input{Paths: []string{"sample"}})
	m.must(err)
	shown := bump
	r, err := bump.Read(t.Context(), Options{Each: func(d *Dependency) { shown = shown.With(d) }})
	m.must(err)
	_, afterComma, _ := strings.Cut(shown.Shown[0].Grounds(), ", ")
	m.equal(afterComma, "your code not searched yet")
	m.equal(string(bump.Dependencies[0].Status)+r.Disclosure().Sentence, "pending")
	var rows []string
	for _, d := range r.Shown {
		rows = append(rows, d.Name+strings.Repeat("+", len(d.With)))
	}
	m.equal(strings.Join(rows, " "), "kiln tide example.org/ropes lantern @acme/buoy wick @chart/core+ example.org/cleat winch cone bellows damper")
	first := r.Shown[0]
	place := first.Places(first.Affecting()[0].Note)[0]
	m.equal(fmt.Sprint(place.File, ":", place.Line, " ", place.Text[place.Start:place.End], " ", first.Advisories[0].Fixed), "src/oven.js:7 heat true")
	m.equal(first.Affecting()[1].Note.Section+", "+first.Affecting()[2].Note.File.Base(), "Installed copy, UPGRADING.md")
	m.equal(r.Summary(), "Of 11 updates, 1 affects you, 2 have breaking changes, 3 cannot be judged and 5 are routine.")
	loaded, err := source.NewLoader().Load(t.Context(), first.Source, nil)
	m.must(err)
	m.equal(fmt.Sprint(len(loaded.Library.Releases)), "5")
}

func TestPlacesAreInFilesThatImportTheDependency(t *testing.T) {
	m := newMachine(t)
	m.commit(npmLock("@acme/a=1.0.0", "@acme/b=1.0.0", "other=1.0.0"))
	m.write(npmLock("@acme/a=2.0.0", "@acme/b=2.0.0", "other=2.0.0"))
	for _, name := range []string{"@acme/a", "@acme/b", "other"} {
		m.write(npmCopy(name, "2.0.0", "## 2.0.0\n\n### Breaking changes\n\n- `kiln.heat(degrees)` is gone; use `fire()`\n\n"+notesOf("1.0.0")))
	}
	m.write(files{
		"a.ts": "import k from '@acme/a'\nlet heat = degrees\n// k.heat()\nk.heater()\nk.fire()\n\tk.heat(1)\n",
		"b.js": "require(\"@acme/b\").heat()\r\n", "c.js": "import '@acme/ab'\nk.heat()\n", "node_modules/x/x.js": "require('@acme/a').heat()",
	})
	r := m.read()
	var got []string
	for _, d := range r.Shown {
		got = append(got, d.Name)
		for _, place := range d.Places(d.Plan.Changes[0].Note) {
			got = append(got, fmt.Sprint(place.File, ":", place.Line))
		}
	}
	m.equal(strings.Join(got, " "), "@acme/a a.ts:6 b.js:1 other")
}
