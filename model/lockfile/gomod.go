package lockfile

import (
	"errors"
	"fmt"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

func readGoMod(text string, _ Options) ([]Pin, error) {
	// Not ParseLax, which drops the replacements.
	file, err := modfile.Parse("go.mod", []byte(text), nil)
	var faults modfile.ErrorList
	if errors.As(err, &faults) && len(faults) > 0 {
		return nil, fmt.Errorf("line %d: %w", faults[0].Pos.Line, faults[0].Err)
	}
	if err != nil {
		return nil, err
	}
	replacements := map[module.Version]module.Version{}
	for _, replace := range file.Replace {
		replacements[replace.Old] = replace.New
	}
	var pins []Pin
	for _, require := range file.Require {
		pin := Pin{Name: require.Mod.Path, Version: require.Mod.Version, Users: usersIf(!require.Indirect)}
		used, replaced := replacements[require.Mod]
		if !replaced {
			used, replaced = replacements[module.Version{Path: pin.Name}]
		}
		switch {
		case !replaced:
		case used.Version == "":
			pin.Origin, pin.Revision = LocalPath, used.Path
		case used.Path == pin.Name:
			pin.Version = used.Version
		default:
			pin.Alias, pin.Name, pin.Version = pin.Name, used.Path, used.Version
		}
		pins = append(pins, pin)
	}
	return pins, nil
}
