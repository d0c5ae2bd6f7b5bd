package ecosystem

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"changelens/model/ecosystem/lock"
)

func listed(file *lock.File) string {
	out := ""
	for _, pin := range file.Pins {
		origin := []string{"", "public", "private", "repository", "path"}[pin.Origin]
		users := strings.Join(pin.Users, ",")
		out += line(pin.Name, pin.Version, origin, pin.Revision, after("as", pin.Alias), after("for", users))
	}
	isUsed := func(name string) bool { return file.UsedVariables[strings.ToLower(name)] }
	for _, more := range []string{
		after("unpinned:", strings.Join(slices.Sorted(maps.Keys(file.Unpinned)), " ")),
		after("unused:", strings.Join(slices.DeleteFunc(slices.Sorted(maps.Keys(file.Variables)), isUsed), " ")),
		after("unread:", strings.Join(file.Unread, " ")),
	} {
		if more != "" {
			out += line(more)
		}
	}
	return out
}

// A case whose "want" begins with "error:" must be refused with those words.
func TestEveryFormatHoweverItIsSavedOrNamed(t *testing.T) {
	for _, s := range samples(t, "formats.txtar") {
		clean := string(s.files[s.name])
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
		fault, isRefused := strings.CutPrefix(s.want(), "error: ")
		for form, text := range map[string]string{
			"clean":           clean,
			"renamed":         clean,
			"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
			"mark":            "\uFEFF" + clean,
			"UTF-16":          wide,
			"no last newline": strings.TrimSpace(clean),
		} {
			name := s.name
			if form == "renamed" && !isRefused && s.files["only by name"] == nil {
				name = "old"
			}
			file, err := Read(name, []byte(text), s.beside)
			switch {
			case isRefused && strings.Contains(fmt.Sprint(err), strings.TrimSpace(fault)):
			case err != nil:
				t.Errorf("%s, %s: %v", s.title, form, err)
			case listed(file) != s.want():
				t.Errorf("%s, %s:\n%s", s.title, form, cmp.Diff(s.want(), listed(file)))
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       error
	}{
		{"go.mod", "module a\n<<<<<<< HEAD\n", lock.ErrConflict},
		{"requirements.txt", "<<<<<<< ours\na==1\n=======\na==2\n>>>>>>> theirs\n", lock.ErrConflict},
		{"package-lock.json", `{"lockfileVersion": 40, "graph": {}}`, lock.ErrUnknownVersion},
		{"package-lock.json", `{}`, lock.ErrUnknownVersion},
		{"pnpm-lock.yaml", "lockfileVersion: '12.0'\n", lock.ErrUnknownVersion},
		{"yarn.lock", "# yarn lockfile v2\n", lock.ErrUnknownVersion},
		{"yarn.lock", "__metadata:\n  version: 99\n", lock.ErrUnknownVersion},
		{"Cargo.lock", "version = 5\n", lock.ErrUnknownVersion},
		{"uv.lock", "version = 2\n", lock.ErrUnknownVersion},
		{"poetry.lock", "[metadata]\nlock-version = \"3.0\"\n", lock.ErrUnknownVersion},
		{"Cargo.lock", " \n", errEmpty},
		{"go.mod", "m\x00o\x00", lock.ErrBinary},
		{"notes.md", "# Notes\n", ErrUnknownFormat},
	} {
		if _, err := Read(c.name, []byte(c.text), nil); !errors.Is(err, c.want) {
			t.Errorf("%s %q: got %v, want %v", c.name, c.text, err, c.want)
		}
	}
	for name, text := range map[string]string{
		"go.mod": "module a\nrequire b\n", "package-lock.json": "{\n,", "yarn.lock": "\nkiln@1:\n",
		"Cargo.lock": "version = 3\n= 1", "pnpm-lock.yaml": "a: 1\n b: 2", "go.work": "go 1.22\nuse",
		"bun.lock": "{\n,", "composer.lock": "{\n,", "packages.lock.json": "{\n,", "action.yml": "a: 1\n b: 2",
		"pubspec.lock": "a: 1\n b: 2", "Chart.lock": "a: 1\n b: 2", "libs.versions.toml": "[versions]\n= 1",
		"pom.xml": "<project>\n</a>", "App.csproj": "<Project>\n</a>",
	} {
		if _, err := Read(name, []byte(text), nil); err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%s: %v does not name line 2", name, err)
		}
	}
}

func TestAPOMMayBeInLatin1(t *testing.T) {
	const text = "<?xml version='1.0' encoding='ISO-8859-1'?><project><name>Caf\xe9</name>" +
		"<plugin><groupId>org.acme</groupId><artifactId>kiln</artifactId><version>1.0</version></plugin></project>"
	file, err := Read("pom.xml", []byte(text), nil)
	if err != nil || listed(file) != "org.acme:kiln 1.0 for .\n" {
		t.Error(file, err)
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]bool{
		"a/go.mod": true, "requirements-dev.txt": true, "dev_requirements.txt": true, "requirements/base.txt": true,
		"go.sum": false, "cargo.mod": false, "package.json": false, "requirements.in": false, "norequirements.txt": false,
	} {
		if IsLockFile(name) != want {
			t.Errorf("IsLockFile(%q) is not %v", name, want)
		}
	}
}

func TestPairing(t *testing.T) {
	const early, late = "v0.0.0-20240101000000-ffffffffffff", "v0.0.0-20250101000000-000000000000"
	// A version with a star is direct.
	file := func(ecosystem lock.Ecosystem, pins string) *lock.File {
		made := &lock.File{Ecosystem: ecosystem}
		for text := range strings.FieldsSeq(pins) {
			name, version, found := strings.Cut(strings.TrimSuffix(text, "*"), "@")
			if !found {
				name, version = "kiln", name
			}
			made.Pins = append(made.Pins, lock.Pin{Name: name, Version: version, Users: lock.UsersIf(strings.HasSuffix(text, "*"))})
		}
		return made
	}
	for _, c := range []struct {
		ecosystem           lock.Ecosystem
		before, after, want string
	}{
		{"npm", "1.0.0", "1.0.0*", ""},
		{"npm", "1.9.0", "1.10.0", "1.9.0>1.10.0 minor"},
		{"npm", "0.3.1", "0.4.0", "0.3.1>0.4.0 major"},
		{"npm", "0.3.1", "0.3.2", "0.3.1>0.3.2 patch"},
		{"npm", "2.0.0", "2.0.0-rc.1", "2.0.0>2.0.0-rc.1 downgrade"},
		{"npm", "1.0.0 2.0.0", "1.0.1 2.1.0", "1.0.0>1.0.1 patch, 2.0.0>2.1.0 minor"},
		{"npm", "1.0.0 2.0.0", "2.0.1 3.0.0", "2.0.0>2.0.1 patch, 1.0.0>3.0.0 major"},
		{"npm", "1.0.0* 2.0.0", "1.0.0 2.0.0*", "1.0.0>2.0.0 major"},
		{"npm", "1.0.0*", "1.0.0 2.0.0*", "1.0.0>2.0.0 major"},
		{"npm", "1.0.0*", "1.0.0* 2.0.0", ">2.0.0 added"},
		{"npm", "1.1.0 1.2.0", "1.2.0", "1.1.0>1.2.0 minor"},
		{"npm", "1.0.0 2.0.0", "2.0.0", "1.0.0> removed"},
		{"actions", "v3* v4*", "v4*", "v3>v4 major"},
		{"actions", "v3* v4*", "v3*", "v4> removed"},
		{"actions", "v4.1.0", "v4", "v4.1.0>v4 minor"},
		{"nuget", "Kiln@1.0.0", "kiln@1.0.0", ""},
		{"go", "a.org/k@v1.5.0", "a.org/k/v2@v2.0.0", "v1.5.0>v2.0.0 major"},
		{"go", "gopkg.in/k.v2@v2.4.0", "gopkg.in/k.v3@v3.0.1", "v2.4.0>v3.0.1 major"},
		{"go", early, late, early + ">" + late + " patch"},
		{"pypi", "2024.1", "1!1.0", "2024.1>1!1.0 major"},
		{"pypi", "2.0rc1", "2.0", "2.0rc1>2.0 patch"},
	} {
		var got []string
		for _, move := range lock.Compare(Named(c.ecosystem), file(c.ecosystem, c.before), file(c.ecosystem, c.after)) {
			got = append(got, fmt.Sprintf("%s>%s %s", move.Old.Version, move.New.Version, move.Step))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s to %s: got %q, want %q", c.before, c.after, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range samples(f, "formats.txtar") {
		f.Add(s.name, s.files[s.name], s.files[s.name][:len(s.files[s.name])/2])
	}
	f.Fuzz(func(t *testing.T, name string, first, second []byte) {
		before, _ := Read(name, first, func(string) ([]byte, error) { return second, nil })
		after, _ := Read(name, second, nil)
		if moves := lock.Compare(lock.Conventional{}, before, before); len(moves) > 0 {
			t.Errorf("a file differs from itself: %v", moves)
		}
		for _, move := range lock.Compare(lock.Conventional{}, before, after) {
			if (move.Old.Name == "") != (move.Step == lock.Added) || (move.New.Name == "") != (move.Step == lock.Removed) {
				t.Errorf("the step does not fit the pins: %v", move)
			}
		}
	})
}
