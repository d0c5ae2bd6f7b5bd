package upgrade

import (
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
	"changelens/model/usage"
	"changelens/model/wording"
)

// floorsIn gives the floors that the scanned folders state.
func floorsIn(scan *usage.Scan) []lock.Floor {
	var floors []lock.Floor
	for _, root := range scan.Roots {
		if folder := root.Folder(); folder != "" {
			floors = append(floors, ecosystem.Floors(folder)...)
		}
	}
	return floors
}

// holdFloors excuses each break that only raises floors which the user's own manifests meet already.
// One that they do not meet stays a break. It gets no place, since the dependency may be a tool that runs elsewhere.
func (p *Plan) holdFloors(stated []lock.Floor) {
	if len(stated) == 0 {
		return
	}
	for i := range p.Changes {
		if entry := &p.Changes[i]; entry.IsBreak() {
			entry.holdAgainst(stated)
		}
	}
	slices.SortStableFunc(p.Changes, byUrgency)
}

func (e *Entry) holdAgainst(stated []lock.Floor) {
	text := strings.TrimSpace(e.Note.Title + "\n\n" + e.Note.Text)
	raised, saysNothingElse := wording.Floors(text, e.Note.Markdown)
	var met []string
	for _, floor := range raised {
		own, isStated := lowestFor(floor.Runtime, stated)
		switch {
		case !isStated:
		case own.Meets(floor.Lowest):
			met = append(met, "your "+filepath.Base(own.Path)+" already asks for "+own.String())
		default:
			e.Remark = "your " + filepath.Base(own.Path) + " still allows " + own.String()
			return
		}
	}
	if saysNothingElse && len(met) == len(raised) {
		e.Part = Rest
		e.Remark = strings.Join(met, ", ")
		e.isExcused = true
	}
}

func lowestFor(runtime wording.Runtime, stated []lock.Floor) (lowest lock.Floor, found bool) {
	for _, floor := range stated {
		if floor.Runtime == runtime && (!found || floor.Lowest.Compare(lowest.Lowest) < 0) {
			lowest = floor
			found = true
		}
	}
	return lowest, found
}
