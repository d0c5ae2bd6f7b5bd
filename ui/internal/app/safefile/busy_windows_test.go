package safefile

import (
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestASaveWaitsForAProgramThatHasTheFileOpen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "plan.md")
	held, err := os.Create(path) // Go does not share the right to delete, so no rename can replace it
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(100*time.Millisecond, func() { _ = held.Close() })
	err = Write(path, func(to io.Writer) error {
		_, err := io.WriteString(to, "new")
		return err
	})
	if content, _ := Read(path); err != nil || string(content) != "new" {
		t.Errorf("got %q, %v", content, err)
	}
}
