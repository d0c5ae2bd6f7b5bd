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
	if err != nil {
		return nil, firstFault(err)
	}
	replaced := replacements{}
	replaced.add(parsed.Replace)
	file := &lock.File{}
	for _, require := range parsed.Require {
		file.Pins = append(file.Pins, replaced.pinOf(require))
	}
	return file, nil
}

func firstFault(err error) error {
	if faults, ok := errors.AsType[modfile.ErrorList](err); ok && len(faults) > 0 {
		return fmt.Errorf("line %d: %w", faults[0].Pos.Line, faults[0].Err)
	}
	return err
}

// replacements are by what they replace, which has no version where they hold for all.
type replacements map[module.Version]module.Version

func (r replacements) add(replaces []*modfile.Replace) {
	for _, replace := range replaces {
		r[replace.Old] = replace.New
	}
}

func (r replacements) pinOf(require *modfile.Require) lock.Pin {
	pin := lock.Pin{Name: require.Mod.Path, Version: require.Mod.Version, Users: lock.UsersIf(!require.Indirect)}
	used, replaced := r[require.Mod]
	if !replaced {
		used, replaced = r[module.Version{Path: pin.Name}]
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
