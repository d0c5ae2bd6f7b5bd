package unread

import (
	"encoding/xml"
	"io"
	"regexp"
	"slices"
	"strings"
)

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []element  `xml:",any"`
}

func parseXML(text string) (element, error) {
	var top element
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is decoded already, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	err := decoder.Decode(&top)
	return top, err
}

// all gives the elements below this one that have one of some names.
func (e element) all(names ...string) []element {
	var found []element
	for _, child := range e.Children {
		if slices.Contains(names, child.XMLName.Local) {
			found = append(found, child)
		}
		found = append(found, child.all(names...)...)
	}
	return found
}

// field gives an attribute, or the text of a child.
func (e element) field(name string) string {
	for _, attribute := range e.Attributes {
		if strings.EqualFold(attribute.Name.Local, name) {
			return attribute.Value
		}
	}
	for _, child := range e.Children {
		if strings.EqualFold(child.XMLName.Local, name) {
			return strings.TrimSpace(child.Text)
		}
	}
	return ""
}

var (
	// namesVersion matches a property that may hold a dependency's version for another file.
	namesVersion = regexp.MustCompile(`(?i).version$|^version[._-]`)
	ownVersion   = regexp.MustCompile(`(?i)^(?:assembly|file|package|informational|lang|project\.|java\.)version$`)
)

// withProperties adds the properties that the entries use, and those that are named like a version.
func withProperties(entries []string, groups []element) []string {
	used := map[string]bool{}
	isMark := func(r rune) bool { return strings.ContainsRune(" ${}()[],", r) }
	for word := range strings.FieldsFuncSeq(strings.Join(entries, " "), isMark) {
		used[word] = true
	}
	for _, group := range groups {
		for _, property := range group.Children {
			name := property.XMLName.Local
			if used[name] || namesVersion.MatchString(name) && !ownVersion.MatchString(name) {
				entries = append(entries, name+" "+property.Text)
			}
		}
	}
	return entries
}

func mavenEntries(text string) []string {
	project, err := parseXML(text)
	if err != nil {
		return []string{Unreadable + text}
	}
	var entries []string
	for _, artifact := range project.all("parent", "dependency", "plugin", "extension") {
		group := artifact.field("groupId")
		// A module moves with its own parent at each release.
		isOwnParent := artifact.XMLName.Local == "parent" && slices.Contains([]string{"", group}, project.field("groupId"))
		if !isOwnParent {
			entries = append(entries, group+":"+artifact.field("artifactId")+" "+artifact.field("version"))
		}
	}
	return withProperties(entries, project.all("properties"))
}

func nugetEntries(text string) []string {
	project, err := parseXML(text)
	if err != nil {
		return []string{Unreadable + text}
	}
	var entries []string
	for _, item := range project.all("PackageReference", "PackageVersion", "GlobalPackageReference", "package") {
		if name := item.field("Include") + item.field("Update") + item.field("id"); name != "" {
			entries = append(entries, name+" "+item.field("Version")+item.field("VersionOverride"))
		}
	}
	return withProperties(entries, project.all("PropertyGroup"))
}
