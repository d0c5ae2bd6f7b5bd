package kubernetes

import (
	_ "embed"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"changelens/model"
	"changelens/model/profile"
)

var (
	// generated is made by the folder generate; docs/places.md says how.
	//go:embed reference.tsv
	generated string
	//go:embed implied.tsv
	implied string
)

var reference = sync.OnceValue(func() *profile.Reference {
	r := &profile.Reference{
		APIs:  map[string]profile.API{},
		Gates: map[string][]profile.Step{},
		Kinds: map[string][]string{},
		Facts: map[model.Subject][]profile.Fact{},
	}
	for row := range rows("reach") {
		r.Reach = line(row[0])
	}
	for row := range rows("gate") {
		r.Gates[row[0]] = steps(row[1])
	}
	for row := range rows("api") {
		r.APIs[row[0]] = profile.API{Steps: steps(row[1]), Replacements: row[2:]}
	}
	for _, name := range slices.Sorted(maps.Keys(r.APIs)) {
		version, kind, _ := strings.Cut(name, " ")
		r.Kinds[version] = append(r.Kinds[version], kind)
	}
	addFacts(r)
	return r
})

func addFacts(r *profile.Reference) {
	add := func(name string, sort model.Sort, row []string) {
		subject := model.Subject{Name: name, Sort: sort}
		fact := profile.Fact{Steps: steps(row[1]), Cue: row[2]}
		if len(row) > 3 {
			fact.Programs = strings.Fields(row[3])
		}
		if len(row) > 4 {
			fact.Replacement = row[4]
		}
		r.Facts[subject] = append(r.Facts[subject], fact)
	}
	for row := range rows("flag") {
		add(row[0], model.SortFlag, row)
	}
	for row := range rows("metric") {
		add(row[0], model.SortMetric, row)
	}
	for row := range rows("port") {
		add(profile.Port(row[0]), model.SortSetting, row)
	}
	for row := range rows("volume") {
		add(profile.Volume(row[0]), model.SortSetting, row)
	}
	for row := range rows("provisioner") {
		add(row[0], model.SortAnnotation, row)
	}
}

// rows gives the fields after the first, of the rows of both tables that begin with sort.
func rows(sort string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for _, table := range []string{generated, implied} {
			for text := range strings.Lines(table) {
				rest, found := strings.CutPrefix(text, sort+"\t")
				if found && !yield(strings.Split(strings.TrimSpace(rest), "\t")) {
					return
				}
			}
		}
	}
}

var stages = map[string]model.Stage{
	"alpha":      model.StageAlpha,
	"beta":       model.StageBeta,
	"stable":     model.StageStable,
	"deprecated": model.StageDeprecated,
	"removed":    model.StageRemoved,
}

// steps reads "alpha 1.16 off, beta 1.23 on".
func steps(text string) []profile.Step {
	var steps []profile.Step
	for step := range strings.SplitSeq(text, ", ") {
		words := strings.Fields(step)
		byDefault := profile.Default(strings.Join(words[2:], " "))
		steps = append(steps, profile.Step{Stage: stages[words[0]], Line: line(words[1]), Default: byDefault})
	}
	return steps
}

// line reads a version of our own tables, which a test checks.
func line(text string) model.Version {
	version, _ := model.ParseVersion(text)
	return version
}

func date(releases []*model.Release) {
	released := days("release")
	ended := days("end")
	for _, release := range releases {
		if release.Date.IsZero() {
			release.Date = released[release.Version.String()]
		}
		release.EndOfLife = ended[release.Version.Line()]
	}
}

func days(sort string) map[string]time.Time {
	days := map[string]time.Time{}
	for row := range rows(sort) {
		days[row[0]], _ = time.Parse(time.DateOnly, row[1])
	}
	return days
}
