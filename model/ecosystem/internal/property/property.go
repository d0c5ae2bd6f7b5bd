// Package property fills in the properties by which build files share a version.
package property

import (
	"regexp"
	"slices"
	"strings"

	"changelens/model/internal/lazy"
)

// Values has each property's values, by its name. One that depends on a profile or a condition has several.
type Values map[string][]string

// Set gives a property a value. One that is conditional leaves the earlier ones possible.
func (v Values) Set(name, value string, isConditional bool) {
	if !isConditional {
		v[name] = nil
	}
	// Past the limit no text with the property is expanded, so one more value is as good as many.
	if len(v[name]) <= mostSteps && !slices.Contains(v[name], value) {
		v[name] = append(v[name], value)
	}
}

// mostSteps ends the expansion of properties that name each other, or that have very many values between them.
const mostSteps = 100

// Expander fills in references.
type Expander struct {
	// Reference matches one, with the property's name as its group.
	Reference *regexp.Regexp
	// Find gives a property's values, or none.
	Find func(name string) []string
	// Used gathers the names of the properties in all that could be expanded, in lower case.
	Used map[string]bool
}

// Expand gives every text that a text may stand for. It gives none if a property is not known.
func (e Expander) Expand(text string) []string {
	const longest = 1024
	var done, used []string
	open := []string{text}
	for step := 0; len(open) > 0; step++ {
		next := open[0]
		open = open[1:]
		at := e.Reference.FindStringSubmatchIndex(next)
		if at == nil {
			done = append(done, strings.TrimSpace(next))
			continue
		}
		name := next[at[2]:at[3]]
		values := e.Find(name)
		if len(values) == 0 || step > mostSteps || len(next) > longest {
			return nil
		}
		used = append(used, name)
		for _, value := range values {
			open = append(open, next[:at[0]]+value+next[at[1]:])
		}
	}
	for _, name := range used {
		e.Used[strings.ToLower(name)] = true
	}
	return done
}

// Describe gives a text that changes whenever the text does, or a known property that it names at any depth.
func (e Expander) Describe(text string) string {
	told := []string{text}
	seen := map[string]bool{}
	for i := 0; i < len(told) && i < mostSteps; i++ {
		for _, found := range e.Reference.FindAllStringSubmatch(told[i], -1) {
			if !seen[found[1]] {
				seen[found[1]] = true
				told = append(told, e.Find(found[1])...)
			}
		}
	}
	return strings.Join(told, " ")
}

var (
	versionName  = lazy.Pattern(`(?i).version$|^version[._-]`)
	versionValue = lazy.Pattern(`^\d+\.\d+\.\d`)
)

// MayBeVersion reports whether a property looks as if it held the version of something.
func MayBeVersion(name, value string) bool {
	isNamedSo := versionName().MatchString(name) && strings.ContainsAny(value, "0123456789")
	return isNamedSo || versionValue().MatchString(value)
}
