package fold

// groups is a union-find over notes that never puts two wordings from one release in one group.
type groups struct {
	traits []traits
	parent []int
	size   []int
	// next links each group's members in a ring.
	next []int
	// said has a note that each large group holds for each of its releases.
	said map[groupRelease]int
}

type groupRelease struct {
	root    int
	release int32
}

// largeGroup is the size from which a look-up beats walking a group's members.
const largeGroup = 32

func newGroups(all []traits) *groups {
	g := &groups{
		traits: all,
		parent: make([]int, len(all)),
		size:   make([]int, len(all)),
		next:   make([]int, len(all)),
		said:   map[groupRelease]int{},
	}
	for i := range all {
		g.parent[i] = i
		g.size[i] = 1
		g.next[i] = i
	}
	return g
}

func (g *groups) sameWords(a, b int) bool { return g.traits[a].words == g.traits[b].words }

func (g *groups) find(note int) int {
	for g.parent[note] != note {
		g.parent[note] = g.parent[g.parent[note]]
		note = g.parent[note]
	}
	return note
}

func (g *groups) together(notes []int) bool {
	for _, note := range notes[1:] {
		if g.find(note) != g.find(notes[0]) {
			return false
		}
	}
	return true
}

// join reports whether two groups became one.
func (g *groups) join(a, b int) bool {
	large, small := g.find(a), g.find(b)
	if g.size[large] < g.size[small] {
		large, small = small, large
	}
	if large == small || g.anyMember(small, func(note int) bool { return g.clashes(large, note) }) {
		return false
	}
	if g.size[large]+g.size[small] >= largeGroup {
		g.record(large, small)
		if g.size[large] < largeGroup {
			g.record(large, large)
		}
	}
	g.parent[small] = large
	g.size[large] += g.size[small]
	g.next[large], g.next[small] = g.next[small], g.next[large]
	return true
}

func (g *groups) clashes(root, note int) bool {
	if g.size[root] >= largeGroup {
		member, listed := g.said[groupRelease{root, g.traits[note].release}]
		return listed && !g.sameWords(member, note)
	}
	return g.anyMember(root, func(member int) bool {
		return g.traits[member].release == g.traits[note].release && !g.sameWords(member, note)
	})
}

func (g *groups) record(root, group int) {
	g.anyMember(group, func(note int) bool {
		g.said[groupRelease{root, g.traits[note].release}] = note
		return false
	})
}

func (g *groups) anyMember(root int, holds func(note int) bool) bool {
	for note := g.next[root]; ; note = g.next[note] {
		if holds(note) {
			return true
		}
		if note == root {
			return false
		}
	}
}
