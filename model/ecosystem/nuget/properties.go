package nuget

import (
	"path"
	"strings"
	"sync"

	"changelens/model/ecosystem/internal/property"
	"changelens/model/ecosystem/internal/xmltree"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

var reference = lazy.Pattern(`\$\(([^()]*)\)`)

// expanderFor reads other files only once a property is asked for.
func expanderFor(top xmltree.Element, beside lock.Beside) property.Expander {
	values := sync.OnceValue(func() property.Values {
		r := propertyReader{beside: beside, values: property.Values{}, seen: map[string]bool{}}
		r.readShared()
		r.read(top, ".", false)
		return r.values
	})
	return property.Expander{
		Reference: reference(),
		Find:      func(name string) []string { return values()[strings.ToLower(name)] },
		Used:      map[string]bool{},
	}
}

type propertyReader struct {
	beside lock.Beside
	values property.Values
	seen   map[string]bool
}

// readShared reads the files that MSBuild imports unasked, the farthest first. The nearest nearly always imports the next.
func (r *propertyReader) readShared() {
	const farthest = 8
	for _, name := range []string{"Directory.Build.props", "Directory.Packages.props"} {
		for up := farthest; up >= 0; up-- {
			r.readFile(strings.Repeat("../", up)+name, false)
		}
	}
}

func (r *propertyReader) readFile(name string, isConditional bool) {
	const mostFiles = 100
	if r.seen[name] || len(r.seen) > mostFiles {
		return
	}
	r.seen[name] = true
	text, _ := r.beside.Text(name)
	// What a missing or broken file would set stays unknown.
	if top, err := xmltree.Parse(text); err == nil {
		r.read(top, path.Dir(name), isConditional)
	}
}

var importPath = strings.NewReplacer(`\`, "/", "$(MSBuildThisFileDirectory)", "./")

func (r *propertyReader) read(element xmltree.Element, folder string, isConditional bool) {
	for _, child := range element.Children {
		mayNotHold := isConditional || child.Field("Condition") != "" || child.Is("Otherwise")
		switch {
		case element.Is("PropertyGroup"):
			r.values.Set(strings.ToLower(child.Name()), child.Text(), mayNotHold)
		case child.Is("Import"):
			if name := importPath.Replace(child.Field("Project")); !strings.ContainsAny(name, "$*") {
				r.readFile(path.Join(folder, name), mayNotHold)
			}
		default:
			r.read(child, folder, mayNotHold)
		}
	}
}
