package claim

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
	"changelens/model/profile"
)

var commandInNote = lazy.Pattern("`([a-z][a-z0-9_-]+)( [a-z-]+)* --[a-z]")

// guessPrograms takes a project's programs from its name, from its packages' and from what its notes run.
func guessPrograms(programs *profile.Programs, project string, notes []*model.Note) {
	var last *model.Release
	for _, note := range notes {
		release := note.Release
		if release == last {
			continue
		}
		last = release
		if release.File != nil && release.File.Repository != "" {
			addProject(programs, release.File.Repository)
		}
		programs.Add(path.Base(release.Package))
	}
	if project != "" {
		addProject(programs, project)
	}
	programs.Known = programs.Project
	if programs.Known == "" && len(notes) > 0 {
		programs.Known = folderNamedIn(notes)
	}
	for _, note := range notes {
		if !strings.Contains(note.Text, "--") {
			continue
		}
		if label := labelOf(note); spelling.IsLower(label) {
			programs.Add(label)
		}
		for _, match := range commandInNote().FindAllStringSubmatch(note.Markdown, -1) {
			programs.Add(match[1])
			programs.Commands[match[1]] = true
		}
	}
}

func addProject(programs *profile.Programs, address string) {
	name := strings.ToLower(path.Base(address))
	programs.Project = spelling.Squash(name)
	programs.Add(name)
}

var (
	// noteFolders lie between a project's folder and its notes.
	noteFolders = spelling.SetOf(`changelog changelogs changes doc docs documentation notes release releases history news
		whatsnew source build content website about en`)
	// plainFolders may be any project's.
	plainFolders = spelling.SetOf("src main tmp test tests server client app api data project work")
)

