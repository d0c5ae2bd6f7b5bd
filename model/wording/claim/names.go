package claim

import (
	"path"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
	"changelens/model/profile"
)

// name is a subject's place in a sentence.
type name struct {
	model.Subject
	start, end int
}

// noSubject is for a word that names none.
var noSubject model.Subject

func flagNamed(name string) model.Subject { return model.Subject{Name: name, Sort: model.SortFlag} }
func settingNamed(name string) model.Subject {
	return model.Subject{Name: name, Sort: model.SortSetting}
}

// names gives the subjects of a passage, in order.
func (g *Glossary) names(p passage) []name {
	var names []name
	for i := 0; i < len(p.words); i++ {
		w := p.words[i]
		if p.isPlugin(i) && g.gates[spelling.Squash(w.text)] == "" {
			names = append(names, name{settingNamed(profile.Plugin(w.text)), w.start, w.end()})
		} else if gate, count := g.gateAt(p, i); count > 0 {
			i += count - 1
			names = append(names, name{model.Subject{Name: gate, Sort: model.SortGate}, w.start, p.words[i].end()})
		} else if subject := g.subjectAt(p, i); subject != noSubject {
			names = append(names, name{subject, w.start, w.end()})
		}
	}
	return names
}

// isPlugin reports whether a sentence calls a word an admission plugin.
func (p passage) isPlugin(i int) bool {
	if p.word(i+1) != "admission" || !spelling.IsPascal(p.word(i)) {
		return false
	}
	return strings.HasPrefix(p.word(i+2), "plugin") || strings.HasPrefix(p.word(i+2), "controller")
}

// gateAt finds the known gate that the most words from here spell, as one word or as several.
func (g *Glossary) gateAt(p passage, from int) (gate string, count int) {
	var buffer [96]byte
	spelled := buffer[:0]
	for i := from; i < len(p.words) && len(g.gates) > 0; i++ {
		text := p.words[i].text
		if !ascii.IsLetter(text[0]) || strings.ContainsAny(text, "_./") {
			break
		}
		spelled = spelling.AppendSquashed(spelled, text)
		known, begins := g.gates[string(spelled)]
		if !begins {
			break
		}
		if known != "" && (i > from || p.spellsGate(i, known)) {
			gate = known
			count = i - from + 1
		}
		if p.gap(i) != " " {
			break
		}
	}
	return gate, count
}

// spellsGate tells a gate from a field such as ephemeralContainers, and from an ordinary word.
func (p passage) spellsGate(i int, gate string) bool {
	text := p.words[i].text
	looksLikeOne := !spelling.IsPlain(text) && (text == gate || ascii.IsUpper(text[0]))
	return looksLikeOne || p.isGate(i)
}

// isGate reports whether the sentence calls a word a feature gate.
func (p passage) isGate(i int) bool {
	text := p.words[i].text
	if !ascii.IsLetter(text[0]) || sortNouns[p.lower(i)] || strings.ContainsAny(text, "./") {
		return false
	}
	noun, at := p.noun(i)
	isOfFeature := p.lower(at-1) == "feature"
	switch {
	case noun == "", strings.HasPrefix(noun, "flag") && !isOfFeature:
		return false
	case strings.HasPrefix(noun, "gate") && !isOfFeature:
		return p.isCode(i)
	}
	return p.isCode(i) || spelling.IsPascal(text)
}

var fileEnds = spelling.SetOf(`.go .md .yaml .yml .json .sh .txt .js .ts .py .rs .toml .html .conf .exe .com .org .io
	.gz .c .h .log .lock .mod`)

func (g *Glossary) subjectAt(p passage, i int) model.Subject {
	text := p.words[i].text
	switch {
	case text[0] == '-':
		return p.dashedAt(i)
	case text[0] == '.' && spelling.IsCamel(spelling.LastPart(text)):
		return settingNamed(spelling.LastPart(text))
	case !ascii.IsLetter(text[0]) && !p.isPrivateName(i):
		return noSubject
	case spelling.IsPlain(text):
		return g.plainAt(p, i)
	case strings.Contains(text, "/") || strings.HasSuffix(text, ".io"):
		return p.qualifiedAt(i)
	case fileEnds[path.Ext(text)], text[0] == 'v' && ascii.IsDigit(text[1]):
		return noSubject
	}
	return g.identifierAt(p, i)
}

func (p passage) isPrivateName(i int) bool {
	text := p.words[i].text
	return text[0] == '_' && strings.Trim(text, "_") != "" && p.isCode(i)
}

// dashedAt reads a flag. Go's programs take a long one with one dash too.
func (p passage) dashedAt(i int) model.Subject {
	text := p.words[i].text
	switch {
	case len(text) <= 3:
		return noSubject
	case text[1] == '-' && ascii.IsLetter(text[2]):
		return flagNamed(text)
	case ascii.IsLower(text[1]) && spelling.Words(text) > 1 && p.isCode(i):
		return flagNamed("-" + text)
	}
	return noSubject
}

