package impact

import (
	"path"
	"regexp"
	"strings"
)

// name is a subject's place in a sentence.
type name struct {
	Subject
	start, end int
}

var (
	listWords  = setOf("and or the feature command line cli config configuration startup")
	sortNouns  = setOf("flag flags gate gates featuregate featuregates feature-gate feature-gates feature-flag")
	fileEnds   = setOf(".go .md .yaml .yml .json .sh .txt .js .ts .py .rs .toml .html .conf .exe .com .org .io .gz .c .h .log .lock .mod")
	apiVersion = regexp.MustCompile(`^([A-Za-z][a-z0-9.-]*/v\d+(?:(?:alpha|beta)\d+)?)(?:[./][A-Za-z]+)?$`)
	bareAPI    = regexp.MustCompile(`^[vV]\d+(alpha|beta)\d+$`)
	domainKey  = regexp.MustCompile(`^[A-Za-z][a-z0-9-]*(\.[a-z0-9-]+)*\.(io|com|org|dev|net|sh|ai|co)(/[\w.-]*)?$`)
	keyNouns   = regexp.MustCompile(`(?i)annotat|label|taint|finalizer|tolerat|provisioner`)
)

// names gives the subjects of a passage, in order.
func (x *Index) names(p passage) []name {
	var names []name
	for i := 0; i < len(p.words); i++ {
		w := p.words[i]
		if x.isKubernetes() && p.isPlugin(i) && x.gates[squashed(w.text)] == "" {
			names = append(names, name{Subject{w.text + pluginNoun, Setting}, w.start, w.end()})
		} else if gate, count := x.gateAt(p, i); count > 0 {
			i += count - 1
			names = append(names, name{Subject{gate, Gate}, w.start, p.words[i].end()})
		} else if subject := x.subjectAt(p, i); subject.Sort != Word {
			names = append(names, name{subject, w.start, w.end()})
		}
	}
	return names
}

// gateAt finds the known gate that the most words from here spell, as one word or as several.
func (x *Index) gateAt(p passage, from int) (gate string, count int) {
	var buffer [96]byte
	spelled := buffer[:0]
	for i := from; i < len(p.words) && isLetter(p.words[i].text[0]) && !strings.ContainsAny(p.words[i].text, "_./"); i++ {
		spelled = appendSquashed(spelled, p.words[i].text)
		known, begins := x.gates[string(spelled)]
		if !begins {
			break
		}
		// A field such as ephemeralContainers is not the gate, nor is an ordinary word.
		if one := p.words[i].text; known != "" && (i > from || one == known && !isPlain(one) || !isPlain(one) && isUpper(one[0]) || p.isGate(i)) {
			gate, count = known, i-from+1
		}
		if p.gap(i) != " " {
			break
		}
	}
	return gate, count
}

// isGate reports whether the sentence calls a word a feature gate.
func (p passage) isGate(i int) bool {
	noun, at := p.noun(i, sortNouns)
	switch {
	case noun == "" || !isLetter(p.words[i].text[0]) || sortNouns[p.lower(i)] || strings.ContainsAny(p.words[i].text, "./"):
		return false
	case strings.HasPrefix(noun, "flag") && p.lower(at-1) != "feature", strings.HasPrefix(noun, "gate") && p.lower(at-1) != "feature" && !p.isCode(i):
		return false
	}
	return p.isCode(i) || isPascal(p.words[i].text)
}

func isPascal(text string) bool {
	return isUpper(text[0]) && wordsIn(text) > 1 && strings.ToUpper(text) != strings.TrimSuffix(text, "s") && !strings.ContainsAny(text, "_-./") &&
		strings.ToUpper(text) != text && len(text) > 4
}

func isCamel(text string) bool {
	return len(text) > 5 && isLower(text[0]) && isLower(text[1]) && wordsIn(text) > 1 && !strings.ContainsAny(text, "_-./")
}

