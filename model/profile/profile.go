// Package profile describes what can be known of a project beyond its notes. Code asks a profile what holds,
// and never which project it is. Package catalog lists the profiles.
package profile

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/spelling"
)

// Profile is what is known of one project. The zero value fits any project.
type Profile struct {
	// Name is such as "Kubernetes".
	Name string
	// Repository is the web address by which its releases are known.
	Repository string
	// Credit is a sentence on where the facts come from.
	Credit string
	// Facts gives the reference, or is nil.
	Facts func() *Reference
	// Date gives releases what their changelogs lack: their days, and their lines' ends of life. It may be nil.
	Date func(releases []*model.Release)
	// LabelledSince is the first line whose labels are published apart from its changelog, or zero.
	LabelledSince model.Version
	// OneLineAtATime says that it is upgraded by one minor version after another, and that its major never changes.
	OneLineAtATime bool
	// Programs are all that it has. With none, they are guessed from the notes.
	Programs []Program
	Naming
}

// Naming is what a project's subjects look like.
type Naming struct {
	// Regular says that a name's spelling tells its sort: a flag has dashes, a metric is in snake_case, a gate in
	// PascalCase, and a field of an object in camelCase. Nothing else in its notes is a subject.
	Regular bool
	// Nicknames are what files and variables call the project, in lower case.
	Nicknames []string
	// Roles are words by which a variable may mean any of its programs, as in node_extra_args.
	Roles []string
	// MetricPrefixes begin the names of its metrics, and its notes often leave them out.
	MetricPrefixes spelling.Set
	// FlagFamilies gives the flags that its notes name only together, as "klog flags", by that first word.
	FlagFamilies map[string]spelling.Set
	// APIFlags take API versions as their values.
	APIFlags spelling.Set
	// APIDomain ends the names of its own API groups. Any other group with a dot is another project's.
	APIDomain string
}

// Owns reports whether a release is the project's.
func (p *Profile) Owns(release *model.Release) bool {
	return p.Repository != "" && release.File != nil && strings.EqualFold(release.File.Repository, p.Repository)
}

// Possessive gives the name as it stands before "labels" or "reference".
func (p *Profile) Possessive() string {
	if strings.HasSuffix(p.Name, "s") {
		return p.Name + "'"
	}
	return p.Name + "'s"
}

var noReference = &Reference{}

// Reference is never nil. That of a project without one is empty.
func (p *Profile) Reference() *Reference {
	if p.Facts == nil {
		return noReference
	}
	return p.Facts()
}

// LacksLabels reports whether a release has labels that are not loaded.
func (p *Profile) LacksLabels(release *model.Release) bool {
	isPublished := p.LabelledSince.Places() > 0 && release.Version.Compare(p.LabelledSince) >= 0
	return isPublished && !release.Labelled && !release.Version.IsPrerelease()
}

// HasNickname reports whether a text has one of the project's nicknames.
func (n *Naming) HasNickname(text string) bool { return containsAny(text, n.Nicknames) }

// HasRole reports whether a variable's name may mean any of the project's programs.
func (n *Naming) HasRole(name string) bool { return n.HasNickname(name) || containsAny(name, n.Roles) }

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// Family names the subject that stands for a family of flags.
func Family(word string) string { return word + " flags" }

// FamilyOf gives the words by which the notes speak of a flag together with others, or "".
func (n *Naming) FamilyOf(flag string) string {
	for word, flags := range n.FlagFamilies {
		if flags[flag] {
			return Family(word)
		}
	}
	return ""
}

// IsOthersGroup reports whether an API group is another project's, as a custom resource's is.
func (n *Naming) IsOthersGroup(group string) bool {
	return n.APIDomain != "" && strings.Contains(group, ".") && !strings.HasSuffix(group, n.APIDomain)
}
