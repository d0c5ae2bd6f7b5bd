package ecosystem

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
)

// unpack makes a home folder with a checkout in it, and leaves none of the real user's settings in force.
// A name that begins with ~/ lies in the home folder, "-> NAME" is a link, and the file "env" has variables.
func (s sample) unpack(t *testing.T) (home string) {
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, setting := range os.Environ() {
		name, _, _ := strings.Cut(setting, "=")
		if name != "" && !strings.EqualFold(name, "SystemRoot") {
			t.Setenv(name, "")
		}
	}
	for _, name := range []string{"HOME", "USERPROFILE", "AppData", "LocalAppData"} {
		t.Setenv(name, home)
	}
	for setting := range strings.Lines(string(s.files["env"])) {
		name, value, _ := strings.Cut(strings.TrimSpace(setting), "=")
		t.Setenv(name, strings.ReplaceAll(value, "~", home))
	}
	place := func(name string) string { return filepath.Join(home, "app", strings.Replace(name, "~", "..", 1)) }
	err = os.MkdirAll(place(".git"), 0o700)
	for name, content := range s.files {
		err = errors.Join(err, os.MkdirAll(filepath.Dir(place(name)), 0o700))
		target, isLink := strings.CutPrefix(string(content), "-> ")
		if !isLink {
			err = errors.Join(err, os.WriteFile(place(name), content, 0o600))
		} else if os.Symlink(place(strings.TrimSpace(target)), place(name)) != nil {
			t.Skip("links cannot be made here")
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return home
}

// Each line of "want" has a pin, its copy, its repository, and why its name is held back.
func TestCopiesAndPrivateNames(t *testing.T) {
	for _, s := range samples(t, "machines.txtar") {
		t.Run(s.title, func(t *testing.T) {
			home := s.unpack(t)
			file, err := Read(s.name, s.files[s.name], s.beside)
			if err != nil {
				t.Fatal(err)
			}
			of := Named(file.Ecosystem)
			project := filepath.Join(home, "app", ProjectOf(s.name))
			copies := of.Installed(project)
			privacy := of.Privacy(project)
			got := ""
			for _, pin := range file.Pins {
				found := copies.Find(pin)
				folder := ""
				if found.Is(pin) {
					folder = filepath.ToSlash("~" + strings.TrimPrefix(found.Folder, home))
				}
				repository := cmp.Or(of.Repository(pin.Name), pin.Home, found.Repository)
				got += line(pin.Name, after("in", strings.TrimPrefix(folder, "~/app/")), after("from", repository.URL),
					repository.Folder, after("held:", privacy.Why(pin)))
			}
			if diff := gocmp.Diff(s.want(), got); diff != "" {
				t.Error(diff)
			}
		})
	}
}
