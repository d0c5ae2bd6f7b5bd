package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestOnlyTheLicencesOfWhatIsBuiltInAreGiven(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"LICENSE": "same", "lid/COPYING.txt": "same\r\n", "lid/art/LICENSE_Icons.txt": "icons", "lid/license.go": "code",
		"lid/c/LICENSE.md": "c", "lid/testdata/LICENSE": "tests", "spout/LICENSE": "unused",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	kettle := &module{Path: "example.org/kettle", Version: "v1.0.0", Dir: t.TempDir()}
	if err := os.CopyFS(kettle.Dir, files); err != nil {
		t.Fatal(err)
	}
	lid := []goPackage{{Dir: filepath.Join(kettle.Dir, "lid"), Module: kettle, CgoFiles: []string{"lid.go"}, EmbedFiles: []string{"art/lid.svg"}}}
	notices, err := noticesOf(lid)
	got := strings.Join(strings.Fields(strings.NewReplacer("=", "", "example.org/kettle v1.0.0:", "").Replace(join(notices))), " ")
	if want := "LICENSE lid/COPYING.txt same lid/art/LICENSE_Icons.txt icons lid/c/LICENSE.md c"; err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}

	if err := os.Remove(filepath.Join(kettle.Dir, "LICENSE")); err != nil {
		t.Fatal(err)
	}
	if _, err := noticesOf(lid); err == nil {
		t.Error("a module with no licence was let through")
	}
}
