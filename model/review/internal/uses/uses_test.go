package uses

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/ecosystem/lock"
)

func TestIdentifiers(t *testing.T) {
	for markdown, want := range map[string]string{
		"`Kiln.heat(degrees)` and `tide::Gauge` are gone; use `fire()`":  "heat Gauge",
		"Remove res.sendCone() and max_cones, for all user(s) on GitHub": "sendCone max_cones",
		"`Writeable` is renamed to `Writable`":                           "Writeable",
		"`strict` is `true` in `kiln.config.js`, as `--no-glaze` was":    "strict",
		"Remove `report.json()`":                                         "json",
		"Cones are whole:\n\n```js\nconst shelfCount = 1\n```":           "",
	} {
		var got []string
		for _, identifier := range In(&model.Note{Markdown: markdown}) {
			got = append(got, identifier.Word)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q names %q, not %q", markdown, got, want)
		}
	}
}

func TestImports(t *testing.T) {
	for _, c := range []struct {
		ecosystem  lock.Ecosystem
		text, want string
	}{
		{"npm", "import {\n a } from \"@acme/a/b\"\nimport 'c'\nconst d = await import('d'), e = require( `e` )", "@acme/a c d e"},
		{"go", "package a\r\nimport \"os\"\r\nimport (\r\n\tk \"a.org/k/sub\" // why\r\n)\r\nfunc f() {\r\n\"no\"\r\n}", "a.org/k a.org/k/sub os"},
		{"cargo", "use tide::Gauge;\nextern crate winch;\nfn f() { sea_wall::rock::new() }", "sea_wall tide winch"},
		{"pypi", "import os, sail.main as m\n  from mast.top import flag\n", "mast os sail"},
	} {
		if got := strings.Join(slices.Sorted(maps.Keys(importsIn(c.ecosystem, c.text))), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.ecosystem, got, c.want)
		}
	}
}
