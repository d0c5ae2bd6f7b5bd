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

// From gives the path that a setting in a folder means: it may be absolute, or begin with ~.
func From(folder, name string) string {
	if below, found := strings.CutPrefix(name, "~/"); found {
		return Home(below)
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(folder, name)
}

// NamesIn lists a folder. One that is not there holds nothing.
func NamesIn(folder string) []string {
	entries, _ := os.ReadDir(folder)
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// Upwards gives a folder and those above it, nearest first.
func Upwards(folder string) []string {
	folders := []string{folder}
	for ; filepath.Dir(folder) != folder; folder = filepath.Dir(folder) {
		folders = append(folders, filepath.Dir(folder))
	}
	return folders
}

// InCheckout gives a folder and those above it up to its checkout's root. Outside a checkout it ends one folder up.
func InCheckout(folder string) []string {
	folders := Upwards(folder)
	for i, above := range folders {
		if _, err := os.Lstat(filepath.Join(above, ".git")); err == nil {
			return folders[:i+1]
		}
	}
	return folders[:min(2, len(folders))]
}
