package npm

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

var pnpmVersions = []string{"5", "6", "7", "9", "13"}

// pnpmReading gathers the pins of one pnpm-lock.yaml.
type pnpmReading struct {
	pins []lock.Pin
	// byKey gives a pin's index by its key under "packages".
	byKey map[string]int
	// unlisted says that a project asks for a version that is not among the packages.
	unlisted bool
}

func readPNPM(text string, _ lock.Beside) (*lock.File, error) {
	// pnpm may put a document on its own version before the project's.
	top, err := lock.LastMapping(text)
	if err != nil {
		return nil, err
	}
	version := top.Field("lockfileVersion").Value
	major, _, _ := strings.Cut(version, ".")
	if !slices.Contains(pnpmVersions, major) {
		return nil, lock.UnknownVersion(version)
	}
	reading := pnpmReading{byKey: map[string]int{}}
	for key, entry := range top.Field("packages").Fields() {
		key = withoutPeers(key)
		reading.byKey[key] = len(reading.pins)
		reading.pins = append(reading.pins, pnpmPin(key, entry, major == "5"))
	}
	reading.addUser(lock.TheProject, top)
	for _, list := range []string{"importers", "projects"} {
		for folder, project := range top.Field(list).Fields() {
			reading.addUser(folder, project)
		}
	}
	if reading.unlisted && len(reading.pins) == 0 {
		return nil, lock.ErrNoPackages
	}
	return &lock.File{Pins: withPrivateScopes(reading.pins), UsersAreFolders: true}, nil
}

func (r *pnpmReading) addUser(folder string, project lock.Node) {
	for _, list := range []string{"dependencies", "devDependencies", "optionalDependencies"} {
		for name, entry := range project.Field(list).Fields() {
			used := withoutPeers(cmp.Or(entry.Field("version").Value, entry.Value))
			pin := r.find(name+"@"+used, name+"/"+used, used)
			if pin == nil {
				r.unlisted = r.unlisted || beginsWithDigit(used)
				continue
			}
			pin.Users = append(pin.Users, folder)
			if name != pin.Name {
				pin.Alias = name
			}
		}
	}
}

func (r *pnpmReading) find(keys ...string) *lock.Pin {
	for _, key := range keys {
		if at, found := r.byKey[key]; found {
			return &r.pins[at]
		}
	}
	return nil
}

func withoutPeers(key string) string {
	key, _, _ = strings.Cut(strings.TrimPrefix(key, "/"), "(")
	return key
}

// inNamedRegistry matches the version of a package from a registry that the settings name: work:1.1.0.
var inNamedRegistry = lazy.Pattern(`^([A-Za-z][\w.-]*):(\d+\.\d+\.\d[\w.+-]*)$`)

// pnpmPin reads an entry whose key is name@version or, where it is slashed, name/version_peers.
func pnpmPin(key string, entry lock.Node, slashed bool) lock.Pin {
	var pin lock.Pin
	pin.Name, pin.Version = cutName(key)
	if at := strings.LastIndexByte(key, '/'); slashed && at > 0 {
		pin.Name = key[:at]
		pin.Version, _, _ = strings.Cut(key[at+1:], "_")
	}
	pin.Origin, pin.Revision = pnpmOrigin(entry)
	if named := inNamedRegistry().FindStringSubmatch(pin.Version); named != nil && pin.Revision == "" {
		pin.Version = named[2]
		pin.Origin = lock.OtherRegistry
	}
	if !beginsWithDigit(pin.Version) {
		// A form that is not known must still move, so what the key says stands for its revision.
		if pin.Revision == "" && entry.Field("version").Value == "" {
			pin.Origin = lock.Repository
			pin.Revision = lock.RevisionOf(pin.Version)
		}
		pin.Version = ""
	}
	pin.Name = cmp.Or(entry.Field("name").Value, pin.Name)
	pin.Version = cmp.Or(entry.Field("version").Value, pin.Version)
	return pin
}

func pnpmOrigin(entry lock.Node) (origin lock.Origin, revision string) {
	// From version 13 on, these may stand in the entry itself.
	stated := func(name string) string {
		return cmp.Or(entry.Field("resolution").Field(name).Value, entry.Field(name).Value)
	}
	if folder := stated("directory"); folder != "" {
		return lock.LocalPath, folder
	}
	if commit := stated("commit"); commit != "" {
		return lock.Repository, commit
	}
	return originOf(stated("tarball"))
}
