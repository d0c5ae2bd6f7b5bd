package tagname

import (
	"slices"
	"testing"
)

func TestAMavenArtifactsTags(t *testing.T) {
	for want, prefixes := range map[string][]string{
		"kiln":        {"glaze", "kiln", "kiln-parent"},
		"kiln-parent": {"glaze-parent", "kiln-parent"},
	} {
		if got := Likest(prefixes, "org.acme:kiln", ""); !slices.Equal(got, []string{want}) {
			t.Errorf("of %v: got %v, want %s", prefixes, got, want)
		}
	}
}
