package impact

import (
	"maps"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/kubernetes"
)

// Credit names the sources of the Kubernetes reference.
const Credit = "Facts on Kubernetes' APIs, feature gates and ends of life are taken from the Kubernetes Authors' website (CC BY 4.0) " +
	"and k8s.io/api (Apache-2.0), and its release dates from endoflife.date (MIT)."

// Reach gives the last line that the built-in reference describes, such as "1.35", or "" for a project that has none. It is cheap.
func Reach(library *model.Library) string {
	if !slices.ContainsFunc(library.Releases, kubernetes.Owns) {
		return ""
	}
	return kubernetes.Facts().Reach.String()
}

func (x *Index) addReference(reference *kubernetes.Reference) {
	x.reference = reference
	for _, gate := range slices.Sorted(maps.Keys(reference.Gates)) {
		x.addGate(gate)
	}
	for flag := range klogFlags {
		x.add(Subject{flag, Flag})
	}
	for _, name := range slices.Sorted(maps.Keys(reference.APIs)) {
		version, kind, _ := strings.Cut(name, " ")
		x.add(Subject{version, API})
		x.kinds[version] = append(x.kinds[version], kind)
	}
}

// klogFamily is all that the notes ever call klogFlags, which every component had.
const klogFamily = "klog flags"

var klogFlags = setOf(`--add-dir-header --alsologtostderr --log-backtrace-at --log-dir --log-file --log-file-max-size --logtostderr --one-output
	--skip-headers --skip-log-headers --stderrthreshold`)

// subsystems begin the names of Kubernetes' metrics. Its notes often leave them out.
var subsystems = setOf("apiserver apiserver_flowcontrol scheduler kubelet kubeproxy job_controller cronjob_controller node_collector")

func (f *fileScanner) readPrefixedMetric(token string, at int) {
	const longestSubsystem = len("apiserver_flowcontrol_")
	if strings.IndexByte(token, '_') < 0 {
		return
	}
	for i := range min(len(token), longestSubsystem) {
		if token[i] != '_' || !subsystems[token[:i]] {
			continue
		}
		entry := f.subjects[token[i+1:]]
		if entry == nil {
			entry = f.entryWithin(token[i+1:])
		}
		if entry != nil && entry.Sort == Metric {
			f.add(use{Subject: entry.Subject, near: true, prefixed: true}, at)
		}
	}
}

// familyOf gives the words by which the notes speak of a flag together with others, or "".
func (x *Index) familyOf(subject Subject) string {
	if x.isKubernetes() && klogFlags[subject.Name] {
		return klogFamily
	}
	return ""
}

// steps gives a subject's life by the reference. A group version lives as long as its last kind.
func (x *Index) steps(subject Subject) []kubernetes.Step {
	switch {
	case !x.isKubernetes():
		return nil
	case subject.Sort == Gate:
		return x.reference.Gates[subject.Name]
	case subject.Sort != API || strings.Contains(subject.Name, " "):
		return x.reference.APIs[subject.Name].Steps
	}
	var longest []kubernetes.Step
	for _, kind := range x.kinds[subject.Name] {
		steps := x.reference.APIs[subject.Name+" "+kind].Steps
		end, ends := removalIn(steps)
		if !ends {
			return nil
		}
		if last, _ := removalIn(longest); end.Compare(last) > 0 {
			longest = steps
		}
	}
	return longest
}

func removalIn(steps []kubernetes.Step) (model.Version, bool) {
	if len(steps) == 0 || steps[len(steps)-1].Stage != model.StageRemoved.String() {
		return model.Version{}, false
	}
	return steps[len(steps)-1].Line, true
}

func (x *Index) referenceEvents(subject Subject) []Event {
	var events []Event
	for _, step := range x.steps(subject) {
		events = append(events, Event{
			Version: step.Line.String(), Stage: Stage(slices.Index(stageNames[:], step.Stage)), Default: step.Default,
			Announced: step.Line.Compare(x.reference.Reach) > 0, Basis: Reference, at: moment{version: step.Line, whole: true},
		})
	}
	return events
}

