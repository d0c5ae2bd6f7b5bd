package wording

import (
	"path"
	"slices"
	"strings"
)

// calmRules find the sentences that are about something other than a loss. They silence the cues of the hint rules.
var calmRules = newTable([]rule[yes]{
	{
		name:    "mending",
		when:    tellsOfMending,
		why:     "A fix changes behaviour too, but only what was wrong.",
		must:    []string{"Fix tugs, which now wait", "Tugs no longer crash.", "Tugs now correctly count berths."},
		mustNot: []string{"Tugs now count berths."},
	},
	{
		name:    "addition",
		when:    tellsOfAddition,
		why:     "The rules of something new hold nobody back.",
		must:    []string{"Add a brake, so tugs now wait", "Allow ropes instead of chains"},
		mustNot: []string{"Add a brake and change the default depth"},
	},
	{
		name:    "housekeeping",
		when:    tellsOfHousekeeping,
		why:     "Users do not see a project's tests, tools and insides.",
		must:    []string{"Move Tug.sail to the tests", "Change the internal Rope.end", "style: stop whistling"},
		mustNot: []string{"Make `Rope` internal"},
	},
	{
		name:    "better message",
		when:    tellsOfPolish,
		why:     "Nobody's code depends on wording or speed.",
		must:    []string{"The help now lists tugs.", "Mooring is now done much faster."},
		mustNot: []string{"The log now lists tugs."},
	},
})

var (
	faults = strings.Fields(`correctly properly incorrectly wrongly erroneously mistakenly accidentally unexpectedly
		crash crashes crashing hang hangs hanging leak leaks leaking segfault deadlock bug regression typo`)
	additions = strings.Fields(`add adds added adding allow allows allowed support supports introduce introduces
		introduced implement implemented expose export new let relax relaxed enhance enhanced expand expanded extend extended
		improve improved optimize optimized
		document documented clarify deprecate deprecated`)
	projectFiles = strings.Fields(`.travis.yml .gitignore .npmignore .editorconfig .ds_store setup.py noxfile.py
		tox.ini manifest.in rakefile`)
	chores = strings.Fields(`chore ci test tests style refactor build docs doc deps perf lint`)
)

func tellsOfMending(c clause) bool { return c.tellsOfRepair() || c.hasWord(c.all(), faults...) }

func tellsOfPolish(c clause) bool {
	subject := span{c.afterLabel(), c.afterLabel() + longestReference + 1}
	isOfText := c.hasWord(subject, "message", "messages", "warning", "warnings", "help")
	return isOfText && !c.word(subject.from).is(subordinator) || c.hasWord(c.all(), "faster", "performance")
}

func tellsOfAddition(c clause) bool {
	isAbility := c.hasWord(c.earlier(), "can") && !c.hasWord(c.all(), "longer", "anymore", "only", "but", "must")
	if now := c.find(c.all(), adverb); isAbility || c.hasWord(span{now, now + 4}, "optional", "additional") {
		return true
	}
	opener := c.afterLabel()
	isOwnClause := c.cue.length() > 0 && c.opensSentence()
	return c.word(opener).isAny(additions...) && !isOwnClause
}

func tellsOfHousekeeping(c clause) bool {
	if c.isChore() {
		return true
	}
	for i, w := range c.words {
		isOwnBusiness := w.isAny("internal", "internally", "refactor", "refactored") && i < len(c.words)-1
		if isOwnBusiness && !c.hasWord(c.all(), "module", "modules") || isUpkeep(w) {
			return true
		}
	}
	return false
}

// isChore reports whether the sentence has a label such as "chore:" or "ci(deps):".
func (s sentence) isChore() bool {
	for _, w := range s.within(span{0, s.afterLabel()}) {
		if label, _, _ := strings.Cut(w.lower, "("); slices.Contains(chores, label) {
			return true
		}
	}
	return false
}

// isUpkeep reports whether a word is for a project's tests, docs or tools, or is the name of a file of theirs.
func isUpkeep(w word) bool {
	if w.is(upkeep) || w.isAny(projectFiles...) {
		return true
	}
	return slices.Contains([]string{".md", ".rst", ".css", ".cfg", ".lock"}, path.Ext(w.lower))
}

// hedgeRules find the cues of the hint rules that do not tell of this release.
var hedgeRules = newTable([]rule[yes]{
	{
		name: "yet to come",
		when: func(c clause) bool {
			return c.hasWord(c.all(), "future", "eventually", "upcoming") || c.has(c.earlier(), future) && c.has(c.all(), later)
		},
		why:     "Notice of a break is not the break.",
		must:    []string{"We will change the default depth in the next release."},
		mustNot: []string{"Tugs will now wait."},
	},
	{
		name: "no change",
		when: func(c clause) bool {
			before := span{c.cue.from - 3, c.cue.from}
			return c.has(before, negation) && c.first().lower != "anymore"
		},
		why:     "Notes often say what stays as it is.",
		must:    []string{"This does not change the default depth."},
		mustNot: []string{"Tugs do not whistle anymore."},
	},
})
