package manifest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestIn(t *testing.T) {
	const kiln = "https://github.com/acme/kiln"
	for _, c := range []struct {
		files map[string]string
		want  string
	}{
		{map[string]string{"package.json": "\ufeff" + `{"name": "kiln", "version": "1.0.0", "repository": "acme/kiln"}`}, "kiln 1.0.0 " + kiln},
		{map[string]string{"package.json": `{"name": "@acme/lid", "repository": {"url": "git+` + kiln + `.git", "directory": "./packages/lid"}}`}, "@acme/lid " + kiln + " packages/lid"},
		{map[string]string{"package.json": `{"name": "kiln", "repository": [], "bugs": {"url": "` + kiln + `/issues"}}`}, "kiln " + kiln},
		{map[string]string{"package.json": `{"name": "kiln", "homepage": "https://example.org/docs/kiln"}`}, "kiln"},
		{map[string]string{"package.json": `{"name": `}, ""},
		{map[string]string{"go.mod": "module github.com/acme/kiln/v2\r\n", "package.json": `{"name": "tools"}`}, "github.com/acme/kiln/v2 " + kiln},
		{map[string]string{"Cargo.toml": "[package]\nname = 'lid'\nversion = '0.2.0'\nrepository = '" + kiln + "'", ".cargo_vcs_info.json": `{"path_in_vcs": "lid"}`}, "lid 0.2.0 " + kiln + " lid"},
		{map[string]string{"Cargo.toml": "[package]\nname = 'lid'\nrepository.workspace = true", "../Cargo.toml": "[workspace.package]\nrepository = '" + kiln + "'"}, "lid " + kiln},
		{map[string]string{"pyproject.toml": "[project]\nname = 'kiln'\n[project.urls]\nFunding = 'https://github.com/acme/tips'\n'Source Code' = '" + kiln + "'"}, "kiln " + kiln},
		{map[string]string{"pyproject.toml": "[tool.poetry]\nname = 'kiln'\nversion = '3'\nrepository = '" + kiln + "'"}, "kiln 3 " + kiln},
		{map[string]string{"METADATA": "Name: kiln\r\nVersion: 1.1\r\nProject-URL: Source, " + kiln + "\r\n\r\nName: other\r\n"}, "kiln 1.1 " + kiln},
	} {
		folder := filepath.Join(t.TempDir(), "package")
		if err := os.Mkdir(folder, 0o700); err != nil {
			t.Fatal(err)
		}
		for name, content := range c.files {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		m := In(folder)
		if got := strings.Join(strings.Fields(m.Name+" "+m.Version+" "+m.Repository.URL+" "+m.Repository.Folder), " "); got != c.want {
			t.Errorf("%v gives %q", c.files, got)
		}
	}
}
