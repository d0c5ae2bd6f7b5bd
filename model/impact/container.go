package impact

import (
	"maps"
	"slices"
	"strings"
)

// outlineOwner reads a container's command or image, or the key above a list of arguments.
func (f *fileScanner) outlineOwner(at int) owner {
	for steps := 0; at >= 0 && steps < 4; at, steps = f.rows[at].parent, steps+1 {
		r := f.rows[at]
		if program := f.carried(r.key); program != "" {
			return owner{program: program}
		}
		key := squashed(r.key)
		switch {
		case key == "args" || key == "command" || key == "entrypoint":
			found, known := f.containerOf[at]
			if !known || !f.isKubernetes() { // elsewhere it depends on the flag's notes
				found = f.containerOwner(at)
				f.containerOf[at] = found
			}
			if found != (owner{}) {
				return found
			}
		case steps == 0 && f.programs.own[key] != "" && strings.HasPrefix(r.value, "{"):
			return owner{program: f.programs.own[key]}
		case steps == 0 || isArguments(r.key) || strings.Contains(key, "feature") || key == "name" || key == "":
		case f.programs.own[key] != "":
			return owner{program: f.programs.own[key]}
		default:
			foreign := f.programs.complete && f.isUnderCommonProgram(at)
			return owner{other: foreign, foreign: foreign}
		}
	}
	return owner{}
}

func (f *fileScanner) isUnderCommonProgram(at int) bool {
	for at >= 0 && !commonPrograms[f.rows[at].key] {
		at = f.rows[at].parent
	}
	return at >= 0
}

func (f *fileScanner) containerOwner(at int) owner {
	commands := siblings(f.rows, at, "command")
	if f.rows[at].key != "args" {
		commands = []int{at}
	}
	for _, i := range commands {
		if found := f.commandOwner(f.valuesUnder(i) + " " + f.valuesUnder(at)); found != (owner{}) {
			return found
		}
	}
	for _, i := range siblings(f.rows, at, "image") {
		if image := f.rows[i].scalar(); image != "" && !strings.Contains(image, "{{") {
			return f.programOwner(image, strings.Fields(f.valuesUnder(at)))
		} else if f.isKubernetes() {
			return f.templatedOwner(at, image)
		}
	}
	return owner{}
}

var kubernetesProgramNames = slices.Sorted(maps.Keys(kubernetesPrograms))

// templatedOwner goes by the names around a container whose image a template fills in. Few charts run a part of Kubernetes itself.
func (f *fileScanner) templatedOwner(at int, image string) owner {
	clues := []string{image, f.place.File}
	for _, i := range siblings(f.rows, at, "name") {
		clues = slices.Insert(clues, 0, f.rows[i].scalar())
	}
	for _, clue := range clues {
		clue = squashed(clue)
		for _, program := range kubernetesProgramNames {
			if strings.Contains(clue, squashed(program)) {
				return owner{program: program}
			}
		}
	}
	return owner{other: true}
}

// valuesUnder joins the first words of a list, be it on its key's line or below it.
func (f *fileScanner) valuesUnder(at int) string {
	const enough = 4
	values := f.rows[at].value[:min(len(f.rows[at].value), longestLine)]
	for i := at + 1; i < len(f.rows) && i <= at+enough && (f.rows[i].blank || f.rows[i].column > f.rows[at].column); i++ {
		if !f.rows[i].blank {
			values += " " + f.rows[i].text[f.rows[i].column:min(len(f.rows[i].text), f.rows[i].column+longestLine)]
		}
	}
	return strings.TrimLeft(values, "|>- ")
}
