package fit

import (
	"slices"
	"strings"

	"changelens/model/usage/code/trace"
)

// OldName is the use of a name that a note deprecates, or seems to remove. Many a later removal has no note of its own.
type OldName struct {
	// Query is the number of the package's.
	Query int
	Name  string
	// Start and End are its offsets in the file's text.
	Start, End int
	// IsStillThere is set for a function or a class that the copy has, whatever the note seems to say.
	IsStillThere bool
}

func (c *checked) confirm(old []*OldName, uses []trace.Use, file string) {
	if len(old) == 0 {
		return
	}
	byStart := map[int]trace.Use{}
	for _, use := range uses {
		byStart[use.Start] = use
	}
	c.guard.Lock()
	defer c.guard.Unlock()
	for _, each := range old {
		if use, isFollowed := byStart[each.Start]; isFollowed && each.Query == c.index {
			each.IsStillThere = isThere(c.Copy.Open(file), use, c.Family)
		}
	}
}

// notInCode gives those that the copy's code no longer has anywhere, on the lines with no other fault.
func (t *Tree) notInCode(old []*OldName, file, text string, others []suspect) []suspect {
	lineOf := func(offset int) int { return strings.LastIndexByte(text[:offset], '\n') }
	isTold := map[int]bool{}
	for _, each := range others {
		if each.use.Call != nil || !each.missing.MayBeAdded {
			isTold[lineOf(each.Start)] = true
		}
	}
	var found []suspect
	for _, each := range old {
		one := t.copyOf(each.Query)
		hasCopy := one != nil && one.Copy.Open != nil && one.Serves(file)
		if !hasCopy || isTold[lineOf(each.Start)] || one.mayName(each.Name, file) {
			continue
		}
		line := Line{Query: each.Query, Start: each.Start, End: each.End}
		line.Misfit = Misfit{Fault: NotInCode, Name: each.Name}
		use := trace.Use{Path: []trace.Step{{Name: one.Imports[0]}, {Name: each.Name}}}
		if strings.HasPrefix(text[each.End:], "(") {
			use.Call = &trace.Call{Spreads: true}
		}
		found = append(found, suspect{Line: line, use: use, member: each.Name})
	}
	return slices.CompactFunc(found, func(one, other suspect) bool { return one.Line == other.Line })
}

func (c *checked) mayName(name, file string) bool {
	c.guard.Lock()
	defer c.guard.Unlock()
	return c.Copy.Open(file).MayName(name)
}
