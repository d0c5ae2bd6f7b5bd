package source

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"changelens/model"
)

var (
	changelogNames = map[string]bool{
		"changelog": true, "changelogs": true, "changes": true, "history": true, "news": true, "releases": true,
		"release-notes": true, "release_notes": true, "releasenotes": true,
	}
	textExtensions = map[string]bool{"": true, ".md": true, ".markdown": true, ".mdx": true, ".txt": true, ".rst": true}
)

var errNoChangelog = errors.New("the folder has no file named like CHANGELOG, CHANGES, HISTORY, NEWS, RELEASES or release-notes")

// extensionOf gives ".md" of "CHANGELOG.MD", and nothing of "CHANGELOG-1.2".
func extensionOf(name string) string {
	extension := strings.ToLower(filepath.Ext(name))
	if strings.Trim(extension, ".0123456789") == "" {
		return ""
	}
	return extension
}

func stemOf(name string) string { return strings.ToLower(name[:len(name)-len(extensionOf(name))]) }

// namedLikeChangelog accepts CHANGELOG.md, CHANGELOG-1.2.md, core-changelog.md and release-notes-1.2.0.json.
func namedLikeChangelog(name string) bool {
	stem, extension := stemOf(name), extensionOf(name)
	if extension == ".json" {
		return strings.HasPrefix(stem, "release-notes")
	}
	if !textExtensions[extension] || strings.HasPrefix(name, ".") || strings.Contains(stem, "template") {
		return false
	}
	for known := range changelogNames {
		if rest, ok := strings.CutPrefix(stem, known); ok && (rest == "" || strings.IndexByte("-_. ", rest[0]) >= 0) {
			return true
		}
	}
	return extension != "" && strings.HasSuffix(stem, "changelog")
}

// namedByVersion accepts v1.2.0.md, as found in a folder of changelogs.
func namedByVersion(name string) bool {
	version, ok := model.ParseVersion(stemOf(name))
	return ok && version.Places() > 1 && textExtensions[extensionOf(name)]
}

// filesIn lists a folder's changelogs and those of a CHANGELOG folder in it, and the folders that it looked in.
func filesIn(folder string) (files, folders []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, nil, err
	}
	files, folders = changelogsAmong(folder, entries), []string{folder}
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if !entry.IsDir() || !changelogNames[name] && (name != "docs" || len(files) > 0) {
			continue
		}
		inner := filepath.Join(folder, entry.Name())
		innerEntries, err := os.ReadDir(inner)
		if err != nil {
			return nil, nil, err
		}
		files, folders = append(files, changelogsAmong(inner, innerEntries)...), append(folders, inner)
	}
	if len(files) == 0 {
		return nil, folders, errNoChangelog
	}
	return files, folders, nil
}

func changelogsAmong(folder string, entries []os.DirEntry) []string {
	var files []string
	for _, entry := range entries {
		if !belongsIn(folder, entry.Name()) {
			continue
		}
		file := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() {
			files = append(files, file)
		}
	}
	return files
}

func belongsIn(folder, name string) bool {
	return namedLikeChangelog(name) || changelogNames[strings.ToLower(filepath.Base(folder))] && namedByVersion(name)
}
