package impact

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/spelling"
	"changelens/model/profile"
	"changelens/model/usage"
	"changelens/model/usage/config"
)

// weight says whether a place means the project's subject: surely, with a doubt, or so unlikely that it is left out.
type weight struct {
	doubt     string
	isLeftOut bool
}

var (
	sure    = weight{}
	leftOut = weight{isLeftOut: true}
)

func doubted(why string) weight { return weight{doubt: why} }

func (a *assessor) weigh(c circumstances, f fate) weight {
	w := sure
	switch f.Sort {
	case model.SortFlag, model.SortGate:
		w = a.weighArgument(c, f)
	case model.SortMetric:
		w = a.weighMetric(c, f)
	case model.SortSetting:
		w = a.weighSetting(c, f)
	}
	switch {
	case w.isLeftOut:
		return w
	case c.file == usage.Document:
		return doubted("It is named in a document, which may only speak of it.")
	case c.Chosen:
		return doubted("The template chooses whether to use this. Scan the output of helm template to be sure.")
	}
	return w
}

// commonFlags belong to many programs, as does any flag of one word.
var commonFlags = spelling.SetOf(`--dry-run --log-level --log-format --log-file --log-dir --config-file --config-dir
	--data-dir --cache-dir --no-cache --no-color --output-dir --listen-address --bind-address --read-only --api-version
	--env-file --from-file`)

func isCommon(name string) bool { return spelling.Words(name) < 2 || commonFlags[name] }

func isDistinctive(name string) bool { return spelling.Words(name) >= spelling.Distinctive }

// whose begins a doubt with what the notes say of a flag's program.
func (a *assessor) whose(f fate) string {
	switch {
	case len(f.programs) > 0:
		return "The notes say it of " + strings.Join(f.programs, " and ")
	case a.Programs.Complete:
		return "The notes do not say which program's it is"
	}
	return "The notes say it of this project"
}

func (a *assessor) weighArgument(c circumstances, f fate) weight {
	switch {
	case c.Owner.Program != "":
		return a.weighOwn(c.Owner.Program, f)
	case c.Owner.Other:
		return a.weighOthers(c, f)
	}
	return a.weighUnowned(c, f)
}

// weighOwn is for a flag or a gate that the file gives to one of the project's programs.
func (a *assessor) weighOwn(program string, f fate) weight {
	isNamed := slices.Contains(f.programs, program)
	if !a.Programs.Complete {
		if len(f.programs) == 0 || isNamed || slices.Contains(f.programs, spelling.FirstToken(program)) {
			return sure
		}
		// A note's label may be only a part of the project's one program.
		if !a.Programs.Commands[spelling.FirstToken(f.programs[0])] && spelling.Squash(program) == a.Programs.Project {
			return sure
		}
		return doubted(a.whose(f) + ", but the file gives it to " + program + ".")
	}
	switch {
	case f.Sort != model.SortFlag || !isCommon(f.Name):
	case len(f.programs) == 0 && a.Profile.FamilyOf(f.Name) == "":
		return doubted(a.whose(f) + ", and several have a flag of this name.")
	case len(f.programs) > 0 && !isNamed && strings.Contains(program, " "):
		return doubted(a.whose(f) + ", but not of which of its commands.")
	}
	return sure
}

// weighOthers is for one that the file gives to a program that is not known to be the project's.
func (a *assessor) weighOthers(c circumstances, f fate) weight {
	// Many programs take the same values for such a flag as --cloud-provider.
	isWidespread := isCommon(f.Name) || isValue(f.Subject)
	knowsItsPrograms := a.Programs.Complete || a.Programs.Project != "" || len(f.programs) > 0
	switch {
	case isWidespread && (c.Owner.Foreign || knowsItsPrograms):
		return leftOut
	case c.Owner.Foreign:
		return doubted(a.whose(f) + ", but the file gives it to another program.")
	case isWidespread || knowsItsPrograms:
		return doubted(a.whose(f) + ", but the file seems to give it to another program.")
	}
	return a.weighUnowned(c, f)
}

