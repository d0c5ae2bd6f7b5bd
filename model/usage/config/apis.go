package config

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
	"changelens/model/profile"
	"changelens/model/wording/claim"
)

func isAPIKey(text string) bool { return text == "apiVersion" || text == "api_version" }

// readAPI pairs the apiVersion of a row with the kind beside it.
func (r *Reader) readAPI(at int) {
	row := &r.Rows[at]
	isAlone := isAPIKey(row.Key) && !strings.ContainsAny(row.Text, "{,")
	if !isAlone && strings.Contains(row.Text, "kind") && !strings.HasPrefix(row.Scalar(), "{{") {
		r.readInlineAPIs(at)
		return
	}
	// A cluster's record of who once wrote an object is nothing to mend.
	if !isAPIKey(row.Key) || r.keyAbove(at) == "managedFields" {
		return
	}
	version := r.ValueAt(at)
	if strings.HasPrefix(version, "{{") || strings.HasPrefix(version, "$") {
		r.add(ComputedAPI, at, Context{})
	} else if r.isWorthKnowing(version) {
		r.addAPI(version, r.nearestKind(at), at)
	}
}

func (r *Reader) nearestKind(at int) string {
	kinds := r.Siblings(at, "kind")
	if len(kinds) == 0 {
		return ""
	}
	distance := func(i int) int { return max(i-at, at-i) }
	return r.ValueAt(slices.MinFunc(kinds, func(a, b int) int { return distance(a) - distance(b) }))
}

// readTarget reads an API that is given as group, version and kind, as a kustomize patch gives its target.
func (r *Reader) readTarget(at int) {
	version := r.Rows[at].Scalar()
	if !strings.HasPrefix(version, "v") || strings.Contains(version, ".") {
		return
	}
	version = r.valueBeside(at, "group") + "/" + version
	if kind := r.valueBeside(at, "kind"); kind != "" && r.isWorthKnowing(version) {
		r.addAPI(version, kind, at)
	}
}

// readRule reads the rule of a webhook or an admission policy, which has lists of groups, versions and resources.
// One with several versions goes on matching the others.
func (r *Reader) readRule(at int) {
	versions := r.listAt(at)
	groups := r.Siblings(at, "apiGroups")
	resources := r.Siblings(at, "resources")
	if len(versions) != 1 || len(groups) == 0 || len(resources) == 0 {
		return
	}
	if r.Rows[at].Value == "" {
		at = r.Under(at)[0]
	}
	for _, resource := range r.listAt(resources[0]) {
		resource, _, _ = strings.Cut(resource, "/")
		for _, api := range r.ruleAPIs(r.listAt(groups[0]), versions[0], resource) {
			r.add(api, at, Context{})
		}
	}
}

// ruleAPIs gives none where a rule names the resource in several groups, as it does to match old clusters and new.
func (r *Reader) ruleAPIs(groups []string, version, resource string) []model.Subject {
	var apis []model.Subject
	for _, group := range groups {
		version := strings.TrimPrefix(group+"/"+version, "/")
		if kind := r.Reference.KindOfResource(version, resource); kind != "" {
			apis = append(apis, profile.APIOf(version, kind))
		} else if resource == "*" && len(r.Reference.Kinds[version]) > 0 {
			apis = append(apis, profile.APIOf(version, ""))
		}
	}
	if len(apis) > 1 && resource != "*" {
		return nil
	}
	return apis
}

// listAt gives the items of a list, be it on its key's line or below it.
func (r *Reader) listAt(at int) []string { return commandWords(r.textUnder(at)) }

