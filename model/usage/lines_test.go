package usage

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func TestLinesAreReadHoweverTheFileWasSaved(t *testing.T) {
	const text = "[cooling]\r\n\tvent = 0.4\r\n\r\nrate = 60"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	want := []Line{
		{Number: 1, Quote: Quote{Text: "[cooling]"}},
		{Number: 2, Indent: 4, Quote: Quote{Text: "vent = 0.4", End: 4}},
		{Number: 3},
	}
	for _, saved := range []string{text, "\ufeff" + text, wide} {
		path := filepath.Join(t.TempDir(), "kiln.toml")
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		got, err := ReadLines(path, Span{First: 0, Last: 3, Name: "vent"})
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%q: %v\n%s", saved, err, diff)
		}
	}
}