// replacementAt gives the API to move to for a target, or "". One that can be moved to before the removal is best.
func (x *Index) replacementAt(subject Subject, target model.Version) string {
	if !x.isKubernetes() || subject.Sort != API {
		return ""
	}
	version, kind, _ := strings.Cut(subject.Name, " ")
	group, _, _ := strings.Cut(version, "/")
	advised := x.reference.APIs[subject.Name].Replacements
	candidates := slices.Clone(advised)
	// In the order of their names, v1 comes before v1alpha1 and v1beta1.
	for _, other := range slices.Sorted(maps.Keys(x.kinds)) {
		if other != version && strings.HasPrefix(other, group+"/") && slices.Contains(x.kinds[other], kind) && !strings.Contains(other, "alpha") {
			candidates = append(candidates, other)
		}
	}
	end, ends := removalIn(x.steps(subject))
	for _, early := range []bool{true, false} {
		for _, candidate := range candidates {
			steps := x.reference.APIs[candidate+" "+kind].Steps
			gone, goes := removalIn(steps)
			if goes && (gone.Compare(end) <= 0 || moment{version: gone, whole: true}.reachedBy(target)) {
				continue
			}
			if !early || len(steps) == 0 || (moment{version: steps[0].Line, whole: true}).reachedBy(target) && (!ends || steps[0].Line.Compare(end) < 0) {
				return candidate
			}
		}
	}
	return ""
}

func (x *Index) apiSubject(version, kind string) (Subject, bool) {
	if kind == "" {
		return Subject{version, API}, true
	}
	for _, known := range x.kinds[version] {
		if strings.EqualFold(known, kind) {
			return Subject{version + " " + known, API}, true
		}
	}
	return Subject{version + " " + kind, API}, isUpper(kind[0]) && squashed(kind) == strings.ToLower(kind)
}

// soleAPI gives the last version of a kind that is gone in all of them, such as PodSecurityPolicy.
func (x *Index) soleAPI(kind string) (Subject, bool) {
	var found Subject
	var last model.Version
	for version, kinds := range x.kinds {
		at := slices.IndexFunc(kinds, func(known string) bool { return strings.EqualFold(known, kind) })
		if at < 0 {
			continue
		}
		subject := Subject{version + " " + kinds[at], API}
		end, ends := removalIn(x.steps(subject))
		if !ends {
			return Subject{}, false
		}
		if end.Compare(last) > 0 {
			found, last = subject, end
		}
	}
	return found, found.Sort == API
}

var notKinds = setOf("API APIs The GA Beta Alpha Kubernetes Kubeadm Kubelet Remove Removed Deprecate Deprecated Add Added Use Drop Promote Support In All")

// kindsNamed gives the kinds of which a sentence names an API version: any that the reference knows, or those beside the version.
func (x *Index) kindsNamed(p passage, version name) []string {
	if version.Sort != API {
		return nil
	}
	var kinds []string
	for _, kind := range x.kinds[version.Name] {
		if findWord(p.text, kind) >= 0 || findWord(p.text, kind+"e") >= 0 || findWord(p.text, strings.TrimSuffix(kind, "y")+"ie") >= 0 {
			kinds = append(kinds, kind)
		}
	}
	if len(x.kinds[version.Name]) > 0 {
		return kinds
	}
	at := slices.IndexFunc(p.words, func(w word) bool { return w.start == version.start })
	for _, step := range []int{1, -1} {
		for i := at + step; i >= 0 && i < len(p.words) && !strings.ContainsAny(p.gap(min(i, i-step)), ":.("); i += step {
			text := p.words[i].text
			if isUpper(text[0]) && !notKinds[text] && (isPascal(text) || i > 0 && isPlain(text)) {
				kinds = append(kinds, text)
			} else if !kindLinks[p.lower(i)] {
				break
			}
		}
	}
	return kinds
}

var kindLinks = setOf("api apis version versions of and in the")
