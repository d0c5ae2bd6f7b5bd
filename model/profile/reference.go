package profile

import (
	"maps"
	"slices"
	"strings"

	"changelens/model"
)

// Reference holds facts that a project's notes do not state, or not in words that can be read. It is never modified.
type Reference struct {
	// Reach is the last line that it describes. Later steps are only planned.
	Reach model.Version
	// APIs are named as "batch/v1beta1 CronJob". Their steps and those of Gates overrule the notes.
	APIs  map[string]API
	Gates map[string][]Step
	// Kinds gives the kinds of each API version, in order.
	Kinds map[string][]string
	// Facts add to what the notes say of other subjects.
	Facts map[model.Subject][]Fact
}

// Step is the line on which a subject enters a stage, or a gate changes its default.
type Step struct {
	Stage model.Stage
	Line  model.Version
	// Default is a gate's, or empty.
	Default Default
}

// Default is how a gate is set if nobody sets it.
type Default string

// The defaults. A program does not start with a locked gate that is set the other way.
const (
	On        Default = "on"
	Off       Default = "off"
	LockedOn  Default = "locked on"
	LockedOff Default = "locked off"
)

// IsOn reports whether the gate is on, locked or not.
func (d Default) IsOn() bool { return d == On || d == LockedOn }

// IsLocked reports whether the gate cannot be set the other way.
func (d Default) IsLocked() bool { return d == LockedOn || d == LockedOff }

// API is a kind in one version of its group.
type API struct {
	Steps []Step
	// Replacements are the group versions to move to, the best first. One with another kind is followed by that.
	Replacements []string
}

// Fact is the end of a subject that the notes tell without its name.
type Fact struct {
	Steps []Step
	// Programs are those that it holds for. None means all.
	Programs    []string
	Replacement string
	// Cue has words that the notes on it have.
	Cue string
}

// Steps gives the life of a gate or an API. A group version lives as long as its last kind.
func (r *Reference) Steps(subject model.Subject) []Step {
	switch {
	case subject.Sort == model.SortGate:
		return r.Gates[subject.Name]
	case subject.Sort != model.SortAPI || strings.Contains(subject.Name, " "):
		return r.APIs[subject.Name].Steps
	}
	var longest []Step
	for _, kind := range r.Kinds[subject.Name] {
		steps := r.APIs[subject.Name+" "+kind].Steps
		end, ends := Removal(steps)
		if !ends {
			return nil
		}
		if last, _ := Removal(longest); end.Compare(last) > 0 {
			longest = steps
		}
	}
	return longest
}

// Removal gives the line on which a life ends.
func Removal(steps []Step) (model.Version, bool) {
	if len(steps) == 0 || steps[len(steps)-1].Stage != model.StageRemoved {
		return model.Version{}, false
	}
	return steps[len(steps)-1].Line, true
}

// APIOf gives the subject for a kind in a version. With no kind it is the whole version.
func APIOf(version, kind string) model.Subject {
	return model.Subject{Name: strings.TrimSpace(version + " " + kind), Sort: model.SortAPI}
}

// VersionsOf gives the APIs of a kind, in any case, in the order of their names.
func (r *Reference) VersionsOf(kind string) []model.Subject {
	var apis []model.Subject
	for version, kinds := range r.Kinds {
		for _, known := range kinds {
			if strings.EqualFold(known, kind) {
				apis = append(apis, APIOf(version, known))
			}
		}
	}
	slices.SortFunc(apis, func(a, b model.Subject) int { return strings.Compare(a.Name, b.Name) })
	return apis
}

// LastVersionOf gives the last API of a kind that is gone in all its versions, such as PodSecurityPolicy.
func (r *Reference) LastVersionOf(kind string) (last model.Subject, found bool) {
	var latest model.Version
	for _, api := range r.VersionsOf(kind) {
		end, ends := Removal(r.Steps(api))
		if !ends {
			return model.Subject{}, false
		}
		if end.Compare(latest) > 0 {
			last = api
			latest = end
		}
	}
	return last, last.Name != ""
}

// KindOfResource gives the kind for a resource's name in an API version, as CronJob for cronjobs, or "".
func (r *Reference) KindOfResource(version, resource string) string {
	for _, kind := range r.Kinds[version] {
		single := strings.ToLower(kind)
		plurals := []string{single, single + "s", single + "es", strings.TrimSuffix(single, "y") + "ies"}
		if slices.Contains(plurals, resource) {
			return kind
		}
	}
	return ""
}

// Replacement gives the API version to move to for a target, which is no pre-release, or "".
// One that can be moved to before the removal is best.
func (r *Reference) Replacement(api model.Subject, target model.Version) string {
	_, kind, _ := strings.Cut(api.Name, " ")
	end, ends := Removal(r.Steps(api))
	late := ""
	for _, candidate := range r.candidates(api) {
		steps := r.APIs[candidate+" "+kind].Steps
		if gone, goes := Removal(steps); goes && (gone.Compare(end) <= 0 || gone.Compare(target) <= 0) {
			continue
		}
		if len(steps) == 0 {
			return candidate
		}
		start := steps[0].Line
		if start.Compare(target) <= 0 && (!ends || start.Compare(end) < 0) {
			return candidate
		}
		if late == "" {
			late = candidate
		}
	}
	return late
}

// candidates gives what is advised in an API's place, and then the other versions of its kind.
func (r *Reference) candidates(api model.Subject) []string {
	version, kind, _ := strings.Cut(api.Name, " ")
	group, _, _ := strings.Cut(version, "/")
	candidates := slices.Clone(r.APIs[api.Name].Replacements)
	// In the order of their names, v1 comes before v1beta1.
	for _, other := range slices.Sorted(maps.Keys(r.Kinds)) {
		isSibling := other != version && strings.HasPrefix(other, group+"/")
		if isSibling && slices.Contains(r.Kinds[other], kind) && !strings.Contains(other, "alpha") {
			candidates = append(candidates, other)
		}
	}
	return candidates
}

// The subjects that files imply, and that no note spells so.

// Plugin names an admission plugin, as a kind or a gate may have the same name.
func Plugin(name string) string { return name + " admission plugin" }

// Volume names a type of volume by its key in a manifest.
func Volume(key string) string { return key + " volume" }

// Port names a port that a program listens on.
func Port(number string) string { return number + " port" }

// IsImplied reports whether a setting's name is one of those. No other has a space.
func IsImplied(setting string) bool { return strings.Contains(setting, " ") }