// subjectAt gives the zero subject for a word that is none.
func (x *Index) subjectAt(p passage, i int) Subject {
	text := p.words[i].text
	switch {
	case len(text) > 3 && strings.HasPrefix(text, "--") && isLetter(text[2]):
		return Subject{text, Flag}
	case text[0] == '.' && isCamel(lastPart(text)):
		return Subject{lastPart(text), Setting}
	case text[0] == '-' && len(text) > 3 && isLower(text[1]) && wordsIn(text) > 1 && p.isCode(i):
		return Subject{"-" + text, Flag}
	case !isLetter(text[0]) && (text[0] != '_' || strings.Trim(text, "_") == "" || !p.isCode(i)):
		return Subject{}
	case isPlain(text):
		return x.plainSubjectAt(p, i)
	case strings.Contains(text, "/") || strings.HasSuffix(text, ".io"):
		return qualifiedSubjectAt(p, i)
	case fileEnds[path.Ext(text)] || text[0] == 'v' && isDigit(text[1]):
		return Subject{}
	}
	return x.identifierAt(p, i)
}

func (x *Index) plainSubjectAt(p passage, i int) Subject {
	text := p.words[i].text
	if text == "klog" && p.lower(i+1) == "flags" && x.isKubernetes() {
		return Subject{klogFamily, Flag}
	}
	if len(text) > 6 && isDigit(text[1]) && bareAPI.MatchString(text) {
		return Subject{strings.ToLower(text), API}
	}
	if i+1 < len(p.words) && p.words[i+1].text == "flag" && len(text) > 2 && isLower(text[0]) && p.isCode(i) {
		return Subject{"--" + text, Flag}
	}
	return Subject{}
}

func qualifiedSubjectAt(p passage, i int) Subject {
	text := p.words[i].text
	if match := apiVersion.FindStringSubmatch(text); match != nil {
		return Subject{strings.ToLower(match[1]), API}
	}
	domain, key, slashed := strings.Cut(text, "/")
	if !domainKey.MatchString(text) || domain == "github.com" || domain == "k8s.io" || domain == "sigs.k8s.io" {
		return Subject{}
	}
	// A domain alone stands for all the keys below it, unless it is short enough to be an API group.
	if key != "" && (strings.HasSuffix(domain, "kubernetes.io") || keyNouns.MatchString(clipped(p.note.Text))) ||
		key == "" && (slashed && !strings.HasPrefix(p.gap(i), " ") || strings.Count(domain, ".") > 3) && keyNouns.MatchString(clipped(p.note.Text)) {
		return Subject{strings.TrimSuffix(strings.ToLower(domain)+"/"+key, "/"), Annotation}
	}
	return Subject{}
}

func (x *Index) identifierAt(p passage, i int) Subject {
	text := p.words[i].text
	// The first word of a sentence may have been given a capital.
	if rest := text[1:]; strings.ToLower(rest) == rest && (x.isKubernetes() || i == 0 && !p.isCode(i) && !strings.Contains(rest, ".")) {
		text = strings.ToLower(text)
	}
	noun, at := p.noun(i, sortNouns)
	last := lastPart(text)
	switch {
	case wordsIn(text) < 2 || strings.HasSuffix(text, "_") || len(text) < 6 || text == "apiVersion" || x.programs.complete && x.programs.isOwn(text):
		return Subject{}
	case strings.HasPrefix(noun, "flag") && strings.ContainsAny(text, "-.") && strings.ToLower(text) == text && (p.isCode(i) || at == i+1 && !notFlags[text] || at < i && p.isListed(i)):
		return Subject{"--" + text, Flag}
	case strings.Contains(text, "_") && strings.ToLower(text) == text &&
		(x.isKubernetes() && wordsIn(text) >= distinctive || strings.Contains(asciiLower(clipped(p.note.Text)), "metric")):
		return Subject{text, Metric}
	case strings.Contains(text, "_"):
		return Subject{text, Setting}
	case isCamel(last) && x.isKubernetes():
		return Subject{last, Setting}
	case isCamel(text) || p.isCode(i) && !x.isKubernetes():
		return Subject{text, Setting}
	}
	return Subject{}
}

// isListed reports whether a long name follows "flags" or another of its like, as in "the flags moor-rope-size, moor-rope-age".
func (p passage) isListed(i int) bool {
	before := p.lower(i - 1)
	if before == "and" {
		before = p.lower(i - 2)
	}
	return wordsIn(p.words[i].text) >= distinctive && strings.Contains(p.words[i].text, "-") && (before == "flags" || strings.Contains(before, "-") && before[0] != '-')
}

// notFlags are words that describe a flag.
var notFlags = setOf("command-line no-op non-functional opt-in opt-out long-deprecated previously-deprecated")

func lastPart(dotted string) string { return dotted[strings.LastIndexByte(dotted, '.')+1:] }
