package gate

import "changelens/model"

// Evidence is a plan or a review, as a gate looks at it.
type Evidence interface {
	// Matching names each thing that the word fails on.
	Matching(word Word) []string
	// BlindSpots gives what a gate with these words needs to see, and could not. Each says what to do about it.
	BlindSpots(words Words) model.Cautions
}

// Match is what one word found.
type Match struct {
	Word  Word
	Names []string
}

// Outcome is a gate's answer. It passes if it has neither matches nor blind spots.
type Outcome struct {
	Matches    []Match
	BlindSpots model.Cautions
}

// Judge holds the evidence against the words. With no words, everything passes.
func (w Words) Judge(evidence Evidence) Outcome {
	if len(w) == 0 {
		return Outcome{}
	}
	outcome := Outcome{BlindSpots: evidence.BlindSpots(w)}
	for _, word := range w {
		if names := evidence.Matching(word); len(names) > 0 {
			outcome.Matches = append(outcome.Matches, Match{Word: word, Names: names})
		}
	}
	return outcome
}
