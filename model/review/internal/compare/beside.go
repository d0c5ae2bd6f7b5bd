package compare

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
)

// neighbours are the files that lock files name. Many may name one, such as a parent's pom.xml.
type neighbours struct {
	*span
	isChanged map[string]bool
	shown     map[string][]byte
}

// includesChange reports whether a file that is unchanged itself takes anything from one that is not.
func (n *neighbours) includesChange(name string, content []byte) bool {
	if !ecosystem.Includes(name, content) {
		return false
	}
	var named []string
	beside := func(other string) ([]byte, error) {
		content, err := contentBeside(filepath.Dir(n.path(name)), other)
		if !errors.Is(err, errOutside) {
			named = append(named, path.Join(path.Dir(name), other))
		}
		return content, err
	}
	// A fault that it had before is not this change's.
	if file, err := ecosystem.Read(name, content, beside); err == nil {
		n.current[name] = file
	}
	return slices.ContainsFunc(named, n.hasChanged)
}

func (n *neighbours) hasChanged(name string) bool {
	isChanged, isKnown := n.isChanged[name]
	if !isKnown {
		now, err := n.now(name)
		isChanged = now.isChanged || err != nil
		n.isChanged[name] = isChanged
	}
	return isChanged
}

// asTheyWere gives the files beside one as the commit has them.
func (n *neighbours) asTheyWere(file string) lock.Beside {
	return func(other string) ([]byte, error) {
		name := path.Join(path.Dir(file), other)
		// The tree does not list what lies above a subfolder that is reviewed.
		if filepath.IsLocal(name) && n.tree.Files[name] == "" {
			return nil, fs.ErrNotExist
		}
		content, isKnown := n.shown[name]
		if !isKnown {
			var err error
			if content, err = n.Show(n.ctx, n.commit, name, readLimit); err != nil {
				content = nil
			}
			n.shown[name] = content
		}
		if content == nil {
			return nil, fs.ErrNotExist
		}
		return content, nil
	}
}
