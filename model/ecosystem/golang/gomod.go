package golang

import (
	"errors"
	"fmt"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"changelens/model/ecosystem/lock"
)

func readGoMod(text string, _ lock.Beside) (*lock.File, error) {
	// Not ParseLax, which drops the replacements.
	parsed, err := modfile.Parse("go.mod", []byte(text), nil)
	var faults modfile.ErrorList
	if errors.As(err, &faults) && len(faults) > 0 {
		return nil, fmt.Errorf("line %d: %w", faults[0].Pos.Line, faults[0].Err)
	}
	if err != nil {
		return nil, err
	}
	replacements := map[module.Version]module.Version{}
	for _, replace := range parsed.Replace {
		replacements[replace.Old] = replace.New
	}
	file := &lock.File{}
	for _, require := range parsed.Require {
		file.Pins = append(file.Pins, pinOf(require, replacements))
	}
	return file, nil
}

func pinOf(require *modfile.Require, replacements map[module.Version]module.Version) lock.Pin {
	pin := lock.Pin{Name: require.Mod.Path, Version: require.Mod.Version, Users: lock.UsersIf(!require.Indirect)}
	used, replaced := replacements[require.Mod]
	if !replaced {
		used, replaced = replacements[module.Version{Path: pin.Name}]
	}
	switch {
	case !replaced:
	case used.Version == "":
		pin.Origin = lock.LocalPath
		pin.Revision = used.Path
	case used.Path == pin.Name:
		pin.Version = used.Version
	default:
		pin.Alias = pin.Name
		pin.Name = used.Path
		pin.Version = used.Version
	}
	return pin
}
