package model_test

import (
	"cmp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"changelens/model"
	"changelens/model/internal/invent"
)

func TestMain(m *testing.M) { invent.RunSeeded(m) }

func version(t rapid.TB, text string) model.Version {
	t.Helper()
	v, ok := model.ParseVersion(text)
	if !ok {
		t.Fatalf("%q is not read as a version", text)
	}
	return v
}

func TestVersionOrder(t *testing.T) {
	ascending := []string{
		"Unversioned", "0.9", "1.0.0-dev", "1.0.0-alpha.2", "1.0.0-alpha.10", "1.0b1", "1.0.0-rc9", "1.0.0-rc10", "v1.0.0", "1.0.0.post1",
		"1.0.2", "1.0.2a", "1.0.2.1", "1.2.0", "1.10.0", "2024.1", "2023-12-31", "2024-01-01", "Unreleased",
	}
	for i, a := range ascending {
		for j, b := range ascending {
			if got := version(t, a).Compare(version(t, b)); got != cmp.Compare(i, j) {
				t.Errorf("%s against %s gives %d", a, b, got)
			}
		}
	}
}

func TestPythonsOrder(t *testing.T) {
	ascend(t, model.ParseVersion, "1.0.dev3", "1.0a2.dev4", "1.0a2", "1.0a2.post1", "1.0alpha3", "1.0b1", "1.0rc1", "1.0c2", "1.0",
		"1.0+ubuntu1", "1.0.post1.dev2", "1.0.post1", "v.1.1.0", "2024.1", "1!0.5", "2!0.1")
}

func TestDpkgsOrder(t *testing.T) {
	ascend(t, model.ParseDebianVersion, "0~20200101-1", "1.0~~", "1.0~rc1-1", "1.0", "1.0-1~bpo1", "1.0-1", "1.0-1ubuntu1", "1.0-1+b1",
		"1.0-1.1", "1.0-2", "1.0-10", "1.0a-1", "1.0+dfsg-1", "1.0.0-1", "1.2-1", "1.10-1", "123456789012345678901-1", "1:0.1-1")
	packaged, _ := model.ParseDebianVersion("2.03-1~deb12u1")
	if packaged.IsPrerelease() || packaged.Compare(version(t, "2.3-1~deb12u1")) != 0 || packaged.Compare(version(t, packaged.Canonical())) != 0 {
		t.Errorf("%v is not found as it is typed", packaged)
	}
	if candidate := version(t, "1:2.3~rc1-1"); !candidate.IsPrerelease() || candidate.Line() != "1:2.3" {
		t.Errorf("%v is on line %s", candidate, candidate.Line())
	}
}

func ascend(t *testing.T, parse func(string) (model.Version, bool), texts ...string) {
	t.Helper()
	for i, textA := range texts {
		for j, textB := range texts {
			a, readA := parse(textA)
			b, readB := parse(textB)
			if !readA || !readB || a.Compare(b) != cmp.Compare(i, j) || (a.Canonical() == b.Canonical()) != (i == j) {
				t.Errorf("%s against %s gives %d", textA, textB, a.Compare(b))
			}
		}
	}
}

func TestWhatIsNoVersion(t *testing.T) {
	for _, text := range []string{"", "v", "one", "1.", "1..2", "1.2 beta", "1.2-", "123456789012345678901.0"} {
		if v, ok := model.ParseVersion(text); ok {
			t.Errorf("%q is read as %v", text, v)
		}
	}
}

func TestVersionOrderIsTotal(t *testing.T) {
	spelling := rapid.StringMatching(`v?[0-2](\.[0-2]){0,3}((-|\.|\+)?(a|alpha|beta|rc|post|x)\.?[019][0]?)?`)
	rapid.Check(t, func(t *rapid.T) {
		var all []model.Version
		for _, text := range rapid.SliceOfN(spelling, 3, 8).Draw(t, "versions") {
			all = append(all, version(t, text))
		}
		for _, a := range all {
			if version(t, a.Canonical()).Compare(a) != 0 || version(t, a.Label()).Compare(a) != 0 {
				t.Fatalf("%v does not read back", a)
			}
			for _, b := range all {
				if a.Compare(b) != -b.Compare(a) || (a.Compare(b) == 0) != (a.Canonical() == b.Canonical()) {
					t.Fatalf("%v and %v disagree", a, b)
				}
				for _, c := range all {
					if a.Compare(b) < 0 && b.Compare(c) < 0 && a.Compare(c) >= 0 {
						t.Fatalf("%v < %v < %v is not transitive", a, b, c)
					}
				}
			}
		}
	})
}

func TestVersionsShareALineExactlyIfItHasOneName(t *testing.T) {
	var versions []model.Version
	for text := range strings.FieldsSeq("1 1.0.3 1.2.0 1.2.9-rc.1 2.2 1!1.2 2024-03-01 2024-09-09 2024.3 r7 r9 Unreleased") {
		version, _ := model.ParseVersion(text)
		versions = append(versions, version)
	}
	for _, a := range versions {
		for _, b := range versions {
			if a.SharesLine(b) != (a.Line() == b.Line()) {
				t.Errorf("%s and %s, of the lines %s and %s", a, b, a.Line(), b.Line())
			}
		}
	}
}
