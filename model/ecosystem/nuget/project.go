package nuget

import (
	"cmp"
	"errors"
	"strings"

	"changelens/model/ecosystem/internal/property"
	"changelens/model/ecosystem/internal/xmltree"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

var errNoProject = errors.New("its top element is not <Project>")

// readIfProject is for names that other tools' files have too.
func readIfProject(text string, beside lock.Beside) (*lock.File, error) {
	if !strings.Contains(text, "<Project") && !strings.Contains(text, "<Package") {
		return &lock.File{}, nil
	}
	return readProject(text, beside)
}

var referenceItems = strings.Fields(
	"PackageReference PackageVersion GlobalPackageReference PackageDownload DotNetCliToolReference")

// project is the reading of one of MSBuild's files. It evaluates no condition, and takes every branch as possible.
type project struct {
	lock.File
	expander property.Expander
}

func readProject(text string, beside lock.Beside) (*lock.File, error) {
	top, err := xmltree.Parse(text)
	if err != nil {
		return nil, err
	}
	if !top.Is("Project") {
		return nil, errNoProject
	}
	p := &project{expander: expanderFor(top, beside)}
	p.UsedVariables = p.expander.Used
	for _, item := range top.All(referenceItems...) {
		wanted := cmp.Or(item.Field("VersionOverride"), item.Field("Version"))
		for name := range strings.SplitSeq(cmp.Or(item.Field("Include"), item.Field("Update")), ";") {
			p.ask(strings.TrimSpace(name), wanted)
		}
	}
	p.addSDKs(top)
	p.addVariables(top)
	p.dropLocked(beside)
	return &p.File, nil
}

func (p *project) ask(name, wanted string) {
	if name == "" {
		return
	}
	if wanted == "" {
		p.Inherit(name)
		return
	}
	names := p.expander.Expand(name)
	versions := p.expander.Expand(wanted)
	if len(names) == 0 || len(versions) == 0 {
		p.Ask(name, "", p.expander.Describe(wanted))
		return
	}
	for _, name := range names {
		for _, version := range versions {
			p.Ask(name, exact(version), version)
		}
	}
}

// addSDKs takes those with a version, which come as packages.
func (p *project) addSDKs(top xmltree.Element) {
	for _, attribute := range top.Attributes {
		for sdk := range strings.SplitSeq(attribute.Value, ";") {
			if name, version, found := strings.Cut(sdk, "/"); found && attribute.Name.Local == "Sdk" {
				p.ask(strings.TrimSpace(name), version)
			}
		}
	}
	for _, element := range top.All("Sdk", "Import") {
		if version := element.Field("Version"); version != "" {
			p.ask(cmp.Or(element.Field("Name"), element.Field("Sdk")), version)
		}
	}
}

// ownVersion matches the properties that number the project itself, its language or its platform.
var ownVersion = lazy.Pattern(`(?i)^(?:|assembly\w*|file|package|informational|product|application\w*|` +
	`major|minor|patch|prerelease\w*|lang|schema|\w*tools|\w*visualstudio|targetframework|\w*platform(?:min)?|` +
	`\w*baseline)version(?:prefix|suffix)?$`)

func (p *project) addVariables(top xmltree.Element) {
	p.Variables = map[string]string{}
	for _, group := range top.All("PropertyGroup") {
		for _, each := range group.Children {
			if property.MayBeVersion(each.Name(), each.Text()) && !ownVersion().MatchString(each.Name()) {
				p.Variables[each.Name()] += each.Text() + " "
			}
		}
	}
}

// dropLocked forgets the ranges that a lock file beside the project was made for. That file tells their moves.
func (p *project) dropLocked(beside lock.Beside) {
	if len(p.Unpinned) == 0 {
		return
	}
	var parsed struct {
		Dependencies map[string]map[string]struct{ Requested string }
	}
	text, _ := beside.Text(lockName)
	_ = lock.DecodeJSON(text, &parsed) // one that cannot be read locks nothing
	for _, packages := range parsed.Dependencies {
		for name, entry := range packages {
			wanted := strings.Join(strings.Fields(p.Unpinned[name]), "")
			requested := strings.ReplaceAll(entry.Requested, " ", "")
			if requested == wanted || requested == "["+wanted+",)" {
				delete(p.Unpinned, name)
				p.Inherit(name)
			}
		}
	}
}
