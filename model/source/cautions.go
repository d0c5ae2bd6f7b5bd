package source

import (
	"errors"
	"strings"

	"changelens/model"
	"changelens/model/parse"
)

// Cautions gives the problems of a load as sentences for a plan, failures first. It leaves out doubts about single
// lines, which a plan gives itself for the releases that it covers.
func Cautions(problems []Problem) model.Cautions {
	const mostNamed = 3
	var cautions model.Cautions
	for _, sort := range []struct {
		warning     bool
		cause       model.Cause
		lead, other string
	}{{false, model.NotesMissing, "Notes may be missing, as this could not be read: ", "failure"}, {true, model.NotesUnclear, "Reading gave a warning: ", "warning"}} {
		count := 0
		for _, problem := range problems {
			var doubt *parse.LineError
			if problem.Warning != sort.warning || problem.Warning && errors.As(problem.Err, &doubt) {
				continue
			}
			count++
			if count <= mostNamed {
				cautions = append(cautions, sort.cause.Caution(sort.lead+strings.TrimSuffix(problem.Error(), ".")+".")...)
			}
		}
		if count > mostNamed {
			cautions[len(cautions)-1].Text += " And " + model.Plural(count-mostNamed, "more "+sort.other) + "."
		}
	}
	return cautions
}
