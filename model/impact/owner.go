package impact

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"changelens/model"
)

// owner is the program that a file gives a flag or a gate to. The zero value is not known.
// Only the project's own are kept by name: any other word is the file's content.
type owner struct {
	// program is one of the project's own, such as "kubectl run", or empty.
	program string
	// other says that it is none of those known to be the project's, and foreign that it surely is not the project's.
	other, foreign bool
}

// Bounds on how far back a command is read.
const (
	longestCommand = 200
	longestLine    = 4000
)

// ownerOf asks the command that the flag is in, then the keys around it, then the file's name.
func (f *fileScanner) ownerOf(flag *entry, at, start int) owner {
	f.flag = flag
	text, first := f.commandBefore(at, start)
	if found := f.commandOwner(text); found != (owner{}) {
		return found
	}
	if found := f.outlineOwner(first); found != (owner{}) {
		return found
	}
	for _, part := range slices.Backward(strings.Split(f.place.File, "/")) {
		name, _, _ := strings.Cut(part, ".")
		name = strings.TrimLeft(name, "0123456789-_")
		// Any program may have a "scheduler" folder, and a kubeadm file holds the flags of others.
		if program := f.programs.own[squashed(name)]; program != "" && program == name && subcommands[program] == nil {
			return owner{program: program}
		}
	}
	return owner{}
}

var (
	substitution = regexp.MustCompile(`\$\([^()]*\)|\{\{.*?\}\}`)
	separators   = []string{"| ", "&&", "; ", "$(", " -- "}
	// Words that may come before a command's own name.
	preludes = setOf(`sudo exec env time nohup nice xargs timeout watch command eval if then else elif do while until ! @ run cmd entrypoint
		export local readonly declare set var const let return`)
	// These run a program that is named later.
	launchers = setOf("docker podman nerdctl ctr hyperkube ssh sh bash ash dash microk8s k3s k0s minikube go-runner chroot nsenter tini dumb-init")
	scripts   = setOf(".sh .bash .py .ps1 .rb")
	// carrierEnds end the name of a variable or a key that holds flags.
	carrierEnds = []string{"args", "arg", "arguments", "opts", "options", "flags", "config"}
)

// commandOwner reads the part of a command that precedes a flag.
func (f *fileScanner) commandOwner(text string) owner {
	if strings.Trim(text, " \t-\"'") == "" { // most flags are a list's items
		return owner{}
	}
	if strings.ContainsAny(text, "${") {
		text = substitution.ReplaceAllString(text, "$$V")
	}
	text = inlineContainer(text)
	for _, separator := range separators {
		if at := strings.LastIndex(text, separator); at >= 0 {
			text = text[at+len(separator):]
		}
	}
	words := f.calledProgram(text, commandWords(text))
	for _, word := range slices.Backward(words) {
		name, _, _ := strings.Cut(word, "=")
		if program := f.carried(name); program != "" && (!strings.HasPrefix(word, "$") || word == words[0]) && (word[0] != '-' || isWithinValue(text, name)) {
			return owner{program: program}
		}
		if _, value, _ := strings.Cut(word, "="); name == "Environment" && f.carried(value) != "" {
			return owner{program: f.carried(value)}
		}
	}
	for i, word := range words {
		name, value, assigns := strings.Cut(word, "=")
		if assigns && strings.HasPrefix(name, "Exec") {
			word, assigns = strings.TrimLeft(value, "-@+!"), false
		}
		isKey := strings.HasSuffix(word, ":") || i+1 < len(words) && slices.Contains([]string{"=", ":=", "+=", "?=", ":"}, words[i+1])
		switch {
		case strings.HasPrefix(word, "--"):
			return owner{}
		case (isKey || assigns) && f.isKubernetes() && namesAnother(name):
			return owner{other: true}
		case word == "" || assigns || isKey || word[0] == '-' || isDigit(word[0]) || preludes[strings.ToLower(path.Base(word))] || squashed(word) == "":
		default:
			return f.programOwner(word, words[i+1:])
		}
	}
	return owner{}
}

// carried gives the program whose flags a variable or a key holds, such as KUBELET_EXTRA_ARGS, or "".
func (f *fileScanner) carried(name string) string {
	variable := name
	name = squashed(name)
	at := slices.IndexFunc(carrierEnds, func(end string) bool { return strings.HasSuffix(name, end) })
	if at < 0 && strings.HasPrefix(variable, "KUBE") { // one for each flag, as in KUBE_API_PORT
		return f.programs.own[squashed(variable[:max(0, strings.LastIndexByte(variable, '_'))])]
	} else if at < 0 {
		return ""
	}
	stem := strings.TrimSuffix(name, carrierEnds[at])
	for _, end := range []string{"extra", "additional", "kubeadm", "kubeconfig", "config", "network"} { // as in KUBELET_KUBEADM_ARGS
		if shorter := strings.TrimSuffix(stem, end); shorter != "" {
			stem = shorter
		}
	}
	return cmp.Or(f.programs.own[stem], f.programs.own[strings.TrimPrefix(strings.TrimPrefix(stem, "kube"), "kubeadm")])
}

// programOwner tells whose a command is by its first word.
func (f *fileScanner) programOwner(first string, rest []string) owner {
	name := programName(first)
	if program := f.programs.own[squashed(name)]; program != "" && (!f.isKubernetes() || squashed(program) == squashed(name)) {
		return owner{program: strings.TrimSpace(program + " " + f.subcommandIn(program, rest))}
	}
	if launchers[name] {
		for i, word := range rest {
			if program := f.programs.own[squashed(programName(word))]; program != "" && word[0] != '-' && (i == 0 || rest[i-1] != "--name") {
				return f.programOwner(program, rest[i+1:])
			}
		}
	}
	switch {
	case scripts[path.Ext(name)] && f.isKubernetes() && !strings.Contains(name, "kube"): // it may pass the flag on, or have one of that name
		return owner{other: true}
	case first[0] == '$' || scripts[path.Ext(name)] || launchers[name] && strings.HasSuffix(name, "sh"):
		return owner{}
	case !f.isKubernetes() && !commonPrograms[name] && f.flag.isNamedWith(name):
		return owner{program: strings.Clone(name)}
	case name == "k" && f.isKubernetes():
		return f.programOwner("kubectl", rest)
	}
	return owner{other: true, foreign: f.programs.complete || commonPrograms[name]}
}

// isNamedWith reports whether a note on the subject begins with a program's name: "df no longer accepts --kilobytes".
func (e *entry) isNamedWith(program string) bool {
	return program != "" && slices.ContainsFunc(e.notes, func(note *model.Note) bool {
		return findWord(note.Text[:min(len(note.Text), len(program)+2)], program) == 0
	})
}

// isNamedAfter reports whether a note on a flag writes it straight after a command.
func (e *entry) isNamedAfter(command string) bool {
	return slices.ContainsFunc(e.notes, func(note *model.Note) bool { return strings.Contains(clipped(note.Text), command+" "+e.Name) })
}

// programName gives "kube-proxy" for a path, an image or a variable.
func programName(word string) string {
	word, _, _ = strings.Cut(word, "@sha")
	name, _, _ := strings.Cut(path.Base(word), ":")
	for _, end := range []string{".exe", "-amd64", "-arm64"} {
		name = strings.TrimSuffix(name, end)
	}
	return strings.ToLower(strings.Trim(name, "@${}"))
}
