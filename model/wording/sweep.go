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
	// IsPartial says that it speaks of one component or one sort of thing, or makes an exception.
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
		formerly long marked as was were is are has have had been that which now in since earlier to and or
		remaining old legacy finally`)
	// asideWords begin a remark that narrows nothing.
	asideWords = spelling.SetOf("as resulting including see breaking")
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

// sweepOf reads the first clause of some words. What follows it may narrow it.
func sweepOf(words []Word) (Sweep, bool) {
	end := 0
	for end < len(words) && !words[end].Opens && (end == 0 || words[end-1].Stop == 0) {
		end++
	}
	var sweep Sweep
	var removes, isOfDeprecated, isWhole, isPart bool
	for i, word := range words[:end] {
		isWhole = isWhole || wholeNouns[word.Lower]
		switch {
		case sweepingVerbs[word.Lower]:
			removes = true
		case sweptWords[word.Lower]:
			isOfDeprecated = true
		case partNouns[word.Lower], word.Lower == "before", word.Lower == "prior":
			isPart = true
		case word.Version:
			sweep.Version = strings.TrimSuffix(strings.TrimPrefix(word.Lower, "v"), ".x")
		case word.Lower == "versions" && i > 0 && wholeNouns[words[i-1].Lower]: // those of a server's API
			return Sweep{}, false
		case !wholeNouns[word.Lower] && !sweepFillers[word.Lower]:
			return Sweep{}, false
		}
	}
	isNarrowed := end < len(words) && !asideWords[words[end].Lower] && !strings.HasPrefix(words[end].Text, "#")
	sweep.IsPartial = isPart || isNarrowed
	return sweep, removes && isOfDeprecated && (isWhole || isPart)
}

var reprievingStems = []string{
	"no longer deprecated", "not deprecated", "remains deprecated", "postpon", "delay", "defer", "is extended",
	"no plan", "not be removed", "remove the deprecation", "removed the deprecation",
}

// Reprieves reports whether a note takes a deprecation back, or puts a removal off.
func Reprieves(text string) bool {
	lower := strings.ToLower(text)
	return TakesBack(text) || slices.ContainsFunc(reprievingStems, func(stem string) bool {
		return strings.Contains(lower, stem)
	})
}