func isValue(subject model.Subject) bool { return strings.Contains(subject.Name, "=") }

func (a *assessor) weighUnowned(c circumstances, f fate) weight {
	unsaid := doubted(a.whose(f) + ", and the file does not say which program gets it.")
	switch {
	case f.Sort == model.SortGate && isCommon(f.Name) && !c.Near:
		return doubted("Other programs have a gate of this name.")
	case f.Sort == model.SortGate:
		return sure
	case isCommon(f.Name) && (!c.Near || a.Programs.Complete):
		return leftOut
	case isCommon(f.Name), isValue(f.Subject), !isDistinctive(f.Name) && !c.Near:
		return unsaid
	}
	return sure
}

const meansSomethingElse = "The file may mean something else by this name."

// commonMetrics begin the names that client libraries give to any program's metrics.
var commonMetrics = spelling.SetOf("http grpc go process")

func (a *assessor) weighMetric(c circumstances, f fate) weight {
	family, _, _ := strings.Cut(f.Name, "_")
	switch {
	case c.Prefixed:
		return doubted("The notes give the metric's name without the prefix that the file has.")
	case a.Profile.Regular && commonMetrics[family]:
		return leftOut
	case f.Replacement != "" && slices.Contains(strings.Fields(c.Alternatives), f.Replacement):
		return doubted("The query takes its successor, " + f.Replacement + ", too.")
	case c.Role == config.Filtered:
		return doubted("It is only in a list of the series to keep. See that the list has its successor.")
	case c.Role == config.Described:
		return doubted("It is named in a description, and not in a query.")
	case !isDistinctive(f.Name):
		return a.weighSetting(c, f)
	}
	isOwn := !a.Profile.Regular || c.Near || a.Programs.Own(family) != ""
	if f.Status == Changed && !isOwn {
		return doubted(meansSomethingElse)
	}
	return sure
}

func (a *assessor) weighSetting(c circumstances, f fate) weight {
	switch {
	case profile.IsImplied(f.Name):
		return sure
	case a.Profile.Regular:
		return a.weighField(c, f)
	case c.file == usage.Source && !c.isVariableInCode(f.Name):
		return doubted("It is not known what the code imports the project as, so this may be another thing's name.")
	case c.file == usage.Source && !c.SaysEnv && !a.isOfEnvironment(f):
		return doubted("It is in a string, and nothing says that it is an environment variable.")
	case c.Near, isDistinctive(f.Name) && (isVariable(f.Name) || f.Sort == model.SortMetric):
		return sure
	}
	return doubted(meansSomethingElse)
}

// isOfEnvironment tells a variable from a constant: it begins with the project's name, or a note says so.
func (a *assessor) isOfEnvironment(f fate) bool {
	prefix, _, _ := strings.Cut(f.Name, "_")
	saysSo := func(note *model.Note) bool {
		text := strings.ToLower(note.Summary())
		return strings.Contains(text, "env") || strings.Contains(text, "variable")
	}
	return strings.HasPrefix(a.Programs.Project, spelling.Squash(prefix)) || slices.ContainsFunc(f.Notes, saysSo)
}

// weighField is for a project with thousands of fields, where many kinds share a name.
func (a *assessor) weighField(c circumstances, f fate) weight {
	speaksOfKind := func(note *model.Note) bool { return a.speaksOfKind(note, c.Kind) }
	switch {
	case c.Kind != "" && slices.ContainsFunc(f.Notes, speaksOfKind):
		return sure
	case !isDistinctive(f.Name) || f.Status == Changed:
		return leftOut
	case c.Kind == "" && !c.Near:
		return doubted(meansSomethingElse)
	}
	return sure
}

// speaksOfKind also takes a program's name for its configuration's: kubelet for KubeletConfiguration.
func (a *assessor) speaksOfKind(note *model.Note, kind string) bool {
	// Nearly any note speaks of pods.
	return kind != "Pod" && spelling.HasWord(note.Text, kind) || spelling.HasWord(note.Text, a.Programs.ConfiguredBy(kind))
}
