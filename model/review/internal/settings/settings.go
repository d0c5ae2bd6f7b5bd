// Package settings reads what package managers are set to, from their files and without running them.
package settings

import (
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxBytes = 16 << 20

// Text gives a plain file's text, or "" if there is none to read.
func Text(name string) string {
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() > maxBytes {
		return ""
	}
	content, err := os.ReadFile(name)
	if err != nil {
		return ""
	}
	content, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), content) // what is not text becomes U+FFFD
	return string(content)
}

// Home gives a path in the user's home folder, or "" if there is none.
func Home(below ...string) string { return within(os.UserHomeDir, below) }

// Config gives a path in the user's folder of settings, or "" if there is none.
func Config(below ...string) string { return within(os.UserConfigDir, below) }

// Cache gives a path in the user's folder of caches, or "" if there is none.
func Cache(below ...string) string { return within(os.UserCacheDir, below) }

func within(folder func() (string, error), below []string) string {
	above, err := folder()
	if err != nil {
		return ""
	}
	return filepath.Join(above, filepath.Join(below...))
}

// Go gives a setting's values, the one in force first: the environment's, then that of `go env -w`.
func Go(name string) []string {
	file := os.Getenv("GOENV")
	if file == "" {
		file = Config("go", "env")
	}
	var values []string
	for line := range strings.Lines(name + "=" + os.Getenv(name) + "\n" + Text(file)) {
		if value, found := strings.CutPrefix(strings.TrimSpace(line), name+"="); found && value != "" {
			values = append(values, value)
		}
	}
	return values
}

// Upwards gives a folder and those above it, nearest first.
func Upwards(folder string) []string {
	folders := []string{folder}
	for ; filepath.Dir(folder) != folder; folder = filepath.Dir(folder) {
		folders = append(folders, filepath.Dir(folder))
	}
	return folders
}
