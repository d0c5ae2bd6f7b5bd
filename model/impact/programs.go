package impact

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"changelens/model"
)

// programs knows which programs are a project's own.
type programs struct {
	// own maps a squashed spelling to a program's name.
	own map[string]string
	// commands are those that a note runs. A note's label, such as "web:", may be only a part of a program.
	commands wordSet
	// project is the squashed name of its repository, or empty.
	project string
	// known is what files may call the project: that name, failing that its folder's. It may be empty.
	known string
	// complete says that there are no others.
	complete bool
}

// kubernetesPrograms gives the other names by which notes and tools know each component.
var kubernetesPrograms = map[string][]string{
	"kube-apiserver": {"apiserver", "kubeapi"}, "kube-controller-manager": {"controllermanager", "kubecontroller", "kcm"},
	"cloud-controller-manager": {"ccm"}, "kube-scheduler": {"scheduler"}, "kube-proxy": nil, "kubelet": {"kubelets"}, "kubeadm": nil, "kubectl": nil,
	"kubefed": nil, "kube-dns": nil,
}

// subcommands matter because `kubectl run --replicas` is gone and `kubectl scale --replicas` is not.
var subcommands = map[string]wordSet{
	"kubectl": setOf(`annotate apply attach auth autoscale certificate config convert cordon cp create debug delete describe diff drain edit events
		exec explain expose get kustomize label logs patch plugin port-forward proxy replace rolling-update rollout run scale set taint top version wait`),
	"kubeadm": setOf("certs config init join kubeconfig reset token upgrade"),
}

var commandInNote = regexp.MustCompile("`([a-z][a-z0-9_-]+)( [a-z-]+)* --[a-z]")

func programsOf(library *model.Library, notes []*model.Note, isKubernetes bool) programs {
	p := programs{own: map[string]string{}, commands: wordSet{}, complete: isKubernetes}
	if isKubernetes {
		for program, others := range kubernetesPrograms {
			for _, spelling := range append(others, program) {
				p.own[squashed(spelling)] = program
			}
		}
		return p
	}
	add := func(name string) {
		if key := squashed(name); key != "" && (!commonPrograms[name] || p.project != "" && strings.HasPrefix(key, p.project)) {
			p.own[key] = name
		}
	}
	for _, release := range library.Releases {
		if release.File != nil && release.File.Repository != "" {
			p.project = squashed(path.Base(release.File.Repository))
			add(strings.ToLower(path.Base(release.File.Repository)))
		}
		add(path.Base(release.Package))
	}
	p.known = p.project
	if p.known == "" && len(notes) > 0 {
		p.known = folderNamedIn(notes)
	}
	for _, note := range notes {
		if !strings.Contains(note.Text, "--") {
			continue
		}
		if label := labelOf(note); label == strings.ToLower(label) {
			add(label)
		}
		for _, match := range commandInNote.FindAllStringSubmatch(note.Markdown, -1) {
			add(match[1])
			p.commands[match[1]] = true
		}
	}
	return p
}

var plainFolders = setOf("changelog changelogs changes doc docs notes release releases releasenotes src main tmp test tests server client app api data project work")

