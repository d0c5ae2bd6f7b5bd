package config

import (
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/profile"
)

var commandKeys = spelling.SetOf("args command entrypoint")

// outlineOwner reads a container's command or image, or the key above a list of arguments.
func (r *Reader) outlineOwner(at int) Owner {
	const mostSteps = 4
	// isContainer says that the flags are in a container's own list, and not passed on as extraArgs are.
	isContainer := false
	for steps := 0; at >= 0 && steps < mostSteps; steps++ {
		row := &r.Rows[at]
		if program := r.carried(row.Key); program != "" {
			return Owner{Program: program}
		}
		key := spelling.Squash(row.Key)
		program := r.Programs.Own(key)
		switch {
		case commandKeys[key]:
			isContainer = true
			if found := r.rememberedOwner(at); found != unknown {
				return found
			}
		case steps == 0 && program != "" && strings.HasPrefix(row.Value, "{"):
			return Owner{Program: program}
		case steps == 0 || isOnTheWay(row.Key):
		case program != "":
			return r.sectionOwner(at, program, isContainer)
		default:
			isForeign := r.Programs.Complete && r.isUnderCommonProgram(at)
			return Owner{Other: isForeign, Foreign: isForeign}
		}
		at = row.Parent
	}
	return unknown
}

// isOnTheWay reports whether a key may stand between a program's key and its flags.
func isOnTheWay(key string) bool {
	squashed := spelling.Squash(key)
	return squashed == "" || squashed == "name" || holdsFlags(key) || strings.Contains(squashed, "feature")
}

// sectionOwner doubts a key that is only an alias: any operator's chart has a controllerManager, with an image of its own.
func (r *Reader) sectionOwner(at int, program string, isContainer bool) Owner {
	if spelling.Squash(r.Rows[at].Key) == spelling.Squash(program) {
		return Owner{Program: program}
	}
	for _, i := range r.Under(at) {
		if r.Rows[i].Parent == at && r.Rows[i].Key == "image" {
			image := r.imageAt(i)
			isWrittenOut := image != "" && !strings.Contains(image, "{{")
			if isWrittenOut && !r.Profile.HasNickname(programName(image)) {
				return another
			}
		}
	}
	if isContainer {
		return another
	}
	return Owner{Program: program}
}

func (r *Reader) isUnderCommonProgram(at int) bool {
	for at >= 0 && !profile.IsCommonProgram(r.Rows[at].Key) {
		at = r.Rows[at].Parent
	}
	return at >= 0
}

func (r *Reader) rememberedOwner(list int) Owner {
	// Where programs are guessed, the answer depends on the flag's notes.
	if found, known := r.containerOf[list]; known && r.Programs.Complete {
		return found
	}
	r.containerOf[list] = r.containerOwner(list)
	return r.containerOf[list]
}

// containerOwner takes the row of one of a container's keys.
func (r *Reader) containerOwner(at int) Owner {
	commands := r.Siblings(at, "command")
	if key := spelling.Squash(r.Rows[at].Key); key != "args" && commandKeys[key] {
		commands = []int{at}
	}
	arguments := r.firstValues(at)
	for _, i := range commands {
		if found := r.commandOwner(r.firstValues(i) + " " + arguments); found != unknown {
			return found
		}
	}
	for _, i := range r.Siblings(at, "image") {
		image := r.imageAt(i)
		if image != "" && !strings.Contains(image, "{{") {
			return r.programOwner(image, strings.Fields(arguments))
		}
		if r.Programs.Complete {
			return r.templatedOwner(at, image)
		}
	}
	return unknown
}

// imageAt also reads an image in parts, as a chart's values give it.
func (r *Reader) imageAt(at int) string {
	if image := r.Rows[at].Scalar(); image != "" {
		return image
	}
	for _, i := range r.Under(at) {
		if row := &r.Rows[i]; row.Key == "repository" || row.Key == "name" {
			return row.Scalar()
		}
	}
	return ""
}

// templatedOwner goes by the names around a container whose image a template fills in.
// Few charts run a part of the project itself.
func (r *Reader) templatedOwner(at int, image string) Owner {
	for _, clue := range []string{r.valueBeside(at, "name"), image, r.name} {
		clue = spelling.Squash(clue)
		for _, program := range r.Programs.Listed() {
			if strings.Contains(clue, spelling.Squash(program.Name)) {
				return Owner{Program: program.Name}
			}
		}
	}
	return another
}

// firstValues joins the first words of a list, be it on its key's line or below it.
func (r *Reader) firstValues(at int) string {
	const enough = 4
	values := clipped(r.Rows[at].Value)
	for i := at + 1; i < len(r.Rows) && i <= at+enough; i++ {
		row := &r.Rows[i]
		if row.Blank {
			continue
		}
		if row.Column <= r.Rows[at].Column {
			break
		}
		values += " " + clipped(row.Text[row.Column:])
	}
	return strings.TrimLeft(values, "|>- ")
}
