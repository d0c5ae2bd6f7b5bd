package impact

import (
	"slices"
	"strings"

	"changelens/model"
)

// distinctive is how many words make a name that another program is unlikely to share.
const distinctive = 3

// commonFlags belong to many programs, as does any flag of one word.
var commonFlags = setOf(`--dry-run --log-level --log-format --log-file --log-dir --config-file --config-dir --data-dir --cache-dir --no-cache --no-color
	--output-dir --listen-address --bind-address --read-only --api-version --env-file --from-file`)

// commonMetrics begin the names that client libraries give to any program's metrics.
var commonMetrics = setOf("http grpc go process")

func isCommon(name string) bool { return wordsIn(name) < 2 || commonFlags[name] }

// weigh says whether a place means the project's subject: surely, with a doubt, or so unlikely that it is left out.
func (a *assessor) weigh(u use, f fate) (doubt string, kept bool) {
	switch u.Sort {
	case Flag, Gate:
		doubt, kept = a.weighArgument(u, f)
	case Setting, Metric:
		doubt, kept = a.weighName(u, f)
	default:
		kept = true
	}
	switch {
	case documents[extensionOf(u.place.File)]:
		doubt = "It is named in a document, which may only speak of it."
	case u.chosen:
		doubt = "The template chooses whether to use this version. Scan the output of helm template to be sure."
	}
	// A doubtful place is worth a look only for something that goes away.
	return doubt, kept && (doubt == "" || f.Status < Changed)
}

func (a *assessor) weighArgument(u use, f fate) (doubt string, kept bool) {
	whose := "The notes do not say which program's it is"
	if len(f.programs) > 0 {
		whose = "The notes say it of " + strings.Join(f.programs, " and ")
	}
	if !a.isKubernetes() && len(f.programs) == 0 {
		whose = "The notes say it of this project"
	}
	common := isCommon(u.Name)
	switch {
	case u.owner.foreign:
		return whose + ", but the file gives it to another program.", !common
	case u.owner.other && (a.programs.project != "" || a.isKubernetes() || len(f.programs) > 0 || common):
		return whose + ", but the file seems to give it to another program.", !common || !a.isKubernetes() && a.programs.project == "" && len(f.programs) == 0
	case u.owner.program == "" && u.Sort == Flag && (common && !u.owner.other || wordsIn(u.Name) < distinctive && !u.near):
		return whose + ", and the file does not say which program gets it.", !common || u.near && !a.isKubernetes()
	case !a.isKubernetes() && u.owner.program != "" && len(f.programs) > 0 && !slices.Contains(f.programs, u.owner.program) &&
		!slices.Contains(f.programs, firstToken(u.owner.program)) && (a.programs.commands[firstToken(f.programs[0])] || squashed(u.owner.program) != a.programs.project):
		return whose + ", but the file gives it to " + u.owner.program + ".", true
	case u.Sort == Gate && u.owner.program == "" && common && !u.near:
		return "Other programs have a gate of this name.", true
	case u.Sort == Flag && a.isKubernetes() && common && len(f.programs) == 0 && a.familyOf(u.Subject) == "":
		return whose + ", and several have a flag of this name.", true
	case u.Sort == Flag && common && a.isKubernetes() && strings.Contains(u.owner.program, " ") && !slices.Contains(f.programs, u.owner.program) && len(f.programs) > 0:
		return whose + ", but not of which of its commands.", true
	}
	return "", true
}

func (a *assessor) weighName(u use, f fate) (doubt string, kept bool) {
	const elsewhere = "The file may mean something else by this name."
	if strings.HasSuffix(u.Name, pluginNoun) {
		return "", true
	}
	if u.prefixed {
		return "The notes give the metric's name without the prefix that the file has.", true
	}
	family, _, _ := strings.Cut(u.Name, "_")
	if u.Sort == Metric && commonMetrics[family] && a.isKubernetes() {
		return "", false
	}
	if u.Sort == Metric && wordsIn(u.Name) >= distinctive {
		if f.Status == Changed && a.isKubernetes() && !u.near && !a.programs.isOwn(family) {
			return elsewhere, true
		}
		return "", true
	}
	if !a.isKubernetes() {
		if u.near || wordsIn(u.Name) >= distinctive {
			return "", true
		}
		return elsewhere, true
	}
	// Kubernetes has thousands of fields, and many kinds share a name.
	switch {
	case u.kind != "" && slices.ContainsFunc(f.Notes, func(note *model.Note) bool { return a.speaksOfKind(note, u.kind) }):
		return "", true
	case wordsIn(u.Name) < distinctive || f.Status == Changed:
		return "", false
	case u.kind == "" && !u.near:
		return elsewhere, true
	}
	return "", true
}

// speaksOfKind also takes a component's name for its configuration's: kubelet for KubeletConfiguration.
func (a *assessor) speaksOfKind(note *model.Note, kind string) bool {
	program := a.programs.own[squashed(strings.TrimSuffix(kind, "Configuration"))]
	if slices.Contains([]string{"ClusterConfiguration", "InitConfiguration", "JoinConfiguration"}, kind) {
		program = "kubeadm"
	}
	// Nearly any note speaks of pods.
	return kind != "Pod" && findWord(note.Text, kind) >= 0 || program != "" && findWord(note.Text, program) >= 0
}
