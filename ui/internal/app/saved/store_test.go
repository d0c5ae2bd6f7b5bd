package saved

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"changelens/model/source"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var sample = source.Source{source.Sample}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, path, content string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, []byte(content), 0o600))
}

func open(t *testing.T, folder string, options Options) *Store {
	t.Helper()
	if options.pace == (pace{}) {
		options.pace = pace{gather: time.Millisecond, retry: 5 * time.Millisecond, lock: 10 * time.Second}
	}
	store := Open(folder, options)
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func next[T any](t *testing.T, from chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(20 * time.Second):
		t.Fatal("nothing was told")
	}
	return value
}

func watchedOnDisk(t *testing.T, folder string, of source.Source) string {
	t.Helper()
	review, err := ReadReview(folder, of)
	check(t, err)
	return strings.Join(review.Watch(), " ")
}

func TestWindowsThatWriteAtOnceLoseNothing(t *testing.T) {
	folder, text := t.TempDir(), "## 1.0.0\n"
	for i := range 8 {
		text += fmt.Sprintf("- Note %d\n", i)
	}
	library := libraryOf(t, text)
	var windows sync.WaitGroup
	for i := range 8 {
		store := open(t, folder, Options{})
		marks, _ := store.Review(sample).Bind("", library)
		windows.Go(func() {
			marks.Edit(library.Notes[i:i+1], Reviewed(true))
			marks.Edit(library.Notes[(i+1)%8:][:1], Starred(true))
			store.ChangeSettings(func(s *Settings) { s.Remember(source.Of(strconv.Itoa(i))) })
			if err := store.Close(); err != nil {
				t.Error(err)
			}
		})
	}
	windows.Wait()
	store := open(t, folder, Options{})
	marks, _ := store.Review(sample).Bind("", library)
	for _, note := range library.Notes {
		if got := marks.Of(note); got != (Annotation{Reviewed: true, Starred: true}) {
			t.Errorf("%s has %+v", note.Text, got)
		}
	}
	if recent := store.Settings().Recent; len(recent) != 8 {
		t.Errorf("got %v", recent)
	}
}

func TestRereadingTakesInAnotherWindowsChanges(t *testing.T) {
	folder, changed := t.TempDir(), make(chan bool, 10)
	ours, theirs := open(t, folder, Options{Changed: func() { changed <- true }}), open(t, folder, Options{})
	review := ours.Review(sample)
	review.SetWatched("lid", true)
	check(t, ours.Flush())
	ours.Reread()
	check(t, ours.Flush())
	if len(changed) > 0 {
		t.Fatal("its own change was told")
	}
	theirs.Review(sample).SetWatched("LID", false)
	theirs.Review(sample).SetWatched("cord", true)
	check(t, theirs.Flush())
	ours.Reread()
	next(t, changed)
	if got := review.Watch(); !slices.Equal(got, []string{"cord"}) {
		t.Errorf("got %v", got)
	}
}

func TestChangesAreKeptUntilTheDiskTakesThem(t *testing.T) {
	for name, obstruct := range map[string]func(folder string) (mend func()){
		"the folder cannot be made": func(folder string) func() {
			put(t, filepath.Join(folder, "reviews"), "")
			return func() { check(t, os.Remove(filepath.Join(folder, "reviews"))) }
		},
		"another program holds the lock": func(folder string) func() {
			unlock, err := lock(filepath.Join(folder, "reviews", "any"), time.Second)
			check(t, err)
			return unlock
		},
	} {
		t.Run(name, func(t *testing.T) {
			folder, troubles := t.TempDir(), make(chan error, 10)
			store := open(t, folder, Options{Trouble: func(err error) { troubles <- err }, pace: pace{retry: time.Millisecond, lock: 20 * time.Millisecond}})
			review := store.Review(sample)
			mend := obstruct(folder)
			review.SetWatched("lid", true)
			if next(t, troubles) == nil {
				t.Fatal("no failure was told")
			}
			review.SetWatched("cord", true)
			store.Reread()
			if err := store.Flush(); err == nil || len(review.Watch()) != 2 {
				t.Fatalf("got %v, and %v", err, review.Watch())
			}
			mend()
			check(t, next(t, troubles))
			if got := watchedOnDisk(t, folder, sample); got != "lid cord" {
				t.Errorf("got %s", got)
			}
		})
	}
}

func TestWithNoFolderNothingIsWrittenAndCloseSaysSo(t *testing.T) {
	t.Chdir(t.TempDir())
	store := open(t, "", Options{})
	store.Review(sample).SetWatched("lid", true)
	err := store.Close()
	if entries, _ := os.ReadDir("."); !errors.Is(err, errNoFolder) || len(entries) > 0 {
		t.Errorf("got %v, and %v", err, entries)
	}
}

func TestAnUnusableFileIsSetAsideAndNeverOverwritten(t *testing.T) {
	folder, kept := t.TempDir(), map[string]string{}
	contents := []string{"", "{", `{"format": 1, "recent": 7}`, `{"format": 2, "recent": 7}`, `{"recent": []}`, `{"format": 3, "recent": 7}`}
	for _, content := range contents {
		put(t, filepath.Join(folder, "settings.json"), content)
		told := make(chan *UnusableError, 1)
		store := open(t, folder, Options{SetAside: func(file *UnusableError) { told <- file }})
		store.ChangeSettings(func(s *Settings) { s.Remember(sample) })
		file := next(t, told)
		check(t, store.Close())
		if s := store.Settings(); len(s.Recent) != 1 || s.Appearance != defaultAppearance || file.Newer != strings.Contains(content, "3") {
			t.Fatalf("%q gives %+v, %v", content, s, file)
		}
		kept[file.KeptAs] = content
	}
	for name, want := range kept {
		if got, err := os.ReadFile(name); err != nil || string(got) != want || len(kept) != len(contents) {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}

func TestReadingAReviewLeavesEvenADamagedOneAlone(t *testing.T) {
	folder := t.TempDir()
	file := findReview(folder, ownerOfSource(sample))
	put(t, file.path(), "{")
	review, err := ReadReview(folder, sample)
	review.SetWatched("lid", true)
	entries, _ := os.ReadDir(file.folder)
	if _, ok := errors.AsType[*UnusableError](err); !ok || len(entries) != 1 || entries[0].Name() != file.name {
		t.Errorf("got %v, and %v", err, entries)
	}
}

func TestWhatGrowsIsBounded(t *testing.T) {
	var s Settings
	named := func(i int) source.Source { return source.Of(strconv.Itoa(i)).Absolute() }
	for i := range mostSources + 10 {
		s.Remember(named(i))
		s.SetScreensOf(named(i), Screens{Routes: map[string]Route{"browse": {Text: strings.Repeat("é", longestText)}}})
	}
	s.Remember(source.Of("105"))
	s.Forget(source.Of("109"))
	if len(s.Recent) != mostRecent-1 || !slices.Equal(s.Recent[0], named(105)) || !slices.Equal(s.Recent[1], named(108)) {
		t.Errorf("got %v", s.Recent)
	}
	for i, want := range map[int]int{9: 0, 10: longestText, 109: 0} {
		if got := len(s.ScreensOf(named(i)).Routes["browse"].Text); got != want {
			t.Errorf("source %d keeps %d bytes", i, got)
		}
	}
}
