package download

import (
	"strings"
	"testing"
)

func TestACutShowsBelowANewRelease(t *testing.T) {
	const older = "## 1.1.0\n- Fixes\n## 1.0.0\n- Lids\n- Handles\n"
	const newer = "## 1.2.0\n- Spouts\n"
	for text, want := range map[string]bool{
		newer + older:                                 false,
		older + "## 1.2.0\n- Fixes\n":                 false,
		strings.Replace(older, "Handles", "Knobs", 1): false,
		newer + older[:len(older)-4]:                  true,
		newer + older[:len(older)-10]:                 true,
		older[:12]:                                    true,
	} {
		if endsInside([]byte(text), []byte(older)) != want || endsInside([]byte(text), nil) {
			t.Errorf("%q is misjudged", text)
		}
	}
}