// folderNamedIn gives the squashed name of the changelog's folder if the notes often use it, as they would the project's own.
func folderNamedIn(notes []*model.Note) string {
	const often = 10
	file := notes[0].Release.File
	if file == nil {
		return ""
	}
	folder := path.Dir(strings.ReplaceAll(file.Name, `\`, "/"))
	if plainFolders[squashed(path.Base(folder))] {
		folder = path.Dir(folder)
	}
	name, count := path.Base(folder), 0
	if len(name) < 3 || plainFolders[squashed(name)] {
		return ""
	}
	for _, note := range notes {
		if findWord(clipped(note.Text), name) >= 0 {
			count++
		}
		if count == often {
			return squashed(name)
		}
	}
	return ""
}

func (p programs) isOwn(word string) bool { return p.own[squashed(word)] != "" }

// programsFor gives the programs that a sentence says a flag is of: those that it names, failing that those that its note names.
func (x *Index) programsFor(subject Subject, mention Mention) []string {
	if subject.Sort != Flag {
		return nil
	}
	if !x.isKubernetes() {
		if label := labelOf(mention.Note); label != "" && x.programs.own[squashed(label)] == label {
			return []string{label}
		}
		return x.commandNamedWith(mention)
	}
	if label := strings.ToLower(labelOf(mention.Note)); label == "kubeadm" {
		text := mention.Sentence
		if !strings.Contains(text, mention.Spelling) { // it points back
			text = textOf(mention.Note)
		}
		named := slices.DeleteFunc(x.programsIn(mention.Note, text), func(name string) bool { return !strings.HasPrefix(name, label) })
		return withoutGeneral(append(named, label))
	}
	for _, text := range []string{mention.Sentence, labelOf(mention.Note), textOf(mention.Note), mention.Note.Section} {
		if named := x.programsIn(mention.Note, text); len(named) > 0 {
			return named
		}
	}
	return nil
}

// commandNamedWith gives the command that a sentence writes a flag after, as in "removed ferryctl moor --rope".
func (x *Index) commandNamedWith(mention Mention) []string {
	before, _, _ := strings.Cut(mention.Sentence, mention.Spelling)
	words := strings.Fields(before)
	for count := 1; count <= min(2, len(words)); count++ {
		command := words[len(words)-count:]
		isCommand := x.programs.commands[command[0]] && x.programs.isOwn(command[0])
		if isCommand && (count == 1 || isPlain(command[1]) && !listWords[command[1]] && !sortNouns[command[1]] && !prepositions[command[1]] && command[1] != "option") {
			return []string{strings.Join(command, " ")}
		}
	}
	return nil
}

// isPassedOn reports whether a note of kubeadm's tells of a flag that it passes to another program, which does not lose it by that.
func (x *Index) isPassedOn(subject Subject, mention Mention) bool {
	return subject.Sort == Flag && x.isKubernetes() && strings.EqualFold(labelOf(mention.Note), "kubeadm") &&
		slices.ContainsFunc(x.programsIn(mention.Note, mention.Sentence), func(name string) bool { return !strings.HasPrefix(name, "kubeadm") })
}

func (x *Index) programsIn(note *model.Note, text string) []string {
	var named []string
	p := passageOf(note, text)
	for i := 0; i < len(p.words); i++ {
		program := ""
		for count := min(3, len(p.words)-i); count > 0 && program == "" && p.words[i].text[0] != '-'; count-- {
			program = x.programs.own[squashed(p.text[p.words[i].start:p.words[i+count-1].end()])]
			if program != "" {
				i += count - 1
			}
		}
		for _, next := range []string{p.lower(i + 1), p.lower(i + 2)} {
			if subcommands[program][next] {
				program += " " + next
			}
		}
		if program != "" {
			named = append(named, program)
		}
	}
	return withoutGeneral(named)
}

// withoutGeneral drops repeats, and "kubectl" beside "kubectl run".
func withoutGeneral(named []string) []string {
	var kept []string
	for _, name := range named {
		if !slices.Contains(kept, name) && !slices.ContainsFunc(named, func(other string) bool { return strings.HasPrefix(other, name+" ") }) {
			kept = append(kept, name)
		}
	}
	return kept
}

// overlap reports whether two lists may share a program. An empty one may be any.
func overlap(a, b []string) bool {
	return len(a) == 0 || len(b) == 0 || slices.ContainsFunc(a, func(one string) bool {
		return slices.ContainsFunc(b, func(other string) bool {
			return one == other || strings.HasPrefix(one, other+" ") || strings.HasPrefix(other, one+" ")
		})
	})
}

// commonPrograms turn up in anybody's scripts, and in any project's notes.
var commonPrograms = setOf(`ansible ansible-playbook apk apt apt-get aws az bash brew bundle cargo chmod chown cmake cp curl date diff dnf docker docker-compose
	echo etcd etcdctl find gcc gcloud gh git go gpg grep helm java journalctl jq kubectl ln ls make mkdir mv mvn mysql nerdctl node npm npx openssl pip pip3
	pnpm podman printf psql pytest python python3 rm rsync sed sh sort ssh systemctl tar terraform useradd wget yarn yum`)
