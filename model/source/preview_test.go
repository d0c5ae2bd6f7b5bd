package source

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model"
)

// patchNotes has a line's releases, newest first, with fifty notes in each.
func patchNotes(line string, releases int) string {
	var text strings.Builder
	for patch := releases - 1; patch >= 0; patch-- {
		fmt.Fprintf(&text, "## %s.%d\n\n", line, patch)
		for i := range 50 {
			fmt.Fprintf(&text, "- Mend leak %d of kettle %s.%d, %s\n", i, line, patch, strings.Repeat("drip ", 60))
		}
	}
	return text.String()
}

func TestALargeSourceIsPreviewedByItsNewestWholeReleases(t *testing.T) {
	for releases, wantsPreview := range map[int]bool{2: false, 40: true} {
		folder := t.TempDir()
		for _, line := range []string{"1.9", "1.10"} {
			name := filepath.Join(folder, "CHANGELOG-"+line+".md")
			if err := os.WriteFile(name, []byte(patchNotes(line, releases)), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		var preview *model.Library
		options := &LoadOptions{Preview: func(library *model.Library) { preview = library }}
		loaded, err := new(Loader).Load(t.Context(), Of(folder), options)
		if err != nil || len(loaded.Library.Notes) != 2*releases*50 || (preview != nil) != wantsPreview {
			t.Fatalf("%d releases: the error is %v, and the preview %v", releases, err, preview)
		}
		if preview == nil {
			continue
		}
		for rank, release := range preview.Releases {
			if whole := loaded.Library.Releases[rank]; release.Name() != whole.Name() || len(release.Notes) != 50 {
				t.Errorf("%s with %d notes stands for %s", release.Name(), len(release.Notes), whole.Name())
			}
		}
	}
}
