// Package gate decides whether a plan or a review lets a change through. It passes only what it could see.
package gate

import (
	"fmt"
	"slices"
	"strings"
)

// Word names something that a gate fails on.
type Word string

// The words of --fail-on.
const (
	// AffectsYou is a breaking change or a removal of something that the user's files use.
	AffectsYou Word = "affects-you"
	// Breaking is any breaking change or removal.
	Breaking Word = "breaking"
	// Removed is the removal of something that the user's files use.
	Removed Word = "removed"
	// Deprecated is that, or its deprecation.
	Deprecated Word = "deprecated"
	// Removal is any removal.
	Removal Word = "removal"
	// ActionRequired is a change that asks the user to act.
	ActionRequired Word = "action-required"
	// Security is a note on security, or an advisory.
	Security Word = "security"
	// Unread is notes that are missing, in whole or in part.
	Unread Word = "unread"
)

// Vocabulary gives all the words.
func Vocabulary() Words {
	return Words{AffectsYou, Breaking, Removed, Deprecated, Removal, ActionRequired, Security, Unread}
}

// NeedsSearch reports whether the word could never fail unless the user's files are searched.
func (w Word) NeedsSearch() bool {
	return w == AffectsYou || w == Removed || w == Deprecated
}

// Words are what one gate fails on. With none there is no gate. A pointer to them serves as a flag's value.
type Words []Word

// Set adds words that are parted by commas.
func (w *Words) Set(text string) error {
	for name := range strings.SplitSeq(text, ",") {
		word := Word(strings.TrimSpace(name))
		if !slices.Contains(Vocabulary(), word) {
			return fmt.Errorf("--fail-on does not know %q; use any of %s", word, Vocabulary())
		}
		if !slices.Contains(*w, word) {
			*w = append(*w, word)
		}
	}
	return nil
}

// Type names the flag's value in the help.
func (Words) Type() string { return "words" }

func (w Words) String() string {
	names := make([]string, len(w))
	for i, word := range w {
		names[i] = string(word)
	}
	return strings.Join(names, ", ")
}

// NeedingSearch gives the words that need the user's files.
func (w Words) NeedingSearch() Words {
	return slices.DeleteFunc(slices.Clone(w), func(word Word) bool { return !word.NeedsSearch() })
}
