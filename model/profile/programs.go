package profile

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
)

// Program is one of a project's programs.
type Program struct {
	Name string
	// Aliases are the other names by which notes and tools know it, in letters alone.
	Aliases []string
	// Shorthand is what people call it in their shells, or empty.
	Shorthand string
	// Subcommands matter because `kubectl run --replicas` is gone and `kubectl scale --replicas` is not.
	Subcommands spelling.Set
	// Configurations are the kinds of its own files, beside NameConfiguration.
	Configurations []string
	// PassesOn says that it starts the others, so its notes and files name their flags too.
	PassesOn bool
}

// Programs knows which programs are a project's own.
type Programs struct {
	// Complete says that there are no others.
	Complete bool
	// Project is the squashed name of its repository or package, or empty.
	Project string
	// Known is what files may call the project: that name, failing that its folder's. It may be empty.
	Known string
	// Commands are those that a note runs. A note's label, such as "web:", may be only a part of a program.
	Commands spelling.Set

	listed []Program
	// own maps a squashed spelling to a program's name.
	own map[string]string
}

// NewPrograms begins with those that a profile lists.
func NewPrograms(listed []Program) *Programs {
	p := &Programs{Complete: len(listed) > 0, Commands: spelling.Set{}, listed: listed, own: map[string]string{}}
	for _, program := range listed {
		p.own[spelling.Squash(program.Name)] = program.Name
		for _, alias := range program.Aliases {
			p.own[alias] = program.Name
		}
	}
	return p
}

// Add takes a name for a program's, unless anybody's notes might have it.
func (p *Programs) Add(name string) {
	key := spelling.Squash(name)
	isProjects := p.Project != "" && strings.HasPrefix(key, p.Project)
	if key != "" && (isProjects || !IsCommonProgram(name)) {
		p.own[key] = name
	}
}

// Own gives the project's program that a text names, however that is spelled, or "".
func (p *Programs) Own(text string) string {
	var buffer [64]byte
	return p.own[string(spelling.AppendSquashed(buffer[:0], text))]
}

// Listed gives the programs of the profile.
func (p *Programs) Listed() []Program { return p.listed }

// About gives what the profile says of a program. For any other name it is zero.
func (p *Programs) About(name string) Program {
	at := slices.IndexFunc(p.listed, func(program Program) bool { return program.Name == name })
	if at < 0 {
		return Program{}
	}
	return p.listed[at]
}

// ConfiguredBy gives the program whose configuration has a kind, as the kubelet's has KubeletConfiguration, or "".
func (p *Programs) ConfiguredBy(kind string) string {
	for _, program := range p.listed {
		if slices.Contains(program.Configurations, kind) {
			return program.Name
		}
	}
	return p.Own(strings.TrimSuffix(kind, "Configuration"))
}

// Overlap reports whether two lists may share a program. An empty one may be any.
func Overlap(some, others []string) bool {
	if len(some) == 0 || len(others) == 0 {
		return true
	}
	for _, one := range some {
		for _, other := range others {
			if one == other || isSubcommand(one, other) || isSubcommand(other, one) {
				return true
			}
		}
	}
	return false
}

func isSubcommand(command, of string) bool { return strings.HasPrefix(command, of+" ") }

// MostExact drops repeats, and "kubectl" beside "kubectl run".
func MostExact(names []string) []string {
	var kept []string
	for _, name := range names {
		isGeneral := slices.ContainsFunc(names, func(other string) bool { return isSubcommand(other, name) })
		if !isGeneral && !slices.Contains(kept, name) {
			kept = append(kept, name)
		}
	}
	return kept
}

var commonPrograms = spelling.SetOf(`ansible ansible-playbook apk apt apt-get aws az bash brew bundle cargo chmod chown
	cmake cp curl date diff dnf docker docker-compose echo etcd etcdctl find gcc gcloud gh git go gpg grep helm java
	journalctl jq kubectl ln ls make mkdir mv mvn mysql nerdctl node npm npx openssl pip pip3 pnpm podman printf psql
	pytest python python3 rm rsync sed sh sort ssh systemctl tar terraform useradd wget yarn yum`)

// IsCommonProgram reports whether a program turns up in anybody's scripts, and in any project's notes.
func IsCommonProgram(name string) bool { return commonPrograms[name] }
