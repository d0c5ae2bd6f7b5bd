package impact

import (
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
	text := f.rows[at].text[max(0, start-longestLine):start]
	first := at
	for first > 0 && at-first < longestCommand && len(text) < longestLine && continues(f.rows[first-1]) {
		first--
		above := f.rows[first].text
		text = above[max(0, len(above)-longestLine):] + " " + text
	}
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

func continues(r row) bool { return strings.HasSuffix(r.text, `\`) || strings.HasSuffix(r.text, " `") }

var (
	substitution = regexp.MustCompile(`\$\([^()]*\)|\{\{.*?\}\}`)
	separator    = regexp.MustCompile(`\|\|?\s|&&|;\s|\$\(|\s--\s`)
	// Words that may come before a command's own name.
	preludes = setOf(`sudo exec env time nohup nice xargs timeout watch command eval if then else elif do while until ! @ run cmd entrypoint
		export local readonly declare set var const let return`)
	// These run a program that is named later.
	launchers = setOf("docker podman nerdctl ctr hyperkube ssh sh bash ash dash microk8s k3s k0s minikube go-runner chroot nsenter tini dumb-init")
	scripts   = setOf(".sh .bash .py .ps1 .rb")
	carrier   = regexp.MustCompile(`(extra|additional)?(args?|arguments|opts|options|flags|config)$`)
)

// commandOwner reads the part of a command that precedes a flag.
func (f *fileScanner) commandOwner(text string) owner {
	text = substitution.ReplaceAllString(text, "$$V")
	if cuts := separator.FindAllStringIndex(text, -1); len(cuts) > 0 {
		text = text[cuts[len(cuts)-1][1]:]
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\"'`,[]()\\", r) })
	for _, word := range slices.Backward(words) {
		name, _, _ := strings.Cut(word, "=")
		if program := f.carried(name); program != "" && (!strings.HasPrefix(word, "$") || word == words[0]) {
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
		case word == "" || assigns || isKey || word[0] == '-' || isDigit(word[0]) || preludes[strings.ToLower(path.Base(word))] || squashed(word) == "":
		default:
			return f.programOwner(word, words[i+1:])
		}
	}
	return owner{}
}

// carried gives the program whose flags a variable or a key holds, such as KUBELET_EXTRA_ARGS, or "".
func (f *fileScanner) carried(name string) string {
	name = squashed(name)
	stem := carrier.ReplaceAllString(name, "")
	if stem == name || stem == "" {
		return ""
	}
	for _, end := range []string{"kubeadm", "kubeconfig", "config", "network"} { // as in KUBELET_KUBEADM_ARGS
		if shorter := strings.TrimSuffix(stem, end); shorter != "" {
			stem = shorter
		}
	}
	return f.programs.own[stem]
}

// programOwner tells whose a command is by its first word.
func (f *fileScanner) programOwner(first string, rest []string) owner {
	name := programName(first)
	if program := f.programs.own[squashed(name)]; program != "" && (!f.isKubernetes() || squashed(program) == squashed(name)) {
		for _, word := range rest {
			if subcommands[program][word] {
				return owner{program: program + " " + word}
			}
		}
		return owner{program: program}
	}
	if launchers[name] {
		for i, word := range rest {
			if program := f.programs.own[squashed(programName(word))]; program != "" && word[0] != '-' && (i == 0 || rest[i-1] != "--name") {
				return f.programOwner(program, rest[i+1:])
			}
		}
	}
	switch {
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

// programName gives "kube-proxy" for a path, an image or a variable.
func programName(word string) string {
	word, _, _ = strings.Cut(word, "@sha")
	name, _, _ := strings.Cut(path.Base(word), ":")
	for _, end := range []string{".exe", "-amd64", "-arm64"} {
		name = strings.TrimSuffix(name, end)
	}
	return strings.ToLower(strings.Trim(name, "@${}"))
}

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
			if found := f.containerOwner(at); found != (owner{}) {
				return found
			}
		case steps == 0 || isArguments(r.key) || strings.Contains(key, "feature") || key == "name" || key == "":
		case f.programs.own[key] != "":
			return owner{program: f.programs.own[key]}
		default:
			return owner{other: f.programs.complete && commonPrograms[f.topKey(at)], foreign: f.programs.complete && commonPrograms[f.topKey(at)]}
		}
	}
	return owner{}
}

func (f *fileScanner) topKey(at int) string {
	for f.rows[at].parent >= 0 && !commonPrograms[f.rows[at].key] {
		at = f.rows[at].parent
	}
	return f.rows[at].key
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
		}
	}
	return owner{}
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
