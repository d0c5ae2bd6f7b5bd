package lockfile

import (
	"path"
	"regexp"
	"strings"
)

var (
	pythonName  = regexp.MustCompile(`^[A-Za-z0-9][\w.-]*`)
	pinnedLine  = regexp.MustCompile(`^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?[\s(]*(?:[<>!~]=?[^,;]*,\s*)*===?\s*([\w.!+-]+)(?:$|[\s;,)])`)
	addressLine = regexp.MustCompile(`^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?\s*@\s*(\S+)`)
	optionLine  = regexp.MustCompile(`^(--[\w-]+|-\w)[\s=]*(\S*)`)
	commentMark = regexp.MustCompile(`(?:^|\s)#`)
)

const mostIncludes = 100

// requirements is a reading of one file and those that it includes.
type requirements struct {
	Options
	pins     []Pin
	included map[string]bool
	// elsewhere says that an index other than PyPI is named, from which any of the packages may come.
	elsewhere bool
}

func readRequirements(text string, options Options) ([]Pin, error) {
	r := requirements{Options: options, included: map[string]bool{}}
	r.read(".", text)
	for i := range r.pins {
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
		if at := commentMark.FindStringIndex(line); at != nil {
			line, comment = line[:at[0]], line[at[1]:]
		}
		if line = strings.TrimSpace(line); line != "" {
			last, inVia = -1, false
			if pin, ok := requirementPin(line); ok {
				last, r.pins = len(r.pins), append(r.pins, pin)
			} else if option := optionLine.FindStringSubmatch(line); option != nil {
				r.option(folder, option[1], strings.Trim(option[2], `"'`))
			}
		}
		// A compiled file says "via" what each pin came: other packages, or one of the project's own files.
		if words := strings.Fields(comment); last >= 0 && len(words) > 0 {
			if words[0] == "via" {
				inVia, r.pins[last].Users = true, nil
			}
			if inVia && (strings.Contains(comment, "-r ") || strings.Contains(comment, "(")) {
				r.pins[last].Users = usersIf(true)
			}
		}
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
	case "-r", "--requirement", "-c", "--constraint":
		file := path.Join(folder, value)
		if r.included[file] {
			return
		}
		r.included[file] = true
		text, err := r.beside(file)
		if err != nil || len(r.included) > mostIncludes {
			r.elsewhere = true // what cannot be read may name another index
			return
		}
		r.read(path.Dir(file), text)
	}
}
