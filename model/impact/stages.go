package impact

import (
	"regexp"
	"strings"

	"changelens/model"
)

// stageWords say that a sentence has to do with a stage.
var stageWords = [...]*regexp.Regexp{
	model.StageAlpha:      regexp.MustCompile(`(?i)\b(alpha|experimental|add(s|ed)?|introduc\w+|new)\b`),
	model.StageBeta:       regexp.MustCompile(`(?i)\bbeta\b|(abled|on|off|true|false) by default`),
	model.StageStable:     regexp.MustCompile(`(?i)\b(GA|stable|general(ly)? availab\w+|graduat\w+|locked)\b`),
	model.StageDeprecated: regexp.MustCompile(`(?i)deprecat`),
	model.StageRemoved:    regexp.MustCompile(`(?i)remov|no longer (be )?served`),
}

const stageName = `(alpha|experimental|beta|GA|stable|generally available|general availability)\b`

var (
	entering = regexp.MustCompile(`(?i)\b(?:(?:graduat|promot|mov|advanc|bump|transition)\w*\b.*?\bto|is now|are now|now in|is|are|reache[sd]|enter(?:s|ed)|goes|went|becomes?|mark\w* .*?\bas)` +
		`(?: now| in| considered| declared| an?| the)* ` + stageName)
	arriving = regexp.MustCompile(`(?i)\b(?:add(?:s|ed)?|introduc\w+|new)(?: an?| the| new)* (alpha|experimental|beta)\b`)
	behind   = regexp.MustCompile(`(?i)\b(add(s|ed)?|introduc\w+|new)\b.*\b(behind|gated by|guarded by)\b`)
	unsure   = regexp.MustCompile(`(?i)\b(will|not|never|once|until|when|if|before|plan\w*|expect\w*|future|still|remains?|would|because)\b`)
	// opening is all that may precede a mere word that a sentence is about.
	opening = regexp.MustCompile(`(?i)^(.*: )?(the )?["']?$`)
	passing = regexp.MustCompile(`(?i)\b(with|via|using|use|by|instead|for|from|in)( the)? ["']?$`)
)

// stageIn reads the stage that a sentence says a subject enters, short of its deprecation.
func stageIn(subject Subject, mention Mention) (Stage, bool) {
	before, _, _ := strings.Cut(mention.Sentence, mention.Spelling)
	match := entering.FindStringSubmatchIndex(mention.Sentence)
	if match == nil {
		match = arriving.FindStringSubmatchIndex(mention.Sentence)
	}
	switch {
	case subject.Sort == API:
		return 0, false // its version says its stage
	case match == nil:
		return model.StageAlpha, subject.Sort == Gate && behind.MatchString(before) && !stageWords[model.StageBeta].MatchString(mention.Sentence)
	case unsure.MatchString(mention.Sentence[:match[3]]):
		return 0, false
	case subject.Sort == Word && (!opening.MatchString(before) || mention.Sentence[:match[0]] != before+mention.Spelling+" "):
		return 0, false
	case subject.Sort != Gate && (passing.MatchString(before) || len(before) > match[3]+len(" command-line flag ")):
		return 0, false // a flag is often only the way to the feature that the sentence is about
	}
	switch strings.ToLower(mention.Sentence[match[2]:match[3]]) {
	case "alpha", "experimental":
		return model.StageAlpha, true
	case "beta":
		return model.StageBeta, true
	}
	return model.StageStable, true
}

var byDefault = regexp.MustCompile(`(?i)\b(not )?(on|off|enabled|disabled) by default`)

// defaultIn gives "on" or "off" where a sentence says just one of them about a gate, else "".
func defaultIn(subject Subject, mention Mention) string {
	matches := byDefault.FindAllStringSubmatch(asciiLower(mention.Sentence), 2)
	switch {
	case subject.Sort != Gate || len(matches) != 1:
		return ""
	case matches[0][1] == "" && (matches[0][2] == "on" || matches[0][2] == "enabled"):
		return "on"
	}
	return "off"
}
