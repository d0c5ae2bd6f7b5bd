package pypi

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

const nameAndExtras = `^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?`

var (
	leadingName = lazy.Pattern(`^[A-Za-z0-9][\w.-]*`)
	pinnedLine  = lazy.Pattern(nameAndExtras + `[\s(]*(?:[<>!~]=?[^,;]*,\s*)*===?\s*([\w.!+-]+)(?:$|[\s;,)])`)
	addressLine = lazy.Pattern(nameAndExtras + `\s*@\s*(\S+)`)
	optionLine  = lazy.Pattern(`^(--[\w-]+|-\w)[\s=]*(\S*)`)
	eggName     = lazy.Pattern(`[#&]egg=([A-Za-z0-9][\w.-]*)`)
	commentMark = lazy.Pattern(`(?:^|\s)#`)
)

const mostIncludes = 100

// requirements is a reading of one file and those that it includes.
type requirements struct {
	lock.File
	beside   lock.Beside
	included map[string]bool
	// via has what a compiled file's comments say that each pin came by, by the pin's index.
	via map[int][]string
	// elsewhere says that an index other than PyPI is named, from which any of the packages may come.
	elsewhere bool
}

func readRequirements(text string, beside lock.Beside) (*lock.File, error) {
	r := requirements{beside: beside, included: map[string]bool{}, via: map[int][]string{}}
	r.Unpinned = map[string]string{}
	r.read(".", text)
	// pip-compile names these two as users, but leaves them out of its list.
	listed := map[string]bool{"pip": true, "setuptools": true}
	for _, pin := range r.Pins {
		listed[pin.Name] = true
	}
	// What a pin comes by is another in the list, or else the project: by its name, or as one of its files.
	isProject := func(name string) bool { return !listed[canonical(name)] && r.Unpinned[canonical(name)] == "" }
	for i := range r.Pins {
		pin := &r.Pins[i]
		if via := r.via[i]; len(via) > 0 {
			pin.Users = lock.UsersIf(slices.ContainsFunc(via, isProject))
		}
		delete(r.Unpinned, pin.Name) // a constraint pins it
		if r.elsewhere {
			pin.Origin = max(pin.Origin, lock.OtherRegistry)
		}
	}
	return &r.File, nil
}

func (r *requirements) read(folder, text string) {
	const noPin = -1
	last := noPin
	inVia := false
	for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", " ")) {
		isIndented := line[0] == ' ' || line[0] == '\t'
		line, comment := cutComment(line)
		inVia = inVia && isIndented && line == ""
		if pin, isPin := pinOf(line); isPin {
			last = len(r.Pins)
			r.Pins = append(r.Pins, pin)
		} else if line != "" {
			last = noPin
			r.readOther(folder, line)
		}
		words := strings.Fields(strings.ReplaceAll(comment, ",", " "))
		if len(words) > 0 && words[0] == "via" {
			inVia = true
			words = words[1:]
		}
		if inVia && last != noPin {
			r.via[last] = append(r.via[last], withoutConstraints(words)...)
		}
	}
}

func cutComment(line string) (before, comment string) {
	if at := commentMark().FindStringIndex(line); at != nil {
		return strings.TrimSpace(line[:at[0]]), line[at[1]:]
	}
	return strings.TrimSpace(line), ""
}

// withoutConstraints drops each "-c FILE", since a file of constraints asks for nothing.
func withoutConstraints(words []string) []string {
	var kept []string
	for at := 0; at < len(words); at++ {
		if words[at] == "-c" {
			at++
		} else {
			kept = append(kept, words[at])
		}
	}
	return kept
}

func pinOf(line string) (lock.Pin, bool) {
	pin := lock.Pin{Users: lock.UsersIf(true)}
	if found := pinnedLine().FindStringSubmatch(line); found != nil {
		pin.Name = canonical(found[1])
		pin.Version = found[2]
		if strings.Contains(pin.Version, "+") { // PyPI takes no local versions
			pin.Origin = lock.OtherRegistry
		}
	} else if found := addressLine().FindStringSubmatch(line); found != nil {
		address, _, _ := strings.Cut(found[2], "#")
		pin.Name = canonical(found[1])
		pin.Revision = lock.RevisionOf(address)
		pin.Origin = lock.Repository
	}
	return pin, pin.Name != ""
}

func (r *requirements) readOther(folder, line string) {
	option := optionLine().FindStringSubmatch(line)
	if option == nil {
		r.addUnpinned(line)
		return
	}
	switch value := strings.Trim(option[2], `"'`); option[1] {
	case "-i", "--index-url", "--extra-index-url", "-f", "--find-links":
		r.elsewhere = r.elsewhere || indexAt(value) != lock.PublicRegistry
	case "-e", "--editable":
		if strings.Contains(value, "://") {
			r.addUnpinned(value)
		}
	case "-r", "--requirement", "-c", "--constraint":
		r.include(path.Join(folder, value), cmp.Or(lock.RevisionOf(value), option[1]))
	}
}

// addUnpinned takes a range, a bare name or an address. The project's own folders are no dependencies.
func (r *requirements) addUnpinned(line string) {
	name := leadingName().FindString(line)
	wanted := strings.Join(strings.Fields(line[len(name):]), "") + " "
	if egg := eggName().FindStringSubmatch(line); egg != nil {
		name = egg[1]
	} else if strings.Contains(line, "://") {
		name = "an address"
	} else if !strings.ContainsAny(wanted[:1], " [(<>=!~;") {
		return // prose, or a path
	}
	if name != "" {
		r.Unpinned[canonical(name)] += wanted + "\n"
	}
}

func (r *requirements) include(file, shown string) {
	if r.included[file] {
		return
	}
	r.included[file] = true
	text, err := r.beside.Text(file)
	if err != nil || len(r.included) > mostIncludes {
		r.elsewhere = true // what cannot be read may name another index
		r.Unread = append(r.Unread, shown)
		return
	}
	r.read(path.Dir(file), text)
}
