package review

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type files map[string]string

// machine is a home folder with a checkout in it, named app, and no setting of the real user's.
type machine struct {
	*testing.T
	home, app string
}

func newMachine(t *testing.T) machine {
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, setting := range os.Environ() {
		name, _, _ := strings.Cut(setting, "=")
		for _, prefix := range strings.Fields("GO CARGO NPM_ PNPM_ YARN_ PIP_ UV_ VIRTUAL_ENV CONDA XDG_ GIT_ PYTHONLOCATION") {
			if strings.HasPrefix(strings.ToUpper(name), prefix) {
				t.Setenv(name, "")
				_ = os.Unsetenv(name) // Setenv puts it back
			}
		}
	}
	for _, name := range []string{"HOME", "USERPROFILE", "AppData", "LocalAppData"} {
		t.Setenv(name, home)
	}
	for _, service := range []string{"DEPS", "GITHUB_API", "GITHUB_RAW", "GITLAB", "CODEBERG"} {
		t.Setenv("CHANGELENS_"+service+"_URL", "http://127.0.0.1:9")
	}
	m := machine{t, home, filepath.Join(home, "app")}
	m.write(files{".gitignore": "node_modules\n.venv\n"})
	m.git("init", "-q", "-b", "main")
	return m
}

// write takes paths from the checkout.
func (m machine) write(all files) {
	m.Helper()
	for name, text := range all {
		name = filepath.Join(m.app, name)
		m.must(os.MkdirAll(filepath.Dir(name), 0o700))
		m.must(os.WriteFile(name, []byte(text), 0o700))
	}
}

func (m machine) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m machine) git(args ...string) {
	m.Helper()
	out, err := exec.Command("git", append([]string{"-C", m.app, "-c", "user.name=Test", "-c", "user.email=test@example.org"}, args...)...).CombinedOutput()
	if err != nil {
		m.Fatalf("git %s: %s", args, out)
	}
}

func (m machine) commit(all files) {
	m.Helper()
	m.write(all)
	m.git("add", "-A")
	m.git("commit", "-qm", "Change", "--allow-empty")
}

func (m machine) compare(base string) *Review {
	m.Helper()
	r, err := Compare(m.Context(), Input{Paths: []string{m.app}, Base: base})
	m.must(err)
	return r
}

func (m machine) read() *Review {
	m.Helper()
	r, err := m.compare("").Read(m.Context(), Options{})
	m.must(err)
	return r
}

func (m machine) named(r *Review, name string) *Dependency {
	m.Helper()
	at := slices.IndexFunc(r.Dependencies, func(d *Dependency) bool { return d.Name == name })
	if at < 0 {
		m.Fatalf("%s is not among %s", name, keys(r.Dependencies))
	}
	return r.Dependencies[at]
}

func (m machine) equal(got, want string) {
	m.Helper()
	if got != want {
		m.Errorf("got  %q\nwant %q", got, want)
	}
}

func (m machine) contains(got string, wanted ...string) {
	m.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			m.Errorf("%q lacks %q", got, want)
		}
	}
}

func keys(all []*Dependency) string {
	var texts []string
	for _, d := range all {
		texts = append(texts, d.Key())
	}
	return strings.Join(texts, ", ")
}

func changes(d *Dependency) string {
	var texts []string
	if d.Plan != nil {
		for _, entry := range d.Plan.Changes {
			texts = append(texts, entry.Note.Text)
		}
	}
	return strings.Join(texts, ", ")
}

// npmLock pins each name=version. A name that begins with a tilde is indirect.
func npmLock(pins ...string) files {
	type entry struct {
		Version      string            `json:"version,omitempty"`
		Dependencies map[string]string `json:"dependencies,omitempty"`
	}
	packages := map[string]entry{"": {Dependencies: map[string]string{}}}
	for _, pin := range pins {
		name, version, _ := strings.Cut(strings.TrimPrefix(pin, "~"), "=")
		packages["node_modules/"+name] = entry{Version: version}
		if pin[0] != '~' {
			packages[""].Dependencies[name] = "*"
		}
	}
	text, _ := json.Marshal(packages)
	return files{"package-lock.json": `{"lockfileVersion": 3, "packages": ` + string(text) + "}"}
}

func npmCopy(name, version, changelog string) files {
	return files{"node_modules/" + name + "/package.json": `{"version": "` + version + `"}`, "node_modules/" + name + "/CHANGELOG.md": changelog}
}

// notesOf gives a changelog with one note for each version.
func notesOf(versions ...string) string {
	text := ""
	for _, version := range versions {
		text += "## " + version + "\n\n- In " + version + "\n\n"
	}
	return text
}

func goMod(lines ...string) files {
	return files{"go.mod": "module example.org/app\n\nrequire (\n" + strings.Join(lines, "\n") + "\n)\n"}
}
