package terminal

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"changelens/model/source"
	"changelens/ui/internal/app/saved"
)

// inNewHome makes an empty home the working folder too, with a changelog in its folder kettle.
func inNewHome(t *testing.T, changelog string) {
	t.Helper()
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	t.Chdir(home)
	if err := os.Mkdir("kettle", 0o700); err != nil {
		t.Fatal(err)
	}
	writeChangelog(t, changelog)
}

func writeChangelog(t *testing.T, text string) {
	t.Helper()
	if err := os.WriteFile("kettle/CHANGELOG.md", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// printed gives what a command writes to both streams.
func printed(t *testing.T, args ...string) string {
	t.Helper()
	var all strings.Builder
	if code := run(nil, args, &all, &all); code != 0 {
		t.Fatalf("%v exits with %d: %s", args, code, all.String())
	}
	return all.String()
}

func savedFiles(t *testing.T) (all string) {
	t.Helper()
	_ = filepath.WalkDir(saved.Folder(), func(path string, _ fs.DirEntry, _ error) error {
		content, _ := os.ReadFile(path)
		all += path + string(content)
		return nil
	})
	return all
}

func TestAPlanShowsTheWindowsMarksAndChangesNone(t *testing.T) {
	const changelog = "## 1.1.0\n- Lids lock (#5)\n- Cords coil (#6)\n- Whistles sing\n## 1.0.0\n- Boils\n"
	inNewHome(t, changelog)
	loaded, _ := source.NewLoader().Load(t.Context(), source.Of("kettle"), nil)
	store, notes := saved.Open(saved.Folder(), saved.Options{}), loaded.Library.Releases[0].Notes
	review := store.Review(source.Of("kettle"))
	marks, _ := review.Bind("", loaded.Library)
	marks.Edit(notes[:1], saved.Reviewed(true))
	marks.Edit(notes[1:], saved.Starred(true))
	marks.Edit(notes[1:2], saved.Comment("Ask the kitchen"))
	review.SetWatched("spout", true)
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	before := savedFiles(t)
	writeChangelog(t, strings.NewReplacer("Lids lock", "Lids latch", "sing", "hum").Replace(changelog))

	for _, c := range []struct{ flags, want, unwanted string }{
		{"--format markdown", `(?s)1 mark left out.*\[x\] Lids latch`, `\[x\] (Cords|Whistles)`},
		{"--format json", `"reviewed": true`, `(?s)"reviewed": true.*"reviewed": true`},
		{"--format markdown --starred", `(?s)Cords coil.*Ask the kitchen`, `Lids|Whistles`},
		{"--hide-reviewed", `Cords coil`, `Lids`},
		{"--format markdown --no-marks", `\[ \] Lids`, `left out|kitchen`},
	} {
		got := printed(t, strings.Fields("upgrade -s kettle/CHANGELOG.md 1.0.0 1.1.0 "+c.flags)...)
		if !regexp.MustCompile(c.want).MatchString(got) || regexp.MustCompile(c.unwanted).MatchString(got) {
			t.Errorf("%s prints %s", c.flags, got)
		}
	}
	if savedFiles(t) != before {
		t.Error("the saved files have changed")
	}
}

func TestAPlanUsesTheWindowsWatchList(t *testing.T) {
	inNewHome(t, "## 1.1.0\n- Lids lock\n- Cords coil\n## 1.0.0\n- Boils\n")
	args := strings.Fields("upgrade -s kettle --format json 1.0.0 1.1.0")
	plain, want := printed(t, args...), printed(t, append(args, "--watch", "cords")...)
	store := saved.Open(saved.Folder(), saved.Options{})
	store.Review(source.Of("kettle")).SetWatched("cords", true)
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	if got := printed(t, args...); got != want || got == plain || printed(t, append(args, "--no-marks")...) != plain {
		t.Errorf("got %s", got)
	}
}

func TestANamedRepositoryIsRememberedUntilItIsCleared(t *testing.T) {
	inNewHome(t, "## 1.0.0\n- Boils (#5)\n")
	const link = "https://github.com/example/kettle/pull/5"
	for _, step := range []struct {
		flags  string
		linked bool
	}{{"", false}, {"--repository=example/kettle", true}, {"", true}, {"--repository=", false}, {"", false}} {
		if got := printed(t, strings.Fields("search -s kettle --format links "+step.flags)...); strings.Contains(got, link) != step.linked {
			t.Errorf("%q prints %s", step.flags, got)
		}
	}
}

func TestAFetchKeepsToTheNamesThatTheWindowHoldsBack(t *testing.T) {
	inNewHome(t, "")
	var asked atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		if strings.Contains(r.URL.Path, "cosy") {
			t.Errorf("%s was asked for", r.URL.Path)
		}
		http.NotFound(w, r)
	}))
	defer server.Close()
	t.Setenv("CHANGELENS_DEPS_URL", server.URL)
	const crate = "[[package]]\nname = %q\nversion = %q\n" +
		"source = \"registry+https://github.com/rust-lang/crates.io-index\"\n"
	files := []string{"Cargo.lock", "kettle/Cargo.lock"}
	for i, version := range []string{"1.0.0", "1.1.0"} {
		lock := "version = 3\n" + fmt.Sprintf(crate, "cosy", version) + fmt.Sprintf(crate, "lid", version)
		if err := os.WriteFile(files[i], []byte(lock), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	store := saved.Open(saved.Folder(), saved.Options{})
	store.CheckoutReview(files...).SetWithheld("cargo:cosy", true)
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	args := append([]string{"review", "--fetch"}, files...)
	if got := printed(t, args...); asked.Load() == 0 {
		t.Errorf("nothing was asked for: %s", got)
	}

	reviews, _ := filepath.Glob(filepath.Join(saved.Folder(), "reviews", "*.json"))
	if err := os.WriteFile(reviews[0], []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	var said strings.Builder
	if code := run(nil, args, &said, &said); code != 1 || !strings.Contains(said.String(), "hold back") {
		t.Errorf("with a damaged review it exits with %d: %s", code, said.String())
	}
}
