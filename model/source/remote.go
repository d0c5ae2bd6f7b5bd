package source

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-git/gcfg/v2"

	"changelens/model/internal/origin"
)

// gitRemote is where a checkout came from.
type gitRemote struct {
	repository origin.Repository
	isUpstream bool
}

// remoteAt reports whether a folder is the root of a checkout, a worktree or a submodule, and gives its remote.
// It prefers "upstream", since in a fork's checkout the PRs are there.
func remoteAt(folder string) (remote gitRemote, isRoot bool) {
	git := filepath.Join(folder, ".git")
	if _, err := os.Stat(git); err != nil {
		return gitRemote{}, false
	}
	git = followed(git, folder, git)
	git = followed(filepath.Join(git, "commondir"), git, git)
	addresses := remotesIn(regularFile(filepath.Join(git, "config")))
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

// followed gives the folder that one of git's one-line files leads to, or otherwise if there is no such file.
func followed(file, base, otherwise string) string {
	target := strings.TrimSpace(strings.TrimPrefix(string(regularFile(file)), "gitdir:"))
	switch {
	case target == "":
		return otherwise
	case filepath.IsAbs(target):
		return target
	}
	return filepath.Join(base, target)
}

func regularFile(name string) []byte {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	content, _ := readFile(name) // without it there are no links, and the notes are still read
	return content
}

// remotesIn gives the address of each remote that is on another machine.
func remotesIn(config []byte) map[string]string {
	addresses, prefixes := map[string]string{}, map[string]string{}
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
