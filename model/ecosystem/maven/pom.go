package maven

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"
	"sync"

	"changelens/model/ecosystem/internal/property"
	"changelens/model/ecosystem/internal/xmltree"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

// pom is one pom.xml. Its parent is read only when it is asked for, and is nil unless it is in the checkout.
type pom struct {
	xmltree.Element
	properties property.Values
	parent     func() *pom
}

// deepestParent ends a ring of parents.
const deepestParent = 16

func parsePOM(text, folder string, beside lock.Beside, depth int) (*pom, error) {
	top, err := xmltree.Parse(text)
	if err != nil {
		return nil, err
	}
	if !top.Is("project") {
		return nil, errors.New("its top element is not <project>")
	}
	p := &pom{Element: top, properties: property.Values{}}
	for _, each := range top.Child("properties").Children {
		p.properties.Set(each.Name(), each.Text(), false)
	}
	for _, profile := range top.Child("profiles").Children {
		for _, each := range profile.Child("properties").Children {
			p.properties.Set(each.Name(), each.Text(), true)
		}
	}
	p.parent = sync.OnceValue(func() *pom { return p.readParent(folder, beside, depth) })
	return p, nil
}

func (p *pom) readParent(folder string, beside lock.Beside, depth int) *pom {
	stated := p.Child("parent")
	name := "../" + pomName
	if place := stated.Child("relativePath"); place.Name() != "" {
		name = strings.ReplaceAll(place.Text(), `\`, "/")
	}
	if stated.Name() == "" || name == "" || depth == deepestParent {
		return nil
	}
	if name = path.Join(folder, name); path.Ext(name) != ".xml" {
		name = path.Join(name, pomName)
	}
	text, _ := beside.Text(name)
	parent, err := parsePOM(text, path.Dir(name), beside, depth+1)
	// From Maven 4 on, the place alone may be stated.
	if wanted := stated.Field("artifactId"); err != nil || wanted != "" && wanted != parent.Field("artifactId") {
		return nil
	}
	return parent
}

// own gives the project's group or version, which it may inherit.
func (p *pom) own(field string) string { return cmp.Or(p.Field(field), p.Child("parent").Field(field)) }

func (p *pom) find(name string) []string {
	switch field := strings.TrimPrefix(strings.TrimPrefix(name, "project."), "pom."); field {
	case "groupId", "artifactId", "version":
		if p.properties[name] == nil {
			return strings.Fields(p.own(field))
		}
	case "parent.groupId", "parent.version":
		return strings.Fields(p.Child("parent").Field(strings.TrimPrefix(field, "parent.")))
	}
	for at := p; at != nil; at = at.parent() {
		if values := at.properties[name]; values != nil {
			return values
		}
	}
	return nil
}

var reference = lazy.Pattern(`\$\{([^{}]*)\}`)

// pomReading gathers what a pom.xml asks for. It takes every profile as possible.
type pomReading struct {
	lock.File
	*pom
	expander property.Expander
}

func readPOM(text string, beside lock.Beside) (*lock.File, error) {
	p, err := parsePOM(text, ".", beside, 0)
	if err != nil {
		return nil, err
	}
	r := &pomReading{pom: p, expander: property.Expander{Reference: reference(), Find: p.find, Used: map[string]bool{}}}
	r.UsedVariables = r.expander.Used
	r.Own = p.own("groupId") + ":" + p.Field("artifactId")
	if parent := p.Child("parent"); parent.Name() != "" && p.parent() == nil {
		r.ask(parent, "")
	}
	for _, artifact := range p.All("dependency", "extension", "path", "annotationProcessorPath", "artifactItem") {
		r.ask(artifact, "")
	}
	for _, plugin := range p.All("plugin") {
		r.ask(plugin, "org.apache.maven.plugins")
	}
	r.addVariables()
	return &r.File, nil
}

func (r *pomReading) ask(artifact xmltree.Element, usualGroup string) {
	group := cmp.Or(artifact.Field("groupId"), usualGroup)
	wanted := artifact.Field("version")
	if group == "" || artifact.Field("artifactId") == "" {
		return // a plugin's setting of the same name
	}
	name := group + ":" + artifact.Field("artifactId")
	names := r.expander.Expand(name)
	if len(names) == 0 {
		r.askUnknown(name, wanted)
	}
	for _, name := range names {
		r.askFor(name, wanted, artifact.Is("parent"))
	}
}

func (r *pomReading) askUnknown(name, wanted string) {
	if wanted != "" && !isOwnVersion(wanted) {
		r.Ask(name, "", r.expander.Describe(wanted))
	}
}

func (r *pomReading) askFor(name, wanted string, isParent bool) {
	// A sibling has the project's version. One that only shared it by chance must not pass for added when it moves.
	if wanted == "" || !isParent && r.isSibling(name, wanted) {
		r.Inherit(name)
		return
	}
	versions := r.expander.Expand(wanted)
	if len(versions) == 0 {
		r.askUnknown(name, wanted)
	}
	for _, version := range versions {
		r.Ask(name, exact(version), version)
	}
}

func isOwnVersion(wanted string) bool {
	return slices.Contains([]string{"${project.version}", "${pom.version}", "${revision}"}, wanted)
}

// isSibling reports whether an artifact is another module of the project, which moves with each of its releases.
func (r *pomReading) isSibling(name, wanted string) bool {
	if isOwnVersion(wanted) {
		return true
	}
	group := r.own("groupId")
	if !strings.HasPrefix(name, group+":") && !strings.HasPrefix(name, group+".") {
		return false
	}
	return wanted == r.own("version") || slices.Equal(r.expander.Expand(wanted), []string{r.own("version")})
}

// ownProperty matches the properties that number the project itself, or its language.
var ownProperty = lazy.Pattern(`(?i)^(?:revision|changelist|(?:java|jdk|project|maven\.compiler)\..*)$|` +
	`(?:java|jdk)[._-]?version$|^version[._-](?:java|jdk)$`)

func (r *pomReading) addVariables() {
	r.Variables = map[string]string{}
	for name, values := range r.properties {
		value := strings.Join(values, " ")
		if property.MayBeVersion(name, value) && !ownProperty().MatchString(name) && value != r.own("version") {
			r.Variables[name] = value
		}
	}
}
