package lockfile

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"strings"

	"go.yaml.in/yaml/v3"
)

// fields yields a mapping's entries. Nodes are walked because decoding a large mapping takes quadratic time.
func fields(node *yaml.Node) iter.Seq2[string, *yaml.Node] {
	return func(yield func(string, *yaml.Node) bool) {
		for i := 0; node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
			if !yield(node.Content[i].Value, node.Content[i+1]) {
				return
			}
		}
	}
}

func field(node *yaml.Node, name string) *yaml.Node {
	for key, value := range fields(node) {
		if key == name {
			return value
		}
	}
	return &yaml.Node{}
}

// lastDocument gives the project's part: pnpm may put a document on its own version first.
func lastDocument(text string) (*yaml.Node, error) {
	last, decoder := &yaml.Node{}, yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return last, nil
		}
		if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && document.Content[0].Kind == yaml.MappingNode {
			last = document.Content[0]
		}
	}
}

func readPNPM(text string, _ Options) ([]Pin, error) {
	lock, err := lastDocument(text)
	if err != nil {
		return nil, err
	}
	version := field(lock, "lockfileVersion").Value
	major, _, _ := strings.Cut(version, ".")
	if major != "5" && major != "6" && major != "7" && major != "9" {
		return nil, unknownVersion(version)
	}
	var pins []Pin
	places := map[string]int{}
	for key, entry := range fields(field(lock, "packages")) {
		places[withoutPeers(key)] = len(pins)
		pins = append(pins, pnpmPin(withoutPeers(key), entry, major == "5"))
	}
	asksForSome := false
	use := func(user string, importer *yaml.Node) {
		for _, list := range []string{"dependencies", "devDependencies", "optionalDependencies"} {
			for name, entry := range fields(field(importer, list)) {
				used := withoutPeers(cmp.Or(field(entry, "version").Value, entry.Value))
				asksForSome = asksForSome || beginsWithDigit(used)
				for _, key := range []string{name + "@" + used, name + "/" + used, used} {
					if at, found := places[key]; found {
						pins[at].Users = append(pins[at].Users, user)
						if name != pins[at].Name {
							pins[at].Alias = name
						}
						break
					}
				}
			}
		}
	}
	use(theProject, lock)
	for user, importer := range fields(field(lock, "importers")) {
		use(user, importer)
	}
	if asksForSome && len(pins) == 0 {
		return nil, errors.New("it has dependencies but no packages; the file may be cut off")
	}
	return pins, nil
}

func withoutPeers(key string) string {
	key, _, _ = strings.Cut(strings.TrimPrefix(key, "/"), "(")
	return key
}

func pnpmPin(key string, entry *yaml.Node, slashed bool) Pin {
	var pin Pin
	pin.Name, pin.Version = cutName(key)
	if at := strings.LastIndexByte(key, '/'); slashed && at > 0 {
		pin.Name = key[:at]
		pin.Version, _, _ = strings.Cut(key[at+1:], "_")
	}
	if !beginsWithDigit(pin.Version) {
		pin.Version = ""
	}
	pin.Name, pin.Version = cmp.Or(field(entry, "name").Value, pin.Name), cmp.Or(field(entry, "version").Value, pin.Version)
	resolution := field(entry, "resolution")
	if folder := field(resolution, "directory").Value; folder != "" {
		pin.Origin, pin.Revision = LocalPath, folder
	} else if commit := field(resolution, "commit").Value; commit != "" {
		pin.Origin, pin.Revision = Repository, commit
	} else {
		pin.Origin, pin.Revision = npmOrigin(field(resolution, "tarball").Value)
	}
	return pin
}
