package maven

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

// lockedLine is an artifact and its version, with the configurations that have it.
var lockedLine = lazy.Pattern(`^([^:=\s]+:[^:=\s]+):([^=\s]+)(?:=(.*))?$`)

// readGradleLock takes all as direct, since the file does not tell. So no major step slips through a gate.
func readGradleLock(text string, _ lock.Beside) (*lock.File, error) {
	file := &lock.File{}
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' || strings.HasPrefix(line, "empty=") {
			continue
		}
		found := lockedLine().FindStringSubmatch(line)
		if found == nil {
			return nil, fmt.Errorf("line %d: it is not GROUP:ARTIFACT:VERSION", number)
		}
		configurations := strings.Split(cmp.Or(found[3], lock.TheProject), ",")
		pin := lock.Pin{Name: found[1], Version: found[2], Users: configurations}
		file.Pins = append(file.Pins, pin)
	}
	return file, nil
}

// catalogVersion is a version in a catalog: a text, a table of bounds, or the name of one under [versions].
type catalogVersion struct{ exact, text, ref string }

var errCatalogShape = errors.New("an entry is of a shape that Gradle does not take")

func (v *catalogVersion) UnmarshalTOML(value any) error {
	table, isTable := value.(map[string]any)
	if text, isText := value.(string); isText {
		// Gradle's short form is STRICTLY!!PREFER.
		strictly, prefer, _ := strings.Cut(text, "!!")
		table = map[string]any{"strictly": strictly, "prefer": prefer}
	} else if !isTable {
		return errCatalogShape
	}
	v.ref = textIn(table, "ref")
	for _, key := range []string{"strictly", "require", "prefer"} {
		v.exact = cmp.Or(v.exact, exact(textIn(table, key)))
		v.text += textIn(table, key)
	}
	return nil
}

func textIn(table map[string]any, key string) string {
	text, _ := table[key].(string)
	return text
}

// catalogEntry is a library or a plugin.
type catalogEntry struct {
	// parts are a group and an artifact, or a plugin's name alone. A version may follow.
	parts   []string
	version catalogVersion
}

func (e *catalogEntry) UnmarshalTOML(value any) error {
	if text, isText := value.(string); isText {
		e.parts = strings.Split(text, ":")
		return nil
	}
	table, _ := value.(map[string]any)
	inTwo := textIn(table, "group") + ":" + textIn(table, "name")
	e.parts = strings.Split(cmp.Or(textIn(table, "module"), textIn(table, "id"), inTwo), ":")
	if version, found := table["version"]; found {
		return e.version.UnmarshalTOML(version)
	}
	return nil
}

type catalog struct {
	Versions           map[string]catalogVersion
	Libraries, Plugins map[string]catalogEntry
	Bundles, Metadata  toml.Primitive
}

func readCatalog(text string, _ lock.Beside) (*lock.File, error) {
	var parsed catalog
	decoder, err := toml.Decode(text, &parsed)
	if err != nil {
		return nil, err
	}
	for _, key := range decoder.Undecoded() {
		if len(key) == 1 {
			return nil, fmt.Errorf("a version catalog has no table %q", key[0])
		}
	}
	file := &lock.File{Variables: map[string]string{}, UsedVariables: map[string]bool{}}
	for name, version := range parsed.Versions {
		if !ownCatalogVersion().MatchString(name) {
			file.Variables[name] = version.text
		}
	}
	for alias, library := range parsed.Libraries {
		err = cmp.Or(err, parsed.add(file, alias, library, 2))
	}
	for alias, plugin := range parsed.Plugins {
		err = cmp.Or(err, parsed.add(file, alias, plugin, 1))
	}
	if err != nil {
		return nil, err
	}
	return file, nil
}

// ownCatalogVersion matches the entries that number the project itself, its language or its platform.
var ownCatalogVersion = lazy.Pattern(
	`(?i)(?:compile|min|target)[-_.]?sdk|version[-_.]?(?:code|name)|^(?:app|java|jdk|jvm)(?:[-_.]?(?:version|target))?$`)

// add takes the count of parts that name the entry: two for a library, and one for a plugin.
func (c catalog) add(file *lock.File, alias string, entry catalogEntry, count int) error {
	if len(entry.parts) < count || entry.parts[0] == "" {
		return fmt.Errorf("%s names no library or plugin", alias)
	}
	name := strings.Join(entry.parts[:count], ":")
	if count == 1 {
		name += ":" + name + ".gradle.plugin" // the artifact by which Gradle finds a plugin
	}
	version := entry.version
	if len(entry.parts) > count {
		_ = version.UnmarshalTOML(entry.parts[count]) // any text will do
	}
	if ref := version.ref; ref != "" {
		var isDefined bool
		if version, isDefined = c.Versions[ref]; !isDefined {
			version, isDefined = c.Versions[strings.ReplaceAll(ref, ".", "-")]
		}
		if !isDefined {
			return fmt.Errorf("%s refers to the version %q, which is not under [versions]", alias, ref)
		}
		file.UsedVariables[strings.ToLower(ref)] = true
	}
	if version.text == "" {
		file.Inherit(name)
	} else {
		file.Ask(name, version.exact, version.text)
	}
	return nil
}

var (
	// coordinates are an artifact and its version in one text, or as three named arguments.
	coordinates = lazy.Pattern(`["']([\w.-]+):([\w.-]+):([^"'\n]+)["']|` +
		`group\s*[:=]\s*["']([\w.-]+)["'],\s*name\s*[:=]\s*["']([\w.-]+)["'],\s*version\s*[:=]\s*["']?([^"'\s,)]+)`)
	lineComment = lazy.Pattern(`(?m)^\s*//.*`)
)

// readBuildScript goes by the usual form of its lines, as a script cannot be read without running it.
func readBuildScript(text string) (lock.Manifest, error) {
	var manifest lock.Manifest
	for _, found := range coordinates().FindAllStringSubmatch(lineComment().ReplaceAllString(text, ""), -1) {
		if isAddress := found[1] == "jdbc"; !isAddress {
			manifest.Ask(found[1]+found[4]+":"+found[2]+found[5], found[3]+found[6])
		}
	}
	return manifest, nil
}
