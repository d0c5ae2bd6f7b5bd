package fingerprint

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/go-git/gcfg/v2"
)

// repository is a git repository, by the folder that has its config. Git is not run, as that would slow each start.
type repository string

// ofRepositories gives an origin only if each of the paths has one.
func ofRepositories(paths []string) Fingerprint {
	var f Fingerprint
	var origins []string
	for _, path := range paths {
		root := Root(path)
		if root == "" {
			continue
		}
		inside, _ := filepath.Rel(root, path)
		inside = filepath.ToSlash(inside)
		own := repositoryAt(root)
		if made := own.made(); made != "" {
			f.Stamps = append(f.Stamps, hashOf(made, inside))
		}
		if origin, hosted := own.origin(root); origin != "" {
			origins = append(origins, origin+" "+inside)
			f.Hosted = f.Hosted || hosted
		}
	}
	if len(origins) == 0 || len(origins) < len(paths) {
		return Fingerprint{Stamps: f.Stamps}
	}
	slices.Sort(origins)
	f.Origin = hashOf(origins...)
	return f
}

// Root gives the root of the checkout that holds a path, or "" if there is none or the path has gone.
func Root(path string) string {
	if _, err := os.Stat(path); err != nil {
		return ""
	}
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Stat(filepath.Join(path, ".git")); err == nil {
			return path
		}
	}
	return ""
}

// repositoryAt takes the root of a checkout, a worktree, a submodule or a bare repository.
func repositoryAt(root string) repository {
	git := filepath.Join(root, ".git")
	if _, err := os.Stat(git); err != nil {
		return repository(root)
	}
	if target, isLink := strings.CutPrefix(textOf(git), "gitdir:"); isLink {
		git = from(root, strings.TrimSpace(target))
	}
	return repository(from(git, textOf(filepath.Join(git, "commondir"))))
}

func from(folder, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

// textOf gives "" for all but a small, plain file.
func textOf(path string) string {
	const largest = 1 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return ""
	}
	content, _ := os.ReadFile(path)
	return string(bytes.TrimSpace(content))
}

// made gives when the repository was made: git writes this file then, and never again.
func (r repository) made() string {
	info, err := os.Stat(filepath.Join(string(r), "description"))
	if err != nil {
		return ""
	}
	return info.ModTime().UTC().Format(time.RFC3339Nano)
}

// origin follows clones of clones on this machine to the first of them. It gives "" if that has gone.
func (r repository) origin(root string) (name string, hosted bool) {
	const mostClones = 8
	for range mostClones {
		address := strings.TrimPrefix(r.remote(), "file://")
		if address == "" {
			return r.made(), false
		}
		parts := hostedAddress.FindStringSubmatch(strings.ToLower(address))
		if parts != nil && strings.Contains(address, ":") {
			return parts[1] + "/" + parts[2], true
		}
		root = from(root, address)
		r = repositoryAt(root)
	}
	return "", false
}

// hostedAddress finds the same host and path in an address for SSH and in one for HTTPS. C:/ is no host.
var hostedAddress = regexp.MustCompile(`^(?:[a-z+]+://)?(?:[^/]*@)?([\w][\w.-]+)(?::\d+/|:/?|/)(.+?)(?:\.git)?/*$`)

// remote gives the address of "origin", or else of the first remote.
func (r repository) remote() string {
	var origin, first string
	config := strings.NewReader(textOf(filepath.Join(string(r), "config")) + "\n")
	// What stands before a line that cannot be read still holds.
	_ = gcfg.ReadWithCallback(config, func(section, name, key, value string, _ bool) error {
		if strings.EqualFold(section+"."+key, "remote.url") {
			first = cmp.Or(first, value)
			if name == "origin" {
				origin = cmp.Or(origin, value)
			}
		}
		return nil
	})
	return cmp.Or(origin, first)
}
