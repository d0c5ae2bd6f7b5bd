package parse

import (
	"slices"
	"strings"
)

// stockStarts begin the sentences that generators write in every release.
var stockStarts = []string{
	"this release contains changes that address the following",
	"all container images are available as manifest lists",
	"architectures. it is also possible to pull a specific architecture",
	"adding the \"-$arch\" suffix",
	"full changelog](", "full changelog**", "full changelog:", "compare changes](", "compare with ",
	"this changelog was automatically generated", "git tag](", "issues resolved](", "full diff](", "all commits](", "contributions from:",
}

var (
	stockSentences = setOf("none, n a, todo, tbd, none yet, none this cycle, nothing yet")
	// nothingWords are all that follows "no" or "nothing" in a sentence that only says that there is nothing to say.
	nothingWords = setOf("urgent, upgrade, notes, known, issues, breaking, changes, notable, significant, new, features, deprecations, " +
		"action, actions, required, for, in, this, release, version, at, time, has, changed, to, report, yet, unreleased")
)

const longestStock = 80

func isStock(text string) bool {
	if strings.HasPrefix(text, "[Documentation](") {
		return !strings.Contains(strings.ReplaceAll(text, " & [Examples](", ""), " ")
	}
	text = strings.TrimLeft(text, `*_[(\ `)
	for _, start := range stockStarts {
		if len(text) >= len(start) && text[0]|0x20 == start[0] && strings.EqualFold(text[:len(start)], start) {
			return true
		}
	}
	if strings.HasPrefix(text, "Thanks to @") && strings.HasSuffix(strings.TrimSuffix(text, "."), " to this release") && !mayHoldReference(text) {
		return true
	}
	if text == "" || len(text) > longestStock || text[0]|0x20 != 'n' && text[0]|0x20 != 't' {
		return false
	}
	words := wordsOf(text)
	if len(words) > 2 && words[0] == "there" {
		words = words[2:]
	}
	return stockSentences[strings.Join(words, " ")] || len(words) > 1 && (words[0] == "no" || words[0] == "nothing") &&
		!slices.ContainsFunc(words[1:], func(word string) bool { return !nothingWords[word] })
}
