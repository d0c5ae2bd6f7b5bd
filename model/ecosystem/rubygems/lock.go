package rubygems

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
	"changelens/model/internal/origin"
)

// origins are by the heading of a section that lists gems. The remote of GEM tells more.
var origins = map[string]lock.Origin{
	"GEM": lock.Unstated, "GIT": lock.Repository, "PATH": lock.LocalPath, "PLUGIN SOURCE": lock.OtherRegistry,
}

const askedHeading = "DEPENDENCIES"

var anyHeading = lazy.Pattern(`^[A-Z][A-Z ]*$`)

// lockReader reads Bundler's own format, in which the indent says what a line is.
type lockReader struct {
	pins []lock.Pin
	// direct is nil until its section has begun.
	direct   map[string]bool
	ownNeeds []string

	heading string
	// source has what the section says of all its gems.
	source lock.Pin
}

func readLock(text string, _ lock.Beside) (*lock.File, error) {
	var r lockReader
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := r.read(strings.TrimRight(line, " \t\n")); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	if r.direct == nil {
		return nil, errors.New("it has no section " + askedHeading + "; the file may be cut off")
	}
	for _, name := range r.ownNeeds {
		r.direct[name] = true
	}
	for i, pin := range r.pins {
		r.pins[i].Users = lock.UsersIf(r.direct[pin.Name])
	}
	return &lock.File{Pins: r.pins, HidesMembers: true}, nil
}

var errShape = errors.New("it is not a line that is known in a lock file of Bundler's")

func (r *lockReader) read(line string) error {
	body := strings.TrimLeft(line, " ")
	_, listsGems := origins[r.heading]
	switch indent := len(line) - len(body); {
	case body == "" || body[0] == '#':
	case indent == 0:
		return r.begin(body)
	case r.heading == askedHeading:
		r.direct[nameIn(body)] = true
	case !listsGems && r.heading != "" && body != "specs:":
		// Bundler adds sections now and then. One that lists no gems moves none.
	case listsGems && indent == 2:
		r.readOption(body)
	case listsGems && indent == 4:
		return r.readGem(body)
	case listsGems && indent == 6:
		if r.isOwnGem() {
			r.ownNeeds = append(r.ownNeeds, nameIn(body))
		}
	default:
		return errShape
	}
	return nil
}

func (r *lockReader) begin(heading string) error {
	if !anyHeading().MatchString(heading) {
		return errShape
	}
	r.heading = heading
	r.source = lock.Pin{Origin: origins[heading]}
	if heading == askedHeading && r.direct == nil {
		r.direct = map[string]bool{}
	}
	return nil
}

func nameIn(body string) string { return strings.TrimSuffix(strings.Fields(body + " .")[0], "!") }

func (r *lockReader) readOption(body string) {
	key, value, _ := strings.Cut(body, ": ")
	switch r.heading + " " + key {
	case "GEM remote":
		// Where a section has several remotes, a gem may come from any.
		r.source.Origin = max(r.source.Origin, lock.RegistryAt(value, "rubygems.org", "www.rubygems.org"))
	case "GIT remote":
		r.source.Home = origin.Parse(value)
	case "GIT revision", "PATH remote":
		r.source.Revision = path.Clean(value)
	}
}

// isOwnGem holds in the section of a project that is a gem itself. What that gem needs is direct.
func (r *lockReader) isOwnGem() bool { return r.heading == "PATH" && r.source.Revision == "." }

// pinned is a name, and a version with any platform after it.
var pinned = lazy.Pattern(`^(\S+) \((\d[^-\s)]*)(?:-[^\s)]+)?\)$`)

func (r *lockReader) readGem(body string) error {
	found := pinned().FindStringSubmatch(body)
	if found == nil {
		return errShape
	}
	pin := r.source
	pin.Name = found[1]
	pin.Version = found[2]
	if pin.Origin == lock.Unstated {
		pin.Origin = lock.OtherRegistry // with no remote, it was on the machine already
	}
	if !r.isOwnGem() {
		r.pins = append(r.pins, pin)
	}
	return nil
}
