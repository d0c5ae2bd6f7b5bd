package saved

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"changelens/model/source"
)

func TestAnUnusableFileIsSetAsideAndNeverOverwritten(t *testing.T) {
	folder := t.TempDir()
	kept := map[string]string{}
	for _, content := range []string{"", "{", `{"format": 1, "recent": 7}`, `{"recent": []}`, `{"format": 2, "recent": 7}`} {
		if err := os.WriteFile(filepath.Join(folder, "settings.json"), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		settings, err := SettingsIn(folder).Update(func(s *Settings) { s.Remember(source.Of("a")) })
		aside, ok := errors.AsType[*SetAsideError](err)
		if !ok || len(settings.Recent) != 1 || settings.Appearance.Zoom != 1 {
			t.Fatalf("%q gives %+v, %v", content, settings, err)
		}
		kept[aside.NewName] = content
	}
	for name, want := range kept {
		if got, err := os.ReadFile(name); err != nil || string(got) != want || len(kept) != 5 {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}

func TestWindowsThatWriteAtOnceLoseNothing(t *testing.T) {
	file := ReviewIn(t.TempDir(), source.Of("b", "a"))
	var windows sync.WaitGroup
	for i := range 8 {
		windows.Go(func() {
			if _, err := file.Update(func(r *Review) { r.SetWatched(strconv.Itoa(i), true) }); err != nil {
				t.Error(err)
			}
		})
	}
	windows.Wait()
	if review, err := ReviewIn(filepath.Dir(filepath.Dir(file.path)), source.Of("./a", "b")).Read(); err != nil || len(review.Watch) != 8 {
		t.Errorf("got %v, %v", review.Watch, err)
	}
}

func TestRecentSourcesAreFewAndNewestFirst(t *testing.T) {
	var s Settings
	for i := range 20 {
		s.Remember(source.Of(strconv.Itoa(i)))
	}
	s.Remember(source.Of("15"))
	s.Forget(source.Of("19"))
	if len(s.Recent) != mostRecent-1 || s.Recent[0][0] != "15" || s.Recent[1][0] != "18" {
		t.Errorf("got %v", s.Recent)
	}
}
