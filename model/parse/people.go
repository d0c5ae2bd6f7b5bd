package parse

import (
	"slices"
	"strings"
	"unicode"
)

var (
	peopleHeading = pattern(`(?i)^\W*(?::\w+: *)?(?:(?:new|first[ -]time|our|all|code|community|special|list of|external) )?` +
		`(?:committers?|contributors?|authors|thanks|thank you|credits|acknowledge?ments)(?: to (?:our |all |the )*contributors)?[\W\d]*$`)
	thanksSentence = pattern(`(?i)thank|contribut|committer|following people`)
	// personExtras are what stands beside a name: a profile, an address, a count of commits.
	personExtras  = pattern(`\([^()]*(?:\([^()]*\))?\)|\\?<[^<>]*>|@[\w-]+|\[bot\]`)
	nameParticles = setOf("and, de, del, der, den, van, von, da, di, la, le, dos, bin, al")
)

func (s section) listsPeople() bool {
	return s.level > 0 && len(s.text) < longestLabel && s.meaning.kinds == 0 && mayNamePeople(s.text) && peopleHeading().MatchString(s.text)
}

func mayNamePeople(heading string) bool {
	heading = strings.ToLower(heading)
	return slices.ContainsFunc([]string{"committer", "contrib", "author", "thank", "credit", "acknow"}, func(stem string) bool {
		return strings.Contains(heading, stem)
	})
}

// withoutPeople drops a list of committers from a section's lines, with the thanks that introduce it.
func withoutPeople(s section, lines []line) []line {
	if s.listsPeople() {
		return withoutParagraphs(lines, func(text string) bool {
			if strings.Contains(text, "first contribution") {
				return true
			}
			return !mayHoldReference(text) && firstCVE(text) == "" && (listsPeople(text, 3) || thanksSentence().MatchString(text) && !strings.Contains(text, "report"))
		})
	}
	const fewest = 3
	if len(lines) <= fewest {
		return lines
	}
	first := len(lines)
	for first > 0 && (lines[first-1].class == blankLine || lines[first-1].class == bulletLine && isPerson(lines[first-1].body())) {
		first--
	}
	if first == 0 || len(trimBlank(lines[first:])) < fewest {
		return lines
	}
	start := paragraphStart(lines, first-1)
	if thanks := unwrapped("", lines[start:first]); !thanksSentence().MatchString(thanks) || mayHoldReference(thanks) {
		return lines
	}
	lines = trimBlank(lines[:start])
	if len(lines) > 0 {
		start = paragraphStart(lines, len(lines)-1)
		if thanks := unwrapped(lines[start].body(), lines[start+1:]); strings.HasPrefix(thanks, "Thanks to all") && !mayHoldReference(thanks) {
			return lines[:start]
		}
	}
	return lines
}

// isPerson reports whether a bullet with no heading to explain it is a name.
func isPerson(text string) bool {
	const longest = 120
	return len(text) < longest && strings.Count(text, " ") < 8 && !mayHoldReference(text) && listsPeople(text, 1)
}

// listsPeople reports whether the text is only names. A name may have so many words in lower case.
func listsPeople(text string, lowerWords int) bool {
	if strings.ContainsAny(text, "(<@[") {
		text = personExtras().ReplaceAllString(text, "")
	}
	for name := range strings.SplitSeq(text, ",") {
		words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == '[' || r == ']' })
		lower := slices.ContainsFunc(words, func(word string) bool { return unicode.IsLower([]rune(word)[0]) && !nameParticles[word] })
		if len(words) > 6 || lower && len(words) > lowerWords {
			return false
		}
	}
	return true
}

func paragraphStart(lines []line, at int) int {
	for at > 0 && lines[at].class == textLine && !startsEntry(lines[at].text) && (lines[at-1].class == textLine || lines[at-1].class == bulletLine) {
		at--
	}
	return at
}

func withoutParagraphs(lines []line, drop func(text string) bool) []line {
	var kept []line
	var end int
	for first := 0; first < len(lines); first = end {
		end = first + 1
		for end < len(lines) && lines[end].class == textLine && lines[first].class != blankLine {
			end++
		}
		if l := lines[first]; l.class != textLine && l.class != bulletLine || !drop(unwrapped(l.body(), lines[first+1:end])) {
			kept = append(kept, lines[first:end]...)
		}
	}
	return kept
}
