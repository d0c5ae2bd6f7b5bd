package search

import (
	"maps"
	"slices"
	"strings"
	"time"

	"changelens/model"
)

// Facet names one of the trees.
type Facet uint8

// The trees, from top to bottom.
const (
	ByVersion Facet = iota
	ByKind
	ByTopic
	facetCount
)

// NodeID is the query term that selects a node's notes, such as "version:1.27" or "kind:bug".
type NodeID string

// Node is a branch or a leaf of a tree.
type Node struct {
	ID    NodeID
	Label string
	// Title names the node away from its tree: "1.27 pre-releases" for "Pre-releases".
	Title    string
	Facet    Facet
	Parent   *Node
	Children []*Node
	// Release is set on a release's leaf, and Kinds on the nodes of the kind tree.
	Release *model.Release
	Kinds   model.Kinds
	// Earliest and Latest are the dates of the releases under a node of the version tree, as far as they have any.
	Earliest, Latest time.Time

	number int32
}

// facets has the trees, and for each node the notes that count in it.
type facets struct {
	roots [facetCount][]*Node
	nodes []*Node
	byID  map[NodeID]*Node
	// leaves has each release's node, by rank.
	leaves []*Node
	// members has each node's notes, by its number.
	members []sparseSet
}

// Tree gives the top nodes of a tree; none if the library has nothing to put in it.
func (x *Index) Tree(facet Facet) []*Node { return x.facets().roots[facet] }

// Node finds a node, or gives nil.
func (x *Index) Node(id NodeID) *Node { return x.facets().byID[id] }

// NodeOf gives a release's leaf.
func (x *Index) NodeOf(release *model.Release) *Node { return x.facets().leaves[release.Rank()] }

// KindID names a kind's node.
func KindID(kind model.Kind) NodeID { return idOf(inKind, kind.String()) }

// SIGID names a SIG's node.
func SIGID(sig string) NodeID { return idOf(inSIG, sig) }

// AreaID names an area's node.
func AreaID(area string) NodeID { return idOf(inArea, area) }

func idOf(f field, value string) NodeID { return NodeID(string(f) + ":" + value) }

func newFacets(library *model.Library, notes []*model.Note) *facets {
	f := &facets{byID: map[NodeID]*Node{}}
	f.addVersions(library.Releases)
	kinds := f.addKinds(notes)
	sigs := f.addTopics(notes, inSIG, "SIGs", func(note *model.Note) []string { return note.SIGs })
	areas := f.addTopics(notes, inArea, "Areas", func(note *model.Note) []string { return note.Areas })
	f.members = make([]sparseSet, len(f.nodes))
	for i, note := range notes {
		f.addMember(f.leaves[note.Release.Rank()], i)
		for kind := range note.Kinds.All() {
			f.addMember(kinds[kind], i)
		}
		for _, sig := range note.SIGs {
			f.addMember(sigs[sig], i)
		}
		for _, area := range note.Areas {
			f.addMember(areas[area], i)
		}
	}
	return f
}

func (f *facets) addMember(leaf *Node, note int) {
	for node := leaf; node != nil; node = node.Parent {
		f.members[node.number] = f.members[node.number].with(note)
	}
}

// node finds or adds the node with an ID.
func (f *facets) node(parent *Node, facet Facet, id NodeID, label, title string) *Node {
	if known := f.byID[id]; known != nil {
		return known
	}
	node := &Node{ID: id, Label: label, Title: title, Facet: facet, Parent: parent, number: int32(len(f.nodes))}
	f.nodes = append(f.nodes, node)
	f.byID[id] = node
	if parent == nil {
		f.roots[facet] = append(f.roots[facet], node)
	} else {
		parent.Children = append(parent.Children, node)
	}
	return node
}

func (f *facets) addKinds(notes []*model.Note) map[model.Kind]*Node {
	var present model.Kinds
	for _, note := range notes {
		present |= note.Kinds
	}
	leaves := map[model.Kind]*Node{}
	for _, group := range model.KindGroups() {
		for kind := range (group.Kinds & present).All() {
			branch := f.node(nil, ByKind, idOf(inKind, group.ID), group.Label, group.Label)
			branch.Kinds = group.Kinds
			// Other is a group and a kind at once, and so one node.
			leaves[kind] = f.node(branch, ByKind, KindID(kind), kind.Label(), kind.Label())
			leaves[kind].Kinds = model.KindsOf(kind)
		}
	}
	return leaves
}

// topicsOf gives a note's SIGs, or its areas.
type topicsOf func(*model.Note) []string

func (f *facets) addTopics(notes []*model.Note, in field, title string, of topicsOf) map[string]*Node {
	leaves := map[string]*Node{}
	for _, note := range notes {
		for _, name := range of(note) {
			leaves[name] = nil
		}
	}
	for _, name := range slices.Sorted(maps.Keys(leaves)) {
		root := f.node(nil, ByTopic, idOf(in, anyValue), title, "Any "+strings.TrimSuffix(title, "s"))
		if in == inSIG {
			leaves[name] = f.node(root, ByTopic, SIGID(name), model.SIGLabel(name), "SIG "+model.SIGLabel(name))
		} else {
			leaves[name] = f.node(root, ByTopic, AreaID(name), name, name)
		}
	}
	return leaves
}
