package wording

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
)

// Sweep is a note's word that what was deprecated is now removed. It leaves the names to the earlier notes.
type Sweep struct {
	// Version is the last whose deprecations go, with no "v", or empty.
	Version string
	// IsPartial says that it speaks of one component, or of one sort of thing such as options.
	IsPartial bool
}

var (
	sweepingVerbs = spelling.SetOf("remove removes removed removal removing drop drops dropped delete deleted")
	sweptWords    = spelling.SetOf("deprecated long-deprecated previously-deprecated deprecations")
	// wholeNouns cover every sort of thing, and partNouns only one.
	wholeNouns = spelling.SetOf(`all everything code features functionality api apis deprecations items symbols things
		stuff`)
	partNouns = spelling.SetOf(`functions methods classes types properties attributes fields options parameters
		arguments aliases interfaces modules exports constants`)
	// sweepFillers are all else that such a clause may have. Any other word narrows it: "use of", "from Oven".
	sweepFillers = spelling.SetOf(`this release releases version versions we it of support for the any previously already
		formerly long marked as was were is are has have had been that which now in since prior earlier before to and or
		remaining old legacy finally`)
	// plainLabels name no component.
	plainLabels = spelling.SetOf("breaking change changes feat feat! fix fix! chore chore! refactor refactor! api")
)

// SweepIn finds "Remove previously deprecated code" and "All APIs deprecated in 1.8 are removed".
func SweepIn(text string) (Sweep, bool) {
	if !strings.Contains(text, "eprecat") {
		return Sweep{}, false
	}
	for sentence := range Sentences(text) {
		words := Words(sentence.Text, "")
		afterLabel := slices.IndexFunc(words, func(word Word) bool { return word.Stop == ':' }) + 1
		if sweep, found := sweepOf(words); found {
			return sweep, true
		}
		if sweep, found := sweepOf(words[afterLabel:]); found {
			isComponent := func(word Word) bool { return !plainLabels[word.Lower] }
			sweep.IsPartial = sweep.IsPartial || slices.ContainsFunc(words[:afterLabel], isComponent)
			return sweep, true
		}
	}
	return Sweep{}, false
}

// sweepOf reads the first clause of some words.
func sweepOf(words []Word) (Sweep, bool) {
	var sweep Sweep
	var removes, isOfDeprecated, isWhole, isPart bool
	for _, word := range words {
		if word.Opens {
			break
		}
		isWhole = isWhole || wholeNouns[word.Lower]
		switch {
		case sweepingVerbs[word.Lower]:
			removes = true
		case sweptWords[word.Lower]:
			isOfDeprecated = true
		case partNouns[word.Lower]:
			isPart = true
		case word.Version:
			sweep.Version = strings.TrimSuffix(strings.TrimPrefix(word.Lower, "v"), ".x")
		case !wholeNouns[word.Lower] && !sweepFillers[word.Lower]:
			return Sweep{}, false
		}
		if word.Stop != 0 {
			break
		}
	}
	sweep.IsPartial = !isWhole
	return sweep, removes && isOfDeprecated && (isWhole || isPart)
}
