package lockfile

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	pythonName  = regexp.MustCompile(`^[A-Za-z0-9][\w.-]*`)
	pinnedLine  = regexp.MustCompile(`^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?[\s(]*(?:[<>!~]=?[^,;]*,\s*)*===?\s*([\w.!+-]+)(?:$|[\s;,)])`)
	addressLine = regexp.MustCompile(`^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?\s*@\s*(\S+)`)
	optionLine  = regexp.MustCompile(`^(--[\w-]+|-\w)[\s=]*(\S*)`)
	eggName     = regexp.MustCompile(`[#&]egg=([A-Za-z0-9][\w.-]*)`)
	commentMark = regexp.MustCompile(`(?:^|\s)#`)
)

const mostIncludes = 100

// requirements is a reading of one file and those that it includes.
type requirements struct {
	Options
	pins     []Pin
	included map[string]bool
	// via has what each pin's comment says that it came by.
	via map[int][]string
	// elsewhere says that an index other than PyPI is named, from which any of the packages may come.
	elsewhere bool
}

func readRequirements(text string, options Options) ([]Pin, error) {
	r := requirements{Options: options, included: map[string]bool{}, via: map[int][]string{}}
	r.read(".", text)
	listed := map[string]bool{}
	for _, pin := range r.pins {
		listed[pin.Name] = true
	}
	for i := range r.pins {
		// What a pin comes by is another in the list, or else the project: by its name, or as one of its files.
		if via := r.via[i]; len(via) > 0 {
			r.pins[i].Users = usersIf(slices.ContainsFunc(via, func(name string) bool { return !listed[PyPI.Canonical(name)] && !isBundled(name) }))
		}
		if r.elsewhere {
			r.pins[i].Origin = max(r.pins[i].Origin, OtherRegistry)
		}
	}
	return r.pins, nil
}

func (r *requirements) read(folder, text string) {
	last, inVia := -1, false
	for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", " ")) {
		comment := ""
		inVia = inVia && (line[0] == ' ' || line[0] == '\t')
		if at := commentMark.FindStringIndex(line); at != nil {
			line, comment = line[:at[0]], line[at[1]:]
		}
		if line = strings.TrimSpace(line); line != "" {
			last, inVia = -1, false
			if pin, ok := requirementPin(line); ok {
				last, r.pins = len(r.pins), append(r.pins, pin)
			} else if option := optionLine.FindStringSubmatch(line); option != nil {
				r.option(folder, option[1], strings.Trim(option[2], `"'`))
			} else {
				r.addLoose(line)
			}
		}
		// A compiled file says "via" what each pin came. A file of constraints asks for nothing.
		words := strings.Fields(strings.ReplaceAll(comment, ",", " "))
		if len(words) > 0 && words[0] == "via" {
			inVia, words = true, words[1:]
		}
		for at, word := range words {
			if last >= 0 && inVia && word != "-c" && (at == 0 || words[at-1] != "-c") {
				r.via[last] = append(r.via[last], word)
			}
		}
	}
}

// isBundled holds for the packages that pip-compile names as users, but leaves out of its list.
func isBundled(name string) bool { return name == "pip" || name == "setuptools" }

// addLoose takes a range, a bare name or an address. The project's own folders are no dependencies.
func (r *requirements) addLoose(line string) {
	name := pythonName.FindString(line)
	wanted := strings.Join(strings.Fields(line[len(name):]), "") + " "
	if egg := eggName.FindStringSubmatch(line); egg != nil {
		name = egg[1]
	} else if strings.Contains(line, "://") {
		name = "an address"
	} else if !strings.ContainsAny(wanted[:1], " [(<>=!~;") {
		return // prose, or a path
	}
	if name != "" {
		r.pins = append(r.pins, Pin{Name: PyPI.Canonical(name), loose: wanted})
	}
}

func requirementPin(line string) (Pin, bool) {
	if found := pinnedLine.FindStringSubmatch(line); found != nil {
		pin := Pin{Name: PyPI.Canonical(found[1]), Version: found[2], Users: usersIf(true)}
		if strings.Contains(pin.Version, "+") { // PyPI takes no local versions
			pin.Origin = OtherRegistry
		}
		return pin, true
	}
	if found := addressLine.FindStringSubmatch(line); found != nil {
		address, _, _ := strings.Cut(found[2], "#")
		return Pin{Name: PyPI.Canonical(found[1]), Revision: revisionOf(address), Origin: Repository, Users: usersIf(true)}, true
	}
	return Pin{}, false
}

func (r *requirements) option(folder, name, value string) {
	switch name {
	case "-i", "--index-url", "--extra-index-url", "-f", "--find-links":
		r.elsewhere = r.elsewhere || PyPI.OriginOf(value) != PublicRegistry
	case "-e", "--editable":
		if strings.Contains(value, "://") {
			r.addLoose(value)
		}
	case "-r", "--requirement", "-c", "--constraint":
		file := path.Join(folder, value)
		if r.included[file] {
			return
		}
		r.included[file] = true
		text, err := r.beside(file)
		if err != nil || len(r.included) > mostIncludes {
			r.elsewhere = true // what cannot be read may name another index
			r.pins = append(r.pins, Pin{loose: cmp.Or(revisionOf(value), name)})
			return
		}
		r.read(path.Dir(file), text)
	}
}