// FolderOf gives the name of a changelog's folder, or of the one above docs/releases and its like.
// It gives "" if that is no project's name.
func FolderOf(file *model.File) string {
	if file == nil {
		return ""
	}
	folder := path.Dir(strings.ReplaceAll(cmp.Or(file.RealPath, file.Name), `\`, "/"))
	for holdsNotes(spelling.Squash(path.Base(folder))) {
		folder = path.Dir(folder)
	}
	if plainFolders[spelling.Squash(path.Base(folder))] {
		folder = path.Dir(folder)
	}
	name := path.Base(folder)
	if len(name) < 2 || plainFolders[spelling.Squash(name)] {
		return ""
	}
	return name
}

func holdsNotes(folder string) bool {
	return noteFolders[folder] || strings.Contains(folder, "releasenotes")
}

// folderNamedIn gives the squashed name of the changelog's folder if the notes use it as often as a project's own.
func folderNamedIn(notes []*model.Note) string {
	const often = 10
	name := FolderOf(notes[0].Release.File)
	count := 0
	for i := 0; i < len(notes) && name != ""; i++ {
		if spelling.HasWord(clipped(notes[i].Text), name) {
			count++
		}
		if count == often {
			return spelling.Squash(name)
		}
	}
	return ""
}

// labelOf gives the word before a colon at the start of a note, such as "Kubelet", or "".
func labelOf(note *model.Note) string {
	const longestLabel = 40
	text := strings.TrimLeft(note.Text, "[")
	for _, prefix := range []string{"ACTION REQUIRED: ", "Action required: ", "action required] "} {
		text = strings.TrimPrefix(text, prefix)
	}
	label, _, found := strings.Cut(text[:min(len(text), longestLabel)], ": ")
	if !found || strings.ContainsAny(label, " \n") {
		return ""
	}
	return label
}

// ProgramsFor gives the programs that a sentence says a flag is of:
// those that it names, failing that those that its note names.
func (g *Glossary) ProgramsFor(subject model.Subject, mention model.Mention) []string {
	if subject.Sort != model.SortFlag {
		return nil
	}
	note := mention.Note
	label := labelOf(note)
	if !g.Programs.Complete {
		if label != "" && g.Programs.Own(label) == label {
			return []string{label}
		}
		return g.commandBefore(mention)
	}
	if starter := g.starterOf(note); starter != "" {
		text := mention.Sentence
		if !strings.Contains(text, mention.Spelling) { // it points back
			text = textOf(note)
		}
		isOther := func(name string) bool { return !strings.HasPrefix(name, starter) }
		return profile.MostExact(append(slices.DeleteFunc(g.programsIn(note, text), isOther), starter))
	}
	for _, text := range []string{mention.Sentence, label, textOf(note), note.Section} {
		if named := g.programsIn(note, text); len(named) > 0 {
			return named
		}
	}
	return nil
}

// starterOf gives the program that a note is labelled with, if that is one that starts the others. Else "".
func (g *Glossary) starterOf(note *model.Note) string {
	if program := g.Programs.About(strings.ToLower(labelOf(note))); program.PassesOn {
		return program.Name
	}
	return ""
}

// isPassedOn reports whether a note tells of a flag that its program passes to another, which does not lose it by that.
func (g *Glossary) isPassedOn(subject model.Subject, mention model.Mention) bool {
	starter := g.starterOf(mention.Note)
	if subject.Sort != model.SortFlag || starter == "" {
		return false
	}
	isOther := func(name string) bool { return !strings.HasPrefix(name, starter) }
	return slices.ContainsFunc(g.programsIn(mention.Note, mention.Sentence), isOther)
}

// commandBefore gives the command that a sentence writes a flag after, as in "removed ferryctl moor --rope".
func (g *Glossary) commandBefore(mention model.Mention) []string {
	before, _, _ := strings.Cut(mention.Sentence, mention.Spelling)
	words := strings.Fields(before)
	isCommand := func(word string) bool { return g.Programs.Commands[word] && g.Programs.Own(word) != "" }
	last := len(words) - 1
	switch {
	case last >= 0 && isCommand(words[last]):
		return words[last:]
	case last >= 1 && isCommand(words[last-1]) && maybeSubcommand(words[last]):
		return []string{words[last-1] + " " + words[last]}
	}
	return nil
}

func maybeSubcommand(word string) bool {
	isProse := listWords[word] || sortNouns[word] || prepositions[word] || word == "option"
	return spelling.IsPlain(word) && !isProse
}

func (g *Glossary) programsIn(note *model.Note, text string) []string {
	var named []string
	p := passageOf(note, text)
	for i := 0; i < len(p.words); i++ {
		program, last := g.programAt(p, i)
		if program == "" {
			continue
		}
		i = last
		for _, next := range []string{p.lower(i + 1), p.lower(i + 2)} {
			if g.Programs.About(program).Subcommands[next] {
				program += " " + next
			}
		}
		named = append(named, program)
	}
	return profile.MostExact(named)
}

// programAt finds the program that the most words from here spell, as "kube controller manager" does.
func (g *Glossary) programAt(p passage, first int) (program string, last int) {
	const mostWords = 3
	if p.words[first].text[0] == '-' {
		return "", first
	}
	for last = min(first+mostWords, len(p.words)) - 1; last >= first; last-- {
		if program = g.Programs.Own(p.text[p.words[first].start:p.words[last].end()]); program != "" {
			return program, last
		}
	}
	return "", first
}

// IsToldOf reports whether a note on the subject begins with a program's name: "df no longer accepts --kilobytes".
func (e *Entry) IsToldOf(program string) bool {
	return slices.ContainsFunc(e.notes, func(note *model.Note) bool {
		return spelling.FindWord(note.Text[:min(len(note.Text), len(program)+2)], program) == 0
	})
}

// IsWrittenAfter reports whether a note on a flag writes it straight after a command.
func (e *Entry) IsWrittenAfter(command string) bool {
	return slices.ContainsFunc(e.notes, func(note *model.Note) bool {
		return strings.Contains(clipped(note.Text), command+" "+e.Name)
	})
}
