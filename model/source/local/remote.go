package local

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-git/gcfg/v2"

	"changelens/model/internal/git"
	"changelens/model/internal/origin"
	"changelens/model/source/internal/reading"
)

// gitRemote is where a checkout came from.
type gitRemote struct {
	repository origin.Repository
	isUpstream bool
}

// remoteAt reports whether a folder is the root of a checkout, a worktree or a submodule, and gives its remote.
// It prefers "upstream", since in a fork's checkout the PRs are there.
func remoteAt(folder string) (remote gitRemote, isRoot bool) {
	folders, isRoot := git.FoldersAt(folder)
	if !isRoot {
		return gitRemote{}, false
	}
	addresses := remotesIn(regularFile(filepath.Join(folders.Common, "config")))
	if upstream := origin.Parse(addresses["upstream"]); upstream.URL != "" {
		return gitRemote{upstream, true}, true
	}
	address := addresses["origin"]
	if len(addresses) == 1 {
		for _, only := range addresses {
			address = only
		}
	}
	return gitRemote{repository: origin.Parse(address)}, true
}

func regularFile(name string) []byte {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	content, _ := reading.File(name) // without it there are no links, and the notes are still read
	return content
}

// remotesIn gives the address of each remote that is on another machine.
func remotesIn(config []byte) map[string]string {
	addresses := map[string]string{}
	prefixes := map[string]string{}
	// What stands before a line that cannot be read still holds.
	_ = gcfg.ReadWithCallback(bytes.NewReader(config), func(section, name, key, value string, _ bool) error {
		switch strings.ToLower(section + "." + key) {
		case "remote.url":
			addresses[name] = cmp.Or(addresses[name], value)
		case "url.insteadof":
			prefixes[value] = name
		}
		return nil
	})
	for name, address := range addresses {
		longest := ""
		for prefix := range prefixes {
			if strings.HasPrefix(address, prefix) && len(prefix) > len(longest) {
				longest = prefix
			}
		}
		addresses[name] = prefixes[longest] + address[len(longest):]
		if !strings.Contains(addresses[name], ":") {
			delete(addresses, name)
		}
	}
	return addresses
}

// RemoteOf gives the repository of the checkout that a folder is in, by its git remote, or the zero value.
func RemoteOf(folder string) origin.Repository {
	for folder = realPath(folder); ; folder = filepath.Dir(folder) {
		if remote, isRoot := remoteAt(folder); isRoot || folder == filepath.Dir(folder) {
			return remote.repository
		}
	}
}
