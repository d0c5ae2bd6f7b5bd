package config

import (
	"path"
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/profile"
	"changelens/model/wording/claim"
)

// Owner is the program that a file gives a flag or a gate to. The zero value is not known.
// Only the project's own are kept by name: any other word is the file's content.
type Owner struct {
	// Program is one of the project's own, such as "kubectl run", or empty.
	Program string
	// Other says that it is none of those known to be the project's, and Foreign that it surely is not the project's.
	Other, Foreign bool
}

var (
	unknown Owner
	another = Owner{Other: true}
)

// ownerOf asks the command that the flag is in, then the keys around it, then the file's name.
func (r *Reader) ownerOf(flag *claim.Entry, t token) Owner {
	r.flag = flag
	command, first := r.commandBefore(t)
	if found := r.commandOwner(command); found != unknown {
		return found
	}
	if found := r.outlineOwner(first); found != unknown {
		return found
	}
	return r.fileOwner()
}

func (r *Reader) fileOwner() Owner {
	for _, part := range slices.Backward(strings.Split(r.name, "/")) {
		name, _, _ := strings.Cut(part, ".")
		name = strings.TrimLeft(name, "0123456789-_")
		// Any program may have a "scheduler" folder, and a kubeadm file holds the flags of others.
		if name != "" && r.Programs.Own(name) == name && r.Programs.About(name).Subcommands == nil {
			return Owner{Program: name}
		}
	}
	return unknown
}

var (
	// carrierEnds end the name of a variable or a key that holds flags, and carrierFillers may stand before them.
	carrierEnds    = []string{"args", "arg", "arguments", "opts", "options", "flags", "config"}
	carrierFillers = []string{"extra", "additional", "kubeadm", "kubeconfig", "config", "network"}
)

// carried gives the program whose flags a variable or a key holds, such as KUBELET_EXTRA_ARGS, or "".
func (r *Reader) carried(variable string) string {
	name := spelling.Squash(variable)
	at := slices.IndexFunc(carrierEnds, func(end string) bool { return strings.HasSuffix(name, end) })
	if at < 0 {
		return r.carriedAlone(variable)
	}
	stem := strings.TrimSuffix(name, carrierEnds[at])
	for _, filler := range carrierFillers {
		if shorter := strings.TrimSuffix(stem, filler); shorter != "" {
			stem = shorter
		}
	}
	program := r.Programs.Own(stem)
	for _, nickname := range r.Profile.Nicknames {
		if program == "" {
			program = r.Programs.Own(strings.TrimPrefix(stem, nickname))
		}
	}
	return program
}

// carriedAlone reads a variable that holds one flag, such as KUBE_API_PORT.
func (r *Reader) carriedAlone(variable string) string {
	end := strings.LastIndexByte(variable, '_')
	isProjects := func(nickname string) bool { return strings.HasPrefix(variable, strings.ToUpper(nickname)) }
	if end < 0 || !slices.ContainsFunc(r.Profile.Nicknames, isProjects) {
		return ""
	}
	return r.Programs.Own(variable[:end])
}

// namesAnother reports whether a variable holds the flags of something that is no part of the project,
// as installer_extra_args does.
func (r *Reader) namesAnother(variable string) bool {
	stem, isCarrier := strings.CutSuffix(spelling.Squash(variable), "extraargs")
	return r.Programs.Complete && isCarrier && stem != "" && !r.Profile.HasRole(stem)
}

var (
	// launchers run a program that is named later.
	launchers = spelling.SetOf(`docker podman nerdctl ctr hyperkube ssh sh bash ash dash microk8s k3s k0s minikube
		go-runner chroot nsenter tini dumb-init npx bunx pnpx uvx`)
	scripts = spelling.SetOf(".sh .bash .py .ps1 .rb")
)

// programOwner tells whose a command is by its first word.
func (r *Reader) programOwner(first string, rest []string) Owner {
	name := programName(first)
	if program := r.programCalled(name); program != "" {
		return Owner{Program: strings.TrimSpace(program + " " + r.subcommandIn(program, rest))}
	}
	if launchers[name] {
		for i, word := range rest {
			isArgument := word[0] == '-' || i > 0 && rest[i-1] == "--name"
			if program := r.Programs.Own(programName(word)); program != "" && !isArgument {
				return r.programOwner(program, rest[i+1:])
			}
		}
	}
	isScript := scripts[path.Ext(name)]
	isShell := launchers[name] && strings.HasSuffix(name, "sh")
	isCommon := profile.IsCommonProgram(name)
	switch {
	case isScript && r.Programs.Complete && !r.Profile.HasNickname(name):
		return another // it may pass the flag on, or have one of that name
	case isScript, isShell, first[0] == '$':
		return unknown
	case !r.Programs.Complete && !isCommon && r.flag.IsToldOf(name):
		return Owner{Program: strings.Clone(name)}
	}
	return Owner{Other: true, Foreign: r.Programs.Complete || isCommon}
}

// programCalled does not take an alias for a command: anybody's program may be called "scheduler".
func (r *Reader) programCalled(name string) string {
	program := r.Programs.Own(name)
	if !r.Programs.Complete || program != "" && spelling.Squash(program) == spelling.Squash(name) {
		return program
	}
	for _, listed := range r.Programs.Listed() {
		if name != "" && listed.Shorthand == name {
			return listed.Name
		}
	}
	return ""
}

// takeValues are the flags that may stand before a subcommand, with a value that looks like one.
var takeValues = spelling.SetOf("-n --namespace --context --cluster --user")

// subcommandIn finds a program's subcommand among its arguments, or gives "".
func (r *Reader) subcommandIn(program string, arguments []string) string {
	known := r.Programs.About(program).Subcommands
	for i, word := range arguments {
		isValue := i > 0 && takeValues[arguments[i-1]]
		if known[word] && !isValue {
			return word
		}
		if !r.Programs.Complete && spelling.IsPlain(word) && r.flag.IsWrittenAfter(program+" "+word) {
			return word
		}
	}
	return ""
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
