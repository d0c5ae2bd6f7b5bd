package actions

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

// dataKeys hold names of the author's choosing, of which one may be "uses".
var dataKeys = []string{"on", "env", "with", "secrets", "inputs", "outputs", "strategy"}

// readUses reads a workflow or an action. It takes "uses" at any depth, so that no new kind of step can hide one.
func readUses(text string, _ lock.Beside) (*lock.File, error) {
	var top yaml.Node
	if err := yaml.Unmarshal([]byte(text), &top); err != nil {
		return nil, err
	}
	file := &lock.File{}
	return file, addUses(file, &top, "")
}

// addUses reads a node that stands under a key. What an alias names is read where it is defined.
func addUses(file *lock.File, node *yaml.Node, under string) error {
	for i, child := range node.Content {
		key := ""
		if node.Kind == yaml.MappingNode && i%2 == 1 {
			key = node.Content[i-1].Value
		}
		var err error
		switch {
		case under == "jobs":
			err = addUses(file, child, "")
		case key == "uses":
			err = addUse(file, cmp.Or(child.Alias, child), node.LineComment)
		case !slices.Contains(dataKeys, key):
			err = addUses(file, child, key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var (
	// reference is owner/repository, any folder in it, and a tag, a branch or a commit.
	reference = lazy.Pattern(`^([\w.-]+/[\w.-]+)(?:/[^@\s]*)?@(\S+)$`)
	version   = lazy.Pattern(`^v?\d+(?:\.\d+)*(?:[-+][\w.+-]+)?$`)
	commit    = lazy.Pattern(`^[0-9a-f]{7,64}$`)
	// commented finds the version in "v4.1.0", "tag=v4", "pin@v4.1" and an address that ends in the tag.
	commented = lazy.Pattern(`(?:^|[\s#=@/:(])(v\d+(?:\.\d+)*|\d+(?:\.\d+)+)(-[\w.-]*\w)?(?:$|[\s,;)])`)
)

// addUse takes the comment of its mapping too, for a step that is written in braces.
func addUse(file *lock.File, value *yaml.Node, comment string) error {
	used := strings.TrimSpace(value.Value)
	// An image is not read, and package unread tells of it.
	if strings.HasPrefix(used, ".") || strings.HasPrefix(used, "$/") || strings.HasPrefix(used, "docker://") {
		return nil
	}
	found := reference().FindStringSubmatch(used)
	if found == nil {
		return fmt.Errorf(`line %d: "uses" is not followed by OWNER/REPOSITORY@VERSION`, value.Line)
	}
	pin := lock.Pin{Name: found[1], Users: lock.UsersIf(true)}
	switch named := found[2]; {
	case commit().MatchString(named):
		pin.Revision = named
		if told := commented().FindStringSubmatch(cmp.Or(value.LineComment, comment)); told != nil {
			pin.Version = told[1] + told[2]
			pin.IsLabelled = true
		}
	case version().MatchString(named):
		pin.Version = named
	default:
		pin.Revision = named
	}
	pin.Floats = floats(pin.Version)
	file.Pins = append(file.Pins, pin)
	return nil
}
