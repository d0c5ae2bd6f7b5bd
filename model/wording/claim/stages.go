package claim

import (
	"regexp"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
	"changelens/model/profile"
)

var stageWords = [...]*regexp.Regexp{
	model.StageAlpha:      regexp.MustCompile(`(?i)\b(alpha|experimental|add(s|ed)?|introduc\w+|new)\b`),
	model.StageBeta:       regexp.MustCompile(`(?i)\bbeta\b|(abled|on|off|true|false) by default`),
	model.StageStable:     regexp.MustCompile(`(?i)\b(GA|stable|general(ly)? availab\w+|graduat\w+|locked)\b`),
	model.StageDeprecated: regexp.MustCompile(`(?i)deprecat`),
	model.StageRemoved:    regexp.MustCompile(`(?i)remov|no longer (be )?served`),
}

// SpeaksOf reports whether a sentence has to do with a stage, whatever it claims.
func SpeaksOf(stage model.Stage, sentence string) bool {
	return stageWords[stage].MatchString(sentence)
}

var ending = lazy.Pattern(`(?i)remov|deprecat|no longer|renam|legacy|\bold\b|former|previous`)

// SpeaksOfEnd reports whether a sentence may name something as gone or going, and not as working.
func SpeaksOfEnd(sentence string) bool { return ending().MatchString(sentence) }

var (
	entering = lazy.Pattern(`(?i)\b(?:(?:graduat|promot|mov|advanc|bump|transition)\w*\b.*?\bto` +
		`|is now|are now|now in|is|are|reache[sd]|enter(?:s|ed)|goes|went|becomes?|mark\w* .*?\bas)` +
		`(?: now| in| considered| declared| an?| the)* ` +
		`(alpha|experimental|beta|GA|stable|generally available|general availability)\b`)
	arriving = lazy.Pattern(`(?i)\b(?:add(?:s|ed)?|introduc\w+|new)(?: an?| the| new)* (alpha|experimental|beta)\b`)
	behind   = lazy.Pattern(`(?i)\b(add(s|ed)?|introduc\w+|new)\b.*\b(behind|gated by|guarded by)\b`)
	unsure   = lazy.Pattern(`(?i)\b(will|not|never|once|until|when|if|before|plan\w*|expect\w*|future|still` +
		`|remains?|would|because)\b`)
	// opening is all that may precede a mere word that a sentence is about.
	opening = lazy.Pattern(`(?i)^(.*: )?(the )?["']?$`)
	passing = lazy.Pattern(`(?i)\b(with|via|using|use|by|instead|for|from|in)( the)? ["']?$`)
)

// stageIn reads the stage that a sentence says a subject enters, short of its deprecation.
func stageIn(subject model.Subject, mention model.Mention) (model.Stage, bool) {
	if subject.Sort == model.SortAPI {
		return 0, false // its version says its stage
	}
	sentence := mention.Sentence
	before, _, _ := strings.Cut(sentence, mention.Spelling)
	isGate := subject.Sort == model.SortGate
	match := entering().FindStringSubmatchIndex(sentence)
	if match == nil {
		match = arriving().FindStringSubmatchIndex(sentence)
	}
	if match == nil {
		return model.StageAlpha, isGate && behind().MatchString(before) && !SpeaksOf(model.StageBeta, sentence)
	}
	throughStage := sentence[:match[3]]
	isItsSubject := opening().MatchString(before) && sentence[:match[0]] == before+mention.Spelling+" "
	// A flag is often only the way to the feature that the sentence is about.
	isOnlyTheWay := passing().MatchString(before) || len(before) > len(throughStage)+len(" command-line flag ")
	switch {
	case unsure().MatchString(throughStage), subject.Sort == model.SortWord && !isItsSubject, !isGate && isOnlyTheWay:
		return 0, false
	}
	switch strings.ToLower(sentence[match[2]:match[3]]) {
	case "alpha", "experimental":
		return model.StageAlpha, true
	case "beta":
		return model.StageBeta, true
	}
	return model.StageStable, true
}

var byDefault = lazy.Pattern(`\b(not )?(on|off|enabled|disabled) by default`)

// defaultIn is empty unless a sentence says just one default of a gate.
func defaultIn(subject model.Subject, mention model.Mention) profile.Default {
	if subject.Sort != model.SortGate {
		return ""
	}
	matches := byDefault().FindAllStringSubmatch(spelling.Lower(mention.Sentence), 2)
	if len(matches) != 1 {
		return ""
	}
	isDenied := matches[0][1] != ""
	if state := matches[0][2]; !isDenied && (state == "on" || state == "enabled") {
		return profile.On
	}
	return profile.Off
}

var (
	locking = lazy.Pattern(`(?i)\block(s|ed)?\b|LockToDefault|(cannot|can ?not|can no longer) be disabled`)
	// notYet stands before a lock that is only foretold, or denied.
	notYet = lazy.Pattern(`(?i)\b(will|not|never|until|future|un-?lock\w*|revert\w*)\b`)
)

// Locks gives the mentions that say that a gate can no longer be set against its default.
func Locks(subject model.Subject, mentions []model.Mention) []model.Mention {
	if subject.Sort != model.SortGate {
		return nil
	}
	var locks []model.Mention
	for _, mention := range mentions {
		if at := locking().FindStringIndex(mention.Sentence); at != nil && !notYet().MatchString(mention.Sentence[:at[0]]) {
			locks = append(locks, mention)
		}
	}
	return locks
}
