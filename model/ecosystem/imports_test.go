package ecosystem

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
)

func TestImports(t *testing.T) {
	type files = map[string]string
	for _, c := range []struct {
		ecosystem   lock.Ecosystem
		name, alias string
		// files are the project's, and below copy/ the installed package's.
		files files
		want  string
	}{
		{"go", "example.org/fork", "example.org/loom", nil, "Go example.org/loom"},
		{"npm", "loom", "old-loom", files{"copy/package.json": `{"bin": {"weave": "a.js"}}`}, "JavaScript old-loom runs weave"},
		{"npm", "@types/mill__loom", "", nil, "JavaScript @mill/loom"},
		{"pypi", "Pillow", "", nil, "Python pillow pillow PIL unconfirmed"},
		{"pypi", "PyLoom", "", files{"copy/top_level.txt": "weave\r\n"}, "Python weave"},
		{"pypi", "mill-loom", "", files{
			"copy/top_level.txt":    "mill\n",
			"copy/entry_points.txt": "[console_scripts]\nweave = mill.loom:main\n\n[plugins]\ndye = a:b\n",
			"copy/RECORD": "mill/loom/__init__.py,,\nmill/loom/dye/__init__.py,,\nmill/loom/a.py,,\n" +
				"_fast.cpython-313.so,,\n../../bin/weave.py,,\n",
		}, "Python _fast mill.loom runs weave"},
		{"cargo", "loom-core", "", nil, "Rust loom_core"},
		{"cargo", "rust-loom", "", files{
			"copy/Cargo.toml":     "[lib]\nname = \"loom\"\n",
			"Cargo.toml":          "[workspace]\nmembers = [\"crates/*\"]\n",
			"crates/a/Cargo.toml": "[dependencies]\nwheel = \"1\"\nold-loom = { package = \"rust-loom\" }\n",
		}, "Rust loom old_loom"},
		{"composer", "mill/loom", "", files{
			"copy/composer.json": `{"autoload": {"psr-4": {"MillLoom\\": "src"}}, "bin": ["bin/weave"]}`,
		}, "PHP MillLoom runs weave"},
		{"rubygems", "loom-heat_map", "", nil, "Ruby Loom::HeatMap loom/heat_map unconfirmed"},
		{"maven", "org.mill.loom.core:loom-dye", "", nil, "Java org.mill.loom.dye org.mill.loom.core unconfirmed"},
		{"nuget", "Mill.Loom", "", nil, "C# Mill.Loom unconfirmed"},
		{"pub", "loom", "", nil, "Dart loom/loom loom"},
		{"actions", "mill/loom", "", nil, "workflows"},
		{"helm", "loom", "", files{"Chart.yaml": "dependencies:\n- name: loom\n  alias: wide\n- name: dye\n"}, "values wide"},
	} {
		folder := t.TempDir()
		for name, text := range c.files {
			file := filepath.Join(folder, name)
			if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		pin := lock.Pin{Name: c.name, Alias: c.alias, Users: lock.UsersIf(true)}
		found := Named(c.ecosystem).Imports(folder)(pin, installed.Store(folder).Copy("copy"))
		words := append([]string{string(found.Language)}, found.Imports...)
		if found.Commands != nil {
			words = append(append(words, "runs"), found.Commands...)
		}
		if found.Unconfirmed {
			words = append(words, "unconfirmed")
		}
		if got := strings.Join(words, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