func (g *Glossary) plainAt(p passage, i int) model.Subject {
	text := p.words[i].text
	switch {
	case g.Profile.FlagFamilies[text] != nil && p.lower(i+1) == "flags":
		return flagNamed(profile.Family(text))
	case IsUnstable(text):
		return profile.APIOf(strings.ToLower(text), "")
	case p.word(i+1) != "flag" || len(text) <= 2:
		return noSubject
	case ascii.IsLower(text[0]) && p.isCode(i):
		return flagNamed("--" + text)
	}
	return noSubject
}

var (
	groupVersion = lazy.Pattern(`^([A-Za-z][a-z0-9.-]*/v\d+(?:(?:alpha|beta)\d+)?)(?:[./][A-Za-z]+)?$`)
	unstable     = lazy.Pattern(`^[vV]\d+(alpha|beta)\d+$`)
	domainKey    = lazy.Pattern(`^[A-Za-z][a-z0-9-]*(\.[a-z0-9-]+)*\.(io|com|org|dev|net|sh|ai|co)(/[\w.-]*)?$`)
	keyNouns     = lazy.Pattern(`(?i)annotat|label|taint|finalizer|tolerat|provisioner`)
	moduleHosts  = spelling.SetOf("github.com k8s.io sigs.k8s.io")
)

// IsUnstable reports whether a text is the version of an API that has yet to become stable, such as v1beta2.
func IsUnstable(text string) bool {
	return len(text) >= len("v1beta1") && ascii.IsDigit(text[1]) && unstable().MatchString(text)
}

// qualifiedAt reads an API's group and version, or the key of an annotation or a label.
func (p passage) qualifiedAt(i int) model.Subject {
	text := p.words[i].text
	if match := groupVersion().FindStringSubmatch(text); match != nil {
		return profile.APIOf(strings.ToLower(match[1]), "")
	}
	domain, key, slashed := strings.Cut(text, "/")
	if !domainKey().MatchString(text) || moduleHosts[domain] {
		return noSubject
	}
	// A domain alone stands for all the keys below it, unless it is short enough to be an API group.
	isPrefix := slashed && !strings.HasPrefix(p.gap(i), " ") || strings.Count(domain, ".") > 3
	isReserved := key != "" && strings.HasSuffix(domain, "kubernetes.io")
	if !isReserved && (key == "" && !isPrefix || !keyNouns().MatchString(clipped(p.note.Text))) {
		return noSubject
	}
	return model.Subject{Name: strings.TrimSuffix(strings.ToLower(domain)+"/"+key, "/"), Sort: model.SortAnnotation}
}

func (g *Glossary) identifierAt(p passage, i int) model.Subject {
	text := g.withoutCapital(p, i)
	isTooSlight := len(text) < 6 || spelling.Words(text) < 2 || strings.HasSuffix(text, "_")
	isProgram := g.Programs.Complete && g.Programs.Own(text) != ""
	switch {
	case isTooSlight, isProgram, text == "apiVersion":
		return noSubject
	case p.isCalledFlag(i, text):
		return flagNamed("--" + text)
	case g.isMetric(p.note, text):
		return model.Subject{Name: text, Sort: model.SortMetric}
	case strings.Contains(text, "_"):
		return settingNamed(text)
	case g.Profile.Regular && spelling.IsCamel(spelling.LastPart(text)):
		return settingNamed(spelling.LastPart(text))
	case !g.Profile.Regular && (spelling.IsCamel(text) || p.isCode(i)):
		return settingNamed(text)
	}
	return noSubject
}

// withoutCapital takes away the capital that a name may have been given as the first word of a sentence.
func (g *Glossary) withoutCapital(p passage, i int) string {
	text := p.words[i].text
	if !ascii.IsUpper(text[0]) || !spelling.IsLower(text[1:]) {
		return text
	}
	isProse := i == 0 && !p.isCode(i) && !strings.Contains(text, ".")
	if g.Profile.Regular || isProse {
		return strings.ToLower(text)
	}
	return text
}

func (g *Glossary) isMetric(note *model.Note, text string) bool {
	if !strings.Contains(text, "_") || !spelling.IsLower(text) {
		return false
	}
	isByCase := g.Profile.Regular && spelling.Words(text) >= spelling.Distinctive
	return isByCase || strings.Contains(spelling.Lower(clipped(note.Text)), "metric")
}

// notFlags are words that describe a flag.
var notFlags = spelling.SetOf("command-line no-op non-functional opt-in opt-out long-deprecated previously-deprecated")

// isCalledFlag reports whether the sentence calls a name without dashes a flag.
func (p passage) isCalledFlag(i int, text string) bool {
	if !strings.ContainsAny(text, "-.") || !spelling.IsLower(text) {
		return false
	}
	noun, at := p.noun(i)
	switch {
	case !strings.HasPrefix(noun, "flag"):
		return false
	case p.isCode(i):
		return true
	case at < i:
		return p.isListed(i)
	}
	return at == i+1 && !notFlags[text]
}

// isListed reports whether a long name follows "flags" or another of its like: "the flags moor-rope-size, moor-rope-age".
func (p passage) isListed(i int) bool {
	before := p.lower(i - 1)
	if before == "and" {
		before = p.lower(i - 2)
	}
	isLong := spelling.Words(p.word(i)) >= spelling.Distinctive && strings.Contains(p.word(i), "-")
	return isLong && (before == "flags" || strings.Index(before, "-") > 0)
}
