package lockfile

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"
)

// sample is a case: a lock file, the files beside it, and "want", its pins.
type sample struct {
	title, name string
	files       map[string][]byte
}

func samples(t testing.TB) []sample {
	archive, err := txtar.ParseFile(filepath.Join("testdata", "formats.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	var all []sample
	for _, file := range archive.Files {
		title, name, _ := strings.Cut(file.Name, "/")
		if len(all) == 0 || all[len(all)-1].title != title {
			all = append(all, sample{title, name, map[string][]byte{}})
		}
		all[len(all)-1].files[name] = file.Data
	}
	return all
}

func (s sample) options() Options {
	return Options{Beside: func(name string) ([]byte, error) {
		if content, found := s.files[path.Clean(name)]; found {
			return content, nil
		}
		return nil, fs.ErrNotExist
	}}
}

func listed(file *File) string {
	var out strings.Builder
	for _, pin := range file.Pins {
		origin := []string{"", "public", "private", "repository", "path"}[pin.Origin]
		alias, users := "", ""
		if pin.Alias != "" {
			alias = "as " + pin.Alias
		}
		if pin.Users != nil {
			users = "for " + strings.Join(pin.Users, ",")
		}
		fmt.Fprintln(&out, strings.Join(strings.Fields(strings.Join([]string{pin.Name, pin.Version, origin, pin.Revision, alias, users}, " ")), " "))
	}
	return out.String()
}

func TestEveryFormatHoweverItIsSavedOrNamed(t *testing.T) {
	for _, s := range samples(t) {
		clean := string(s.files[s.name])
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
		for form, text := range map[string]string{
			"clean": clean, "renamed": clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "mark": "\uFEFF" + clean,
			"UTF-16": wide, "no last newline": strings.TrimSpace(clean),
		} {
			name := s.name
			if form == "renamed" {
				name = "old"
			}
			file, err := Read(name, []byte(text), s.options())
			if err != nil {
				t.Errorf("%s, %s: %v", s.title, form, err)
			} else if diff := cmp.Diff(string(s.files["want"]), listed(file)); diff != "" {
				t.Errorf("%s, %s:\n%s", s.title, form, diff)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       error
	}{
		{"go.mod", "module a\n<<<<<<< HEAD\n", ErrConflict},
		{"requirements.txt", "<<<<<<< ours\na==1\n=======\na==2\n>>>>>>> theirs\n", ErrConflict},
		{"package-lock.json", `{"lockfileVersion": 4, "packages": []}`, ErrUnknownVersion},
		{"package-lock.json", `{}`, ErrUnknownVersion},
		{"pnpm-lock.yaml", "lockfileVersion: '12.0'\n", ErrUnknownVersion},
		{"yarn.lock", "# yarn lockfile v2\n", ErrUnknownVersion},
		{"yarn.lock", "__metadata:\n  version: 99\n", ErrUnknownVersion},
		{"Cargo.lock", "version = 5\n", ErrUnknownVersion},
		{"uv.lock", "version = 2\n", ErrUnknownVersion},
		{"poetry.lock", "[metadata]\nlock-version = \"3.0\"\n", ErrUnknownVersion},
		{"Cargo.lock", " \n", errEmpty},
		{"go.mod", "m\x00o\x00", errBinary},
		{"notes.md", "# Notes\n", ErrUnknownFormat},
	} {
		if _, err := Read(c.name, []byte(c.text), Options{}); !errors.Is(err, c.want) {
			t.Errorf("%s %q: got %v, want %v", c.name, c.text, err, c.want)
		}
	}
	for name, text := range map[string]string{
		"go.mod": "module a\nrequire b\n", "package-lock.json": "{\n,", "yarn.lock": "\nkiln@1:\n", "Cargo.lock": "version = 3\n= 1", "pnpm-lock.yaml": "a: 1\n b: 2",
	} {
		if _, err := Read(name, []byte(text), Options{}); err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%s: %v does not name line 2", name, err)
		}
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]bool{
		"a/go.mod": true, "requirements-dev.txt": true, "dev_requirements.txt": true, "requirements/base.txt": true,
		"go.sum": false, "cargo.mod": false, "package.json": false, "requirements.in": false, "norequirements.txt": false,
	} {
		if IsName(name) != want {
			t.Errorf("IsName(%q) is not %v", name, want)
		}
	}
}

func TestPairing(t *testing.T) {
	// A version with a star is direct.
	file := func(ecosystem Ecosystem, pins string) *File {
		made := &File{Ecosystem: ecosystem}
		for text := range strings.FieldsSeq(pins) {
			name, version, found := strings.Cut(strings.TrimSuffix(text, "*"), "@")
			if !found {
				name, version = "kiln", name
			}
			made.Pins = append(made.Pins, Pin{Name: name, Version: version, Users: usersIf(strings.HasSuffix(text, "*"))})
		}
		return made
	}
	for _, c := range []struct {
		ecosystem           Ecosystem
		before, after, want string
	}{
		{NPM, "1.0.0", "1.0.0*", ""},
		{NPM, "1.9.0", "1.10.0", "1.9.0>1.10.0 minor"},
		{NPM, "0.3.1", "0.4.0", "0.3.1>0.4.0 major"},
		{NPM, "0.3.1", "0.3.2", "0.3.1>0.3.2 patch"},
		{NPM, "2.0.0", "2.0.0-rc.1", "2.0.0>2.0.0-rc.1 downgrade"},
		{NPM, "1.0.0 2.0.0", "1.0.1 2.1.0", "1.0.0>1.0.1 patch, 2.0.0>2.1.0 minor"},
		{NPM, "1.0.0 2.0.0", "2.0.1 3.0.0", "2.0.0>2.0.1 patch, 1.0.0>3.0.0 major"},
		{NPM, "1.0.0* 2.0.0", "1.0.0 2.0.0*", "1.0.0>2.0.0 major"},
		{NPM, "1.0.0*", "1.0.0 2.0.0*", "1.0.0>2.0.0 major"},
		{NPM, "1.0.0*", "1.0.0* 2.0.0", ">2.0.0 added"},
		{NPM, "1.1.0 1.2.0", "1.2.0", "1.1.0>1.2.0 minor"},
		{NPM, "1.0.0 2.0.0", "2.0.0", "1.0.0> removed"},
		{Go, "a.org/k@v1.5.0", "a.org/k/v2@v2.0.0", "v1.5.0>v2.0.0 major"},
		{Go, "gopkg.in/k.v2@v2.4.0", "gopkg.in/k.v3@v3.0.1", "v2.4.0>v3.0.1 major"},
		{Go, "v0.0.0-20240101000000-ffffffffffff", "v0.0.0-20250101000000-000000000000", "v0.0.0-20240101000000-ffffffffffff>v0.0.0-20250101000000-000000000000 patch"},
		{PyPI, "2024.1", "1!1.0", "2024.1>1!1.0 major"},
		{PyPI, "2.0rc1", "2.0", "2.0rc1>2.0 patch"},
	} {
		var got []string
		for _, move := range Compare(file(c.ecosystem, c.before), file(c.ecosystem, c.after)) {
			got = append(got, fmt.Sprintf("%s>%s %s", move.Old.Version, move.New.Version, move.Step))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s to %s: got %q, want %q", c.before, c.after, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.name, s.files[s.name], s.files[s.name][:len(s.files[s.name])/2])
	}
	f.Fuzz(func(t *testing.T, name string, first, second []byte) {
		before, _ := Read(name, first, Options{Beside: func(string) ([]byte, error) { return second, nil }})
		after, _ := Read(name, second, Options{})
		if moves := Compare(before, before); len(moves) > 0 {
			t.Errorf("a file differs from itself: %v", moves)
		}
		for _, move := range Compare(before, after) {
			if (move.Old.Name == "") != (move.Step == Added) || (move.New.Name == "") != (move.Step == Removed) {
				t.Errorf("the step does not fit the pins: %v", move)
			}
		}
	})
}
