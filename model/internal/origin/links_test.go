package origin

import (
	"strings"
	"testing"
)

func TestOfLinks(t *testing.T) {
	const probe = "https://github.com/other/probe"
	three := func(repository string) string {
		return "- " + repository + "/pull/1 " + repository + "/issues/2 " + repository + "/pull/3\n"
	}
	for name, c := range map[string]struct{ text, want string }{
		"one stray link":              {"- Lid #912, see [its patch](" + probe + "/pull/911)", ""},
		"one link, three times":       {"- Lid #912 " + strings.Repeat(probe+"/pull/5 ", 3), ""},
		"a number of another size":    {"- Lid #912 ([#5](" + probe + "/pull/5))", ""},
		"a number of the same size":   {"- Lid #912\n- Vent ([#905](" + kiln + "/pull/905))", kiln},
		"three that agree":            {"- Lid #912\n" + three(kiln) + probe + "/pull/5", kiln},
		"an even split":               {"- Lid #912\n" + three(kiln) + three(probe), ""},
		"a few among many numbers":    {strings.Repeat("- Lid #912\n", 100) + three(probe), ""},
		"a version's definition":      {"- Lid #912\n" + three(probe) + "[1.2.0]: " + kiln + "/compare/v1.1.0...v1.2.0", kiln},
		"a version's heading":         {"## [1.2.0](" + kiln + "/compare/v1.1.0...v1.2.0)\n- Lid #912", kiln},
		"a dependency's release":      {"- Lid #912\n[probe_1_4]: " + probe + "/releases/tag/v1.4\n- Bump to [1.4](" + probe + "/compare/a...b)", ""},
		"merge requests of a project": {three("https://gitlab.com/acme/ovens/kiln/-"), "https://gitlab.com/acme/ovens/kiln"},
	} {
		if got := OfLinks(c.text).URL; got != c.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
