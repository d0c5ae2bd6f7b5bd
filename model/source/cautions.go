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
	var failures, gaps, others []Problem
	for _, problem := range problems {
		switch {
		case !problem.Warning:
			failures = append(failures, problem)
		case problem.LacksNotes():
			gaps = append(gaps, problem)
		case !errors.As(problem, new(*parse.LineError)):
			others = append(others, problem)
		}
	}
	missing := sentences(failures, "Notes may be missing, as this could not be read: ", "failure")
	missing = append(missing, sentences(gaps, "Notes may be missing: ", "warning")...)
	unclear := sentences(others, "Reading gave a warning: ", "warning")
	return append(model.NotesMissing.Caution(missing...), model.NotesUnclear.Caution(unclear...)...)
}

// sentences names the first few problems, and counts the rest.
func sentences(problems []Problem, lead, noun string) []string {
	const mostNamed = 3
	var texts []string
	for _, problem := range problems[:min(len(problems), mostNamed)] {
		texts = append(texts, lead+strings.TrimSuffix(problem.Error(), ".")+".")
	}
	if more := len(problems) - mostNamed; more > 0 {
		texts[mostNamed-1] += " And " + model.Plural(more, "more "+noun) + "."
	}
	return texts
}
