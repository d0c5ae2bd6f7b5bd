package source

import (
	"strings"

	"changelens/model"
)

// Cautions gives the problems of a load as sentences for a plan, failures first.
func Cautions(problems []Problem) []string {
	const mostNamed = 3
	var cautions []string
	for _, sort := range []struct {
		warning     bool
		lead, other string
	}{{false, "Notes may be missing, as this could not be read: ", "failure"}, {true, "Reading gave a warning: ", "warning"}} {
		count := 0
		for _, problem := range problems {
			if problem.Warning != sort.warning {
				continue
			}
			count++
			if count <= mostNamed {
				cautions = append(cautions, sort.lead+strings.TrimSuffix(problem.Error(), ".")+".")
			}
		}
		if count > mostNamed {
			cautions[len(cautions)-1] += " And " + model.Plural(count-mostNamed, "more "+sort.other) + "."
		}
	}
	return cautions
}
