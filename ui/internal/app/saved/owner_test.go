//go:build unix

package saved

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"changelens/model/source"
)

const (
	introduction = "# Changelog\n\nEach change that a user of this project may notice is listed in this file.\n\n"
	kettleNotes  = introduction + "## 1.0.0\n- The lid locks while the water boils\n- The cord coils into the base\n"
	kilnNotes    = introduction + "## 1.0.0\n- The door stays shut during a firing\n- Cones are whole numbers now\n"
)

// The scripts' own words. Times are set by hand, as a test is faster than a file system's clock.
const scriptStart = `
next() { echo >> "$TOP/clock"; touch -t "20200101$(printf %04d $(wc -l < "$TOP/clock"))" "$@"; }
notes() { mkdir -p "$1"; printf %s "$2" > "$1/CHANGELOG.md"; next "$1/CHANGELOG.md"; }
repo() {
	notes "$1" "$2"; git init -q "$1"; next "$1/.git/description"
	git -C "$1" add .; git -C "$1" -c user.name=Team -c user.email=team@example.org commit -qm Begin
	[ -z "$3" ] || git -C "$1" remote add origin "$3"
}
clone() { git clone -q "$1" "$2"; next "$2/.git/description"; }
`

func run(t *testing.T, script string) {
	t.Helper()
	top, _ := os.Getwd()
	shell := exec.Command("sh", "-ec", scriptStart+script)
	shell.Env = append(os.Environ(), "TOP="+top, "KETTLE="+kettleNotes, "KILN="+kilnNotes)
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, output)
	}
}

// fate says what a project gets of a review that watches a word.
func fate(review *Review) string {
	switch {
	case len(review.Watch()) > 0:
		return "kept"
	case review.Similar() != "":
		return "offered"
	}
	return "none"
}

// Each case makes the folder a, whose review is then filled; changes the disk; and opens a folder.
func TestAReviewFollowsItsProjectAndNoOther(t *testing.T) {
	const (
		plain  = `notes a "$KETTLE"`
		local  = `repo a "$KETTLE"`
		hosted = `repo a "$KETTLE" https://user:hunter2@example.org/acme/kettle.git`
	)
	for name, c := range map[string]struct{ before, change, opened, source, checkout string }{
		"renamed":                    {plain, `mv a b`, "b", "kept", ""},
		"short, and renamed":         {`notes a "## 1.0.0"`, `mv a b`, "b", "kept", ""},
		"renamed and added to":       {plain, `rm -r a; notes b "$KETTLE- Pours"`, "b", "kept", ""},
		"copied":                     {plain, `notes b "$KETTLE"`, "b", "offered", ""},
		"another, beside it":         {plain, `notes b "$KILN"`, "b", "none", ""},
		"another, once it has gone":  {plain, `rm -r a; notes b "$KILN"`, "b", "none", ""},
		"another, in its place":      {plain, `notes a "$KILN"`, "a", "offered", ""},
		"swapped with another":       {plain, `mv a b; notes a "$KILN"`, "b", "kept", ""},
		"emptied for a moment":       {plain, `notes a ""`, "a", "kept", ""},
		"short, and written anew":    {`notes a "## 1.0.0"`, `notes a "## 2.0.0"`, "a", "kept", ""},
		"short, and equal by chance": {`notes a "- First release"`, `rm -r a; notes b "- First release"`, "b", "none", ""},

		"a repository is moved":            {local, `mkdir x; mv a x/b; notes x/b "$KILN"`, "x/b", "kept", "kept"},
		"a repository is cloned":           {local, `clone a b`, "b", "kept", "kept"},
		"a repository gains a remote":      {local, `git -C a remote add origin git@example.org:a/b`, "a", "kept", "kept"},
		"a new repository takes its place": {local, `rm -rf a; repo a "$KILN"`, "a", "offered", "offered"},
		"a worktree":                       {hosted, `git -C a worktree add -q ../b`, "b", "kept", "kept"},
		"cloned again, by SSH": {
			hosted, `rm -rf a; repo b "$KILN" git@Example.org:acme/kettle`, "b", "kept", "kept",
		},
		"its remote is renamed": {
			hosted, `git -C a remote set-url origin https://example.org/acme/jug`, "a", "kept", "kept",
		},
		"a fork": {hosted, `rm -rf a; repo b "$KETTLE" https://example.org/other/kettle`, "b", "offered", "none"},
		"another is cloned in its place": {
			hosted, `rm -rf a; repo a "$KILN" https://example.org/acme/kiln`, "a", "offered", "offered",
		},
		"a package of the same repository": {hosted, `notes a/packages/b "$KILN"`, "a/packages/b", "none", "none"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			run(t, c.before)
			store := open(t, "config", Options{})
			store.Review(source.Of("a")).SetWatched("lid", true)
			store.CheckoutReview("a").SetWatched("lid", true)
			check(t, store.Close())
			run(t, c.change+"; ! grep -r hunter2 config")

			store = open(t, "config", Options{})
			if got := fate(store.Review(source.Of(c.opened))); got != c.source {
				t.Errorf("the source's review: got %s, want %s", got, c.source)
			}
			if got := fate(store.CheckoutReview(c.opened)); got != c.checkout && c.checkout != "" {
				t.Errorf("the checkout's review: got %s, want %s", got, c.checkout)
			}
		})
	}
}

