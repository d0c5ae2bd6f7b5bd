package gate

// Verdict is what an upgrade means for the user, in the word that JSON has.
type Verdict string

// The verdicts.
const (
	// VerdictAffectsYou is a breaking change or a removal of something that the user's files use.
	VerdictAffectsYou Verdict = "affects-you"
	// VerdictBreaking is breaking changes or removals of which no use was found.
	VerdictBreaking Verdict = "breaking"
	// VerdictUnknown is notes that are missing or partial, or a major step that they do not explain.
	VerdictUnknown Verdict = "unknown"
	// VerdictRoutine is notes that were read whole, and break nothing that concerns the user.
	VerdictRoutine Verdict = "routine"
)

// Verdicts gives them all, the gravest first.
func Verdicts() []Verdict {
	return []Verdict{VerdictAffectsYou, VerdictBreaking, VerdictUnknown, VerdictRoutine}
}

// Label gives the name for display.
func (v Verdict) Label() string {
	switch v {
	case VerdictAffectsYou:
		return "Affects you"
	case VerdictBreaking:
		return "Breaking"
	case VerdictRoutine:
		return "Routine"
	}
	return "Unknown"
}
