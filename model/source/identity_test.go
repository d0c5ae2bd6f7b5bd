//go:build unix

package source

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestAProjectHasOneIdentityUnderAllItsNames(t *testing.T) {
	t.Chdir(t.TempDir())
	const script = `mkdir -p a b/CHANGELOG c d docs/.git website/.git
		touch a/CHANGELOG.md b/CHANGELOG/CHANGELOG-1.0.md b/CHANGELOG/CHANGELOG-1.1.md c/kiln-changelog.md d/kiln-changelog.md d/lid-changelog.md docs/NEWS website/NEWS
		ln -s a to-a; ln -s a/CHANGELOG.md notes`
	check(t, exec.Command("sh", "-ec", script).Run())
	var seen []Location
	for _, names := range []string{
		"a a/CHANGELOG.md to-a to-a/CHANGELOG.md notes a/NEWS", "b b/CHANGELOG b/CHANGELOG/CHANGELOG-1.1.md", "c c/kiln-changelog.md",
		"d/kiln-changelog.md", "d/lid-changelog.md", "docs docs/NEWS", "website", "sample",
	} {
		identity := Of(strings.Fields(names)...).Identity()
		if len(identity) != 1 || slices.Contains(seen, identity[0]) {
			t.Errorf("%s give %v", names, identity)
		}
		seen = append(seen, identity...)
	}
}
