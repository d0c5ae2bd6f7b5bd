package review

import (
	"testing"

	"changelens/model/gate"
)

func TestARaisedFloorBreaksOnlyWhoDoesNotMeetIt(t *testing.T) {
	const heading = "### Breaking changes\n\n"
	for _, c := range []struct{ name, notes, engines, verdict, remark string }{
		{"met", "- Require Node.js 18", ">=20", "routine", "your package.json already asks for Node 20.0"},
		{"just met", "- Drop support for Node.js 16", "^18.17 || ^20", "routine", "already asks for Node 18.17"},
		{"not met", "- Require Node.js 18", "^16 || >=20", "breaking", "your package.json still allows Node 16.0"},
		{"not stated", "- Require Node.js 18", "*", "breaking", ""},
		{"another runtime", "- Require Python 3.9", ">=20", "breaking", ""},
		{"with another break", "- Require Node.js 18\n- Shelves count from one", ">=20", "breaking", ""},
		{"in one note with another", "- Require Node.js 18. Shelves count from one.", ">=20", "breaking", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			manifest := files{"package.json": `{"engines": {"node": "` + c.engines + `"}}`}
			m := bumped(t, "2.0.0", heading+c.notes, manifest)
			r := m.read()
			m.equal(string(r.Verdict()), c.verdict)
			m.contains(r.Shown[0].Plan.Changes[0].Remark, c.remark)
			m.equal(blindSpots(r, gate.Breaking), "")
			if words := failingWords(r); (words == "") != (c.verdict == "routine") {
				t.Errorf("it fails on %q", words)
			}
		})
	}
}

func TestEveryProjectThatHasTheMoveMustMeetTheFloor(t *testing.T) {
	m := newMachine(t)
	locks := func(version string) files {
		lock := npmLock("kiln=" + version)["package-lock.json"]
		return files{"package-lock.json": lock, "old/package-lock.json": lock}
	}
	m.commit(locks("1.0.0"))
	m.write(locks("2.0.0"))
	m.write(npmCopy("kiln", "2.0.0", "## 2.0.0\n\n- Require Node.js 18\n\n"+notesOf("1.0.0")))
	m.write(files{".nvmrc": "22\n"})
	m.equal(string(m.read().Verdict()), "routine")
	m.write(files{"old/.nvmrc": "16\n"})
	m.equal(string(m.read().Verdict()), "breaking")
}
