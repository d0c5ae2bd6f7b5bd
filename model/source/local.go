package source

import (
	"os"
	"path/filepath"

	"changelens/model"
)

func localInputs(location Location, _ *Loaded) ([]input, error) {
	name := string(location)
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	names, folder := []string{name}, filepath.Dir(name)
	if info.IsDir() {
		folder = name
		if names, _, err = filesIn(name); err != nil {
			return nil, err
		}
	}
	repository := repositoryOfFolder(folder)
	inputs := make([]input, len(names))
	for i, name := range names {
		inputs[i] = input{model.File{Name: name, Repository: repository}, func() ([]byte, error) { return readFile(name) }}
	}
	return inputs, nil
}

// withoutRepeats drops files that are reached twice, and an index that is only a link to a folder's README.
func withoutRepeats(inputs []input) []input {
	seen := map[string]bool{}
	kept := inputs[:0]
	for _, in := range inputs {
		name := in.file.Name
		if target, err := filepath.EvalSymlinks(name); err == nil {
			if stemOf(filepath.Base(target)) == "readme" && target != filepath.Clean(name) && len(inputs) > 1 {
				continue
			}
			name = string(Location(target).absolute())
		}
		if !seen[name] {
			seen[name], kept = true, append(kept, in)
		}
	}
	return kept
}

func (l Location) localName() string {
	full := string(l.absolute())
	// Most changelogs have the same name, so their folder tells them apart.
	if name := filepath.Base(full); changelogNames[stemOf(name)] {
		return filepath.Base(filepath.Dir(full)) + "/" + name
	}
	return filepath.Base(full)
}
