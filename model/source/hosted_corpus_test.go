package source

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"changelens/model/internal/hosting"
)

func TestRealProjectsReadTheSameOnAForgeAsInACheckout(t *testing.T) {
	corpus := os.Getenv("CHANGELENS_CORPUS")
	if corpus == "" {
		t.Skip("CHANGELENS_CORPUS is not set")
	}
	projects, err := os.ReadDir(filepath.Join(corpus, "projects"))
	check(t, err)
	h := newHost(t, hosting.GitHub, true)
	for _, project := range projects {
		if !project.IsDir() {
			continue
		}
		folder, files := filepath.Join(corpus, "projects", project.Name()), hostedFiles{}
		check(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				content, err := os.ReadFile(filepath.Join(folder, name))
				files[name] = string(content)
				return err
			}
			return err
		}))
		h.Set("acme/"+project.Name(), hostedRepository{Files: files})
		local, remote := load(t, h.Loader, Location(folder)), h.open(Location("github:acme/"+project.Name()))
		if namesOf(local) != namesOf(remote) || len(local.Library.Notes) != len(remote.Library.Notes) || len(local.Problems) != len(remote.Problems) {
			t.Errorf("%s has %d releases with %d notes, and on a forge %d with %d, %v", project.Name(),
				len(local.Library.Releases), len(local.Library.Notes), len(remote.Library.Releases), len(remote.Library.Notes), remote.Problems)
		}
	}
}
