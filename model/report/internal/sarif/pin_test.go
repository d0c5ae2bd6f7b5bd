package sarif

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAPinIsFoundAtItsVersion(t *testing.T) {
	const text = `big-kiln==2.0.0
kiln-lid==2.0.0
needs = ["kiln"]
name = "Kiln"
version = "2.0.0"
<artifactId>vent</artifactId>
<version>3.1</version>
uses: acme/cone@1111aaa # v4
lid = "17.1"
shared = "7.1"
glaze = { version.ref = "shared" }
`
	path := filepath.Join(t.TempDir(), "lock")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	var locator Locator
	for pin, want := range map[Pin]int{
		{"kiln", "2.0.0"}: 5, {"big-kiln", "2.0.0"}: 1, {"acme:vent", "3.1"}: 7,
		{"acme/cone", "v4#1111aaa"}: 8, {"acme:glaze", "7.1"}: 10, {"glaze", "9"}: 11, {"clay", "9"}: 0,
	} {
		if got := locator.LineOf(path, pin); got != want {
			t.Errorf("%v is at %d, not %d", pin, got, want)
		}
	}
}