func watching(t *testing.T, name, word string) {
	t.Helper()
	store := open(t, "config", Options{})
	store.Review(source.Of(name)).SetWatched(word, true)
	check(t, store.Close())
}

func watches(t *testing.T, want map[string]string) {
	t.Helper()
	for name, words := range want {
		if got := watchedOnDisk(t, "config", source.Of(name)); got != words {
			t.Errorf("%s watches %q, want %q", name, got, words)
		}
	}
}

func TestTheProjectThatTakesAMovedOnesPathHasItsOwnReview(t *testing.T) {
	t.Chdir(t.TempDir())
	run(t, `notes a "## 1.0.0"`)
	watching(t, "a", "lid")
	run(t, `mv a b`)
	watching(t, "b", "cord")
	run(t, `notes a "## 2.0.0"`)
	watching(t, "a", "glaze")
	watches(t, map[string]string{"a": "glaze", "b": "lid cord"})
}

func TestTwoClonesOfATemplatePartWithTheirRemotes(t *testing.T) {
	t.Chdir(t.TempDir())
	run(t, `repo a "$KETTLE" https://example.org/acme/template; repo b "$KETTLE" https://example.org/acme/template`)
	watching(t, "a", "lid")
	watching(t, "b", "cord")
	run(t, `git -C b remote set-url origin https://example.org/acme/kiln`)
	store := open(t, "config", Options{})
	check(t, store.Review(source.Of("b")).CopySimilar())
	check(t, store.Close())
	watching(t, "b", "glaze")
	watches(t, map[string]string{"a": "lid cord", "b": "lid cord glaze"})
}

func TestMarksAndScannedFoldersMoveWithTheirProject(t *testing.T) {
	t.Chdir(t.TempDir())
	run(t, `repo a "$KETTLE"; mkdir a/deploy elsewhere`)
	library := libraryOf(t, kettleNotes)
	store := open(t, "config", Options{})
	review := store.Review(source.Of("a"))
	review.SetScanned("a/deploy", true)
	review.SetScanned("elsewhere", true)
	marks, _ := review.Bind("", library)
	marks.Edit(library.Notes[:1], Comment("Ask the kitchen"))
	check(t, store.Close())
	run(t, `mv a b`)

	review, err := ReadReview("config", source.Of("b/CHANGELOG.md"))
	check(t, err)
	marks, _ = review.Bind("", library)
	want := []string{realPath("b/deploy"), fullPath("elsewhere")}
	if !slices.Equal(review.Scanned(), want) || marks.Of(library.Notes[0]).Comment != "Ask the kitchen" {
		t.Errorf("got %v and %+v", review.Scanned(), marks.Of(library.Notes[0]))
	}
}

func TestAReviewOfFormat2LearnsItsFingerprintWhenItIsOpened(t *testing.T) {
	t.Chdir(t.TempDir())
	run(t, `notes a "$KETTLE"`)
	name := filepath.Join("config", "reviews", ownerOfSource(source.Of("a")).fileName(0))
	put(t, name, `{"format": 2, "source": ["`+realPath("a")+`"], "watch": ["lid"]}`)
	run(t, `mkdir x; mv a x/a`)
	store := open(t, "config", Options{})
	if got := fate(store.Review(source.Of("x/a"))); got != "offered" {
		t.Errorf("moved before it had a fingerprint: got %s", got)
	}
	run(t, `mv x/a a`)
	store.Review(source.Of("a"))
	check(t, store.Close())
	run(t, `mv a b`)
	watches(t, map[string]string{"b": "lid"})
}

func TestAReviewThatAnOlderReleaseSetAsideComesBack(t *testing.T) {
	t.Chdir(t.TempDir())
	run(t, `notes a "$KETTLE"`)
	watching(t, "a", "lid")
	name := findReview("config", ownerOfSource(source.Of("a"))).path()
	check(t, os.Rename(name, name+newerSuffix))
	put(t, name, `{"format": 2, "source": ["`+realPath("a")+`"], "watch": ["cord"]}`)
	watches(t, map[string]string{"a": "cord lid"})

	store := open(t, "config", Options{})
	store.Review(source.Of("a")).Delete()
	check(t, store.Close())
	if left, _ := filepath.Glob(name + "*"); len(left) > 0 {
		t.Errorf("deleting leaves %s", strings.Join(left, ", "))
	}
}
