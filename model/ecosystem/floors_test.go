package ecosystem

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFloorsAsProjectsStateThem(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"go.mod", "module a\n\n// go 1.30\ngo 1.22.3\n\ntoolchain go1.25.0\n", "1.22.3"},
		{"package.json", "{\"dependencies\": {\"node\": \"9\"},\n\"engines\": {\"npm\": \"7\",\n\"node\": \">= 20.1\"}}", "20.1"},
		{"package.json", `{"engines": {"node": "^22 || ^18.17.0 || >=24"}}`, "18.17.0"},
		{"package.json", `{"engines": {"node": "<22 >=16"}}`, "16.0"},
		{"package.json", `{"engines": {"node": "16 - 20"}}`, "16.0"},
		{"package.json", `{"engines": {"node": "<12 || >=20"}}`, ""},
		{"package.json", `{"engines": {"node": "*"}}`, ""},
		{"package.json", `{"engines": {"npm": "7"}, "volta": {"node": "20"}}`, ""},
		{".nvmrc", "v22.4.0\n", "22.4.0"},
		{".nvmrc", "lts/*\n", ""},
		{"pyproject.toml", "[project]\nrequires-python = '!=3.9.0, >=3.9, <4'\n", "3.9"},
		{"pyproject.toml", "[tool.poetry.dependencies]\nkiln = \"1\"\npython = \"^3.10\"\n", "3.10"},
		{"setup.cfg", "[options]\npython_requires = >=3.8\n", "3.8"},
		{"setup.py", "setup(\n    python_requires=\"~=3.11\", version=\"1.0\",\n)\n", "3.11"},
		{"Cargo.toml", "[package]\n# rust-version = \"1.90\"\nrust-version = \"1.74\"\n", "1.74"},
		{"rust-toolchain.toml", "[toolchain]\nchannel = \"1.80.1\"\n", "1.80.1"},
		{"rust-toolchain.toml", "[toolchain]\nchannel = \"nightly-2024-01-02\"\n", ""},
	} {
		for _, text := range []string{c.text, "\uFEFF" + strings.ReplaceAll(c.text, "\n", "\r\n")} {
			root := t.TempDir()
			if os.Mkdir(filepath.Join(root, ".git"), 0o700) != nil || os.WriteFile(filepath.Join(root, c.file), []byte(text), 0o600) != nil {
				t.Fatal("cannot write", c.file)
			}
			got := ""
			for _, floor := range Floors(filepath.Join(root, "member")) {
				got += floor.Lowest.String()
			}
			if got != c.want {
				t.Errorf("%s %q: got %q, want %q", c.file, text, got, c.want)
			}
		}
	}
}
