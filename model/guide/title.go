package guide

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
)

// title is what a heading or a file's name says of versions.
type title struct {
	versions []model.Version
	// names are the words that are neither versions nor usual in titles. They may be a product's name.
	names []string
	// moves says that it has a word such as "upgrade".
	moves     bool
	saysGuide bool
	// leaves says that the versions are those that the reader comes from, as in "Upgrading from 1.x".
	leaves bool
	// isCount says that the only version may be a mere number, as in "Part 2".
	isCount bool
}

// longestName is the most words in a product's name.
const longestName = 2

var (
	remarks = lazy.Pattern(`\([^)]*\)`)
	// numbering is dates, the number of a section and its anchor.
	numbering = lazy.Pattern(`\d{4}-\d\d-\d\d|^\d+[.)] |\{#[^}]*\}`)
	// titleWords are versions, words and arrows. The first group is a version without its ".x".
	titleWords = lazy.Pattern(`v?(\d+(?:\.\d+)*(?:-?(?:alpha|beta|rc)[.\d]*\d)?)(?:\.[x*])*|` +
		`[a-z][a-z0-9]*|->|=>|>=|[→➜⇒<]`)
	// targetWords show that a title with "from" also names where it leads.
	targetWords = setOf("to -> → => ➜ ⇒ before than <")
)

// readTitle leaves out remarks in brackets, unless the version stands in one: "Migration guide (v5)".
func readTitle(text string) title {
	text = numbering().ReplaceAllString(strings.ToLower(text), " ")
	t := readWords(remarks().ReplaceAllString(text, " "))
	if len(t.versions) == 0 && t.moves {
		if whole := readWords(text); len(whole.versions) > 0 {
			return whole
		}
	}
	return t
}

func readWords(text string) title {
	var t title
	hasTarget, isMarked := false, false
	for _, match := range titleWords().FindAllStringSubmatch(text, -1) {
		word, number := match[0], match[1]
		version, isVersion := model.ParseVersion(number)
		switch {
		case isVersion:
			t.versions = append(t.versions, version)
			isMarked = isMarked || word != number || version.Places() > 1
		case movingWords[word]:
			t.moves = true
		case !stockWords[word] && !slices.Contains(t.names, word):
			t.names = append(t.names, word)
		}
		t.saysGuide = t.saysGuide || word == "guide"
		t.leaves = t.leaves || word == "from" && len(t.versions) == 0
		hasTarget = hasTarget || targetWords[word]
		isMarked = isMarked || word == "version"
	}
	t.leaves = t.leaves && !hasTarget
	t.isCount = len(t.versions) == 1 && !isMarked
	return t
}

// step gives the upgrade that the title names, or none.
func (t title) step() step {
	if len(t.versions) == 0 {
		return step{}
	}
	return step{slices.MaxFunc(t.versions, model.Version.Compare).String(), t.leaves}
}

func (t title) name() string { return strings.Join(t.names, " ") }
