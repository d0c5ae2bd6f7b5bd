package commit

import (
	"cmp"
	"slices"
)

// Section is the commits that a version brought.
type Section struct {
	Version
	// HasRoot says that one of them has no parent: the history begins there, or is cut off.
	HasRoot bool
	// entries run oldest first.
	entries []entry
}

// Sections run from the lowest version.
type Sections []*Section

// Of keeps those of some versions.
func (s Sections) Of(wanted Series) Sections {
	return slices.DeleteFunc(s, func(section *Section) bool {
		_, isWanted := wanted.Find(section.Version.Version)
		return !isWanted
	})
}

// entry is a commit as a release tells it.
type entry struct {
	*Commit
	message
	// summedUp says that a pull request's title stands for it.
	summedUp bool
}

// graph is a history while it is divided. Commits go by their index.
type graph struct {
	commits []Commit
	index   map[string]int
	// tagged has the lowest version on each commit that has one, by its place in the series.
	tagged map[int]int
	series Series

	taken    []bool
	sections []*Section
	// seenBy is the last version, counted from 1, whose search met each commit.
	seenBy []int
}

// Divide puts each commit under the lowest version that contains it. A version whose commit is not among them is
// left out. The commits may be in any order.
func Divide(commits []Commit, series Series) Sections {
	g := graph{
		commits:  commits,
		index:    make(map[string]int, len(commits)),
		tagged:   map[int]int{},
		series:   series,
		taken:    make([]bool, len(commits)),
		sections: make([]*Section, len(series)),
		seenBy:   make([]int, len(commits)),
	}
	for i := range commits {
		g.index[commits[i].Hash] = i
	}
	for place, version := range slices.Backward(series) {
		if at, known := g.index[version.Commit]; known {
			g.tagged[at] = place
		}
	}
	for place := range series {
		g.fill(place)
	}
	return slices.DeleteFunc(g.sections, func(s *Section) bool { return s == nil })
}

func (g *graph) fill(place int) {
	tip, known := g.index[g.series[place].Commit]
	if !known || g.sections[place] != nil {
		return
	}
	section := &Section{Version: g.series[place]}
	section.Day = cmp.Or(section.Day, g.commits[tip].Day)
	g.sections[place] = section
	// A higher version that was tagged earlier on the same branch keeps its own commits.
	for _, earlier := range g.versionsBehind(tip, place) {
		g.fill(earlier)
	}
	g.take(section, tip)
}

// versionsBehind gives the nearest versions among a commit's free ancestors.
func (g *graph) versionsBehind(tip, place int) []int {
	var places []int
	for waiting := []int{tip}; len(waiting) > 0; {
		last := len(waiting) - 1
		parents := g.commits[waiting[last]].Parents
		waiting = waiting[:last]
		for _, hash := range parents {
			at, isFree := g.free(hash)
			if !isFree || g.seenBy[at] == place+1 {
				continue
			}
			g.seenBy[at] = place + 1
			if other, isTagged := g.tagged[at]; isTagged {
				places = append(places, other)
			} else {
				waiting = append(waiting, at)
			}
		}
	}
	slices.Sort(places)
	return places
}

// free finds a commit that no version has yet.
func (g *graph) free(hash string) (int, bool) {
	at, known := g.index[hash]
	return at, known && !g.taken[at]
}

// take adds a commit and its free ancestors to a section.
func (g *graph) take(section *Section, tip int) {
	var line []*Commit
	for at, isFree := tip, !g.taken[tip]; isFree; {
		g.taken[at] = true
		commit := &g.commits[at]
		line = append(line, commit)
		if len(commit.Parents) == 0 {
			section.HasRoot = true
			break
		}
		at, isFree = g.free(commit.Parents[0])
	}
	for _, commit := range slices.Backward(line) {
		if commit.isMerge() {
			g.takeMerge(section, commit)
		} else if !commit.Elsewhere {
			section.entries = append(section.entries, entry{Commit: commit, message: readMessage(commit)})
		}
	}
}

// mostSummedUp is the most commits that one title can stand for. A larger merge brings in a whole line of work.
const mostSummedUp = 20

func (g *graph) takeMerge(section *Section, merge *Commit) {
	start := len(section.entries)
	for _, hash := range merge.Parents[1:] {
		if at, isFree := g.free(hash); isFree {
			g.take(section, at)
		}
	}
	merged := section.entries[start:]
	said := readMessage(merge)
	if len(merged) == 0 && merge.Elsewhere {
		return
	}
	sumsUp := said.sumsUp() && len(merged) <= mostSummedUp
	for i := range merged {
		if said.pr != 0 && merged[i].pr == 0 && len(merged) <= mostSummedUp {
			merged[i].pr = said.pr
			merged[i].isMergeRequest = said.isMergeRequest
			merged[i].summedUp = sumsUp
		}
	}
	if said.title != "" {
		section.entries = append(section.entries, entry{Commit: merge, message: said})
	}
}
