package git

import (
	"os"
	"path/filepath"
	"strings"
)

// Folders are where git keeps a working tree's data.
type Folders struct {
	// Own has its HEAD. Common has the settings and the tags, which worktrees share.
	Own, Common string
}

// FoldersAt reports whether a folder is the root of a checkout, a worktree or a submodule. It runs nothing.
func FoldersAt(root string) (Folders, bool) {
	own := filepath.Join(root, ".git")
	if _, err := os.Stat(own); err != nil {
		return Folders{}, false
	}
	own = followed(own, root, own)
	return Folders{Own: own, Common: followed(filepath.Join(own, "commondir"), own, own)}, true
}

// IsWhole reports whether git would take them for a repository. If not, it would go on to one further up.
func (f Folders) IsWhole() bool {
	for _, needed := range []string{filepath.Join(f.Own, "HEAD"), filepath.Join(f.Common, "objects")} {
		if _, err := os.Stat(needed); err != nil {
			return false
		}
	}
	return true
}

// followed gives the folder that one of git's one-line files leads to, or otherwise if there is no such file.
func followed(file, base, otherwise string) string {
	const longest = 4096
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || info.Size() > longest {
		return otherwise
	}
	content, _ := os.ReadFile(file)
	target := strings.TrimSpace(strings.TrimPrefix(string(content), "gitdir:"))
	switch {
	case target == "":
		return otherwise
	case filepath.IsAbs(target):
		return target
	}
	return filepath.Join(base, target)
}