// readAPIsIn reads a flag's list of APIs: batch/v2alpha1=true,apps/v1beta1/deployments.
func (r *Reader) readAPIsIn(list string, at int) {
	for item := range strings.SplitSeq(list, ",") {
		name, state, _ := strings.Cut(strings.Trim(item, `"'\`), "=")
		version := name
		kind := ""
		if strings.Count(name, "/") == 2 {
			version = path.Dir(name)
			kind = r.Reference.KindOfResource(version, path.Base(name))
		}
		if switchIn(state) != Off && len(r.Reference.Kinds[version]) > 0 {
			r.addAPI(version, kind, at)
		}
	}
}

// isWorthKnowing is also true of an unknown version that has yet to become stable,
// as the notes may give it without its group.
func (r *Reader) isWorthKnowing(version string) bool {
	group, bare, hasGroup := strings.Cut(version, "/")
	if entry := r.Entry(version); entry != nil {
		return entry.Sort == model.SortAPI && (hasGroup || version == "v1")
	}
	return claim.IsUnstable(bare) && group != "" && spelling.FirstToken(group) == group
}

func (r *Reader) addAPI(version, kind string, at int) {
	if !claim.IsKind(kind) {
		kind = ""
	}
	r.add(profile.APIOf(strings.Clone(version), kind), at, Context{Chosen: r.isOneOfSeveral(at)})
}

// isOneOfSeveral reports whether a template gives the row's apiVersion or another, by something but the version.
func (r *Reader) isOneOfSeveral(at int) bool {
	if len(r.guards) == 0 || r.guards[at].isDecisive() {
		return false
	}
	for _, step := range []int{-1, 1} {
		beyond := at + 2*step
		if beyond < 0 || beyond >= len(r.Rows) || r.Rows[beyond].Key != "apiVersion" {
			continue
		}
		if between := &r.Rows[at+step]; between.Blank && strings.Contains(between.Text, "else") {
			return true
		}
	}
	return false
}

// inlinePart matches a brace, the end of a document, or one of the two keys with its value,
// also in JSON that is quoted inside other JSON.
var inlinePart = lazy.Pattern(`[{}]|---|(?:\b|\\n)(apiVersion|api_version|kind)\\?["']?\s*[:=]\s*\\?["']?([\w./-]+)`)

// readInlineAPIs reads objects that are written on one line.
func (r *Reader) readInlineAPIs(at int) {
	type object struct{ version, kind string }
	open := []object{{}}
	closeLast := func() {
		if last := open[len(open)-1]; r.isWorthKnowing(last.version) {
			r.addAPI(last.version, last.kind, at)
		}
		open = open[:len(open)-1]
	}
	for _, match := range inlinePart().FindAllStringSubmatch(r.Rows[at].Text, -1) {
		last := &open[len(open)-1]
		switch {
		case match[0] == "{":
			open = append(open, object{})
		case match[0] == "---":
			closeLast()
			open = append(open, object{})
		case match[1] == "kind":
			last.kind = cmp.Or(last.kind, match[2])
		case match[1] != "":
			last.version = cmp.Or(last.version, match[2])
		case len(open) > 1:
			closeLast()
		}
	}
	for len(open) > 0 {
		closeLast()
	}
}

// kindAround gives the kind of the document that a row is in, or "".
func (r *Reader) kindAround(at int) string {
	for ; at >= 0; at = r.Rows[at].Parent {
		if !r.mayBeTopOfDocument(at) {
			continue
		}
		kind, known := r.kindOf[at]
		if !known {
			kind = r.kindBeside(at)
			r.kindOf[at] = kind
		}
		if kind != "" {
			return kind
		}
	}
	return ""
}

// mayBeTopOfDocument is true also in a List's items, and in a document that another holds as text.
func (r *Reader) mayBeTopOfDocument(at int) bool {
	if r.Rows[at].Parent < 0 {
		return true
	}
	parent := &r.Rows[r.Rows[at].Parent]
	return parent.Key == "" || parent.Key == "items" || strings.HasPrefix(parent.Value, "|")
}

func (r *Reader) kindBeside(at int) string {
	for _, i := range slices.Backward(r.Siblings(at, "kind")) {
		if kind := r.Rows[i].Scalar(); claim.IsKind(kind) {
			return strings.Clone(kind)
		}
	}
	return ""
}
