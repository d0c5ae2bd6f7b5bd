package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
)

const sources = `
-- site/data/releases/schedule.yaml --
schedules:
- {release: "1.10", endOfLifeDate: "2031-01-01"}
-- site/data/releases/eol.yaml --
branches:
- {release: "1.9", endOfLifeDate: "2030-01-01"}
-- dates.json --
{"versions": {"1.9.0": {"date": "2029-01-01"}}}
-- site/` + gatesFolder + `/Moat.md --
---
title: Moat
stages:
- {stage: alpha, defaultValue: false, fromVersion: "1.4", toVersion: "1.5"}
- {stage: stable, defaultValue: true, locked: true, fromVersion: "1.6", toVersion: "1.9"}
removed: true
---
Prose: which is: no YAML.
-- site/content/en/docs/reference/using-api/deprecation-guide.md --
Intro
#### Towers

The **castle/v1beta1** API version of Tower
and Wall is no longer served as of v1.9.

* Migrate to **castle/v1** API version, available since v1.7.
-- api@v0.8.0/castle/v1beta1/register.go --
const GroupName = "castle"
// +genclient
type Tower struct {}
// +genclient
type Tent struct {}
type TowerList struct {}
func (in *Tower) APILifecycleDeprecated() (major, minor int) {
	return 1, 7
}
func (in *Tower) APILifecycleRemoved() (major, minor int) {
	return 1, 8
}
-- api@v0.9.1/castle/v1beta1/register.go --
const GroupName = "castle"
`

func TestTheTable(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := txtar.Write(txtar.Parse([]byte(sources)), "."); err != nil {
		t.Fatal(err)
	}
	table, err := generate("site", "dates.json", []string{"api@v0.9.1", "api@v0.8.0"})
	if err != nil {
		t.Fatal(err)
	}
	want := `reach	1.10
api	castle/v1 Tower	stable 1.7
api	castle/v1 Wall	stable 1.7
api	castle/v1beta1 Tent	removed 1.9
api	castle/v1beta1 Tower	deprecated 1.7, removed 1.9	castle/v1
api	castle/v1beta1 Wall	removed 1.9	castle/v1
gate	Moat	alpha 1.4 off, stable 1.6 locked on, removed 1.10
end	1.9	2030-01-01
end	1.10	2031-01-01
release	1.9.0	2029-01-01
`
	if diff := cmp.Diff(want, strings.TrimPrefix(table, header)); diff != "" {
		t.Error(diff)
	}

	guide := filepath.FromSlash("site/content/en/docs/reference/using-api/deprecation-guide.md")
	if err := os.WriteFile(guide, []byte("Intro\n#### Towers\n\nThey are gone.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := generate("site", "dates.json", nil); err == nil {
		t.Error("a guide in a new layout gave a table")
	}
}
