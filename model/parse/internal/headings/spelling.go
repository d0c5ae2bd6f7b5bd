package headings

import (
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/parse/internal/vocab"
)

// inUsualSpelling rewrites the rarer ways of naming a release, so that one reader serves them all.
func inUsualSpelling(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= '\u3000' }) {
		text = strings.TrimSpace(fromChinese.Replace(text))
	}
	return withPatchesSpelled(afterRangeStart(text))
}

// fromChinese writes full-width marks, and the words that stand around a version, as an English heading has them.
var fromChinese = strings.NewReplacer(
	"（", " (", "）", ")", "【", "[", "】", "]", "［", "[", "］", "]",
	"：", ": ", "，", ", ", "\u3000", " ",
	"版本更新", " version ", "版本", " version ", "更新日志", " changelog ",
	"未发布", " unreleased ", "未發布", " unreleased ", "开发中", " unreleased ",
)

var (
	rangeStart = lazy.Pattern(`(?i)^(?:[\w-]+ ){0,3}changes (?:in \S+ )?` +
		`(?:between .*?\d.*? and|from .*?\d.*?(?: to| ->)|with|leading to) `)
	bareRange = lazy.Pattern(`^(?:[Ff]rom v?\d+\.[\w.-]+ to |v?\d+\.[\w.-]*\w ?(?:->|→|=>|\.\.\.) ?)(v?\d+\.\d.*)`)
	patchList = lazy.Pattern(`(\d+\.\d+\.)\{(\d+(?:, ?\d+)+)\}`)
)

// afterRangeStart gives the release that "Changes between 1.0 and 1.1", "Changes with 1.1" or "1.0 -> 1.1" is about.
func afterRangeStart(text string) string {
	if vocab.Holds(text, ">", "→", "...") || strings.HasPrefix(text, "From ") {
		if match := bareRange().FindStringSubmatch(text); match != nil {
			return match[1]
		}
	}
	if !vocab.Holds(text, "hanges ", "HANGES ") {
		return text
	}
	if start := rangeStart().FindString(text); start != "" {
		return "version " + text[len(start):]
	}
	return text
}

// withPatchesSpelled writes "6.5.{10,11}" as "6.5.10, 6.5.11".
func withPatchesSpelled(text string) string {
	if !strings.Contains(text, ".{") {
		return text
	}
	return patchList().ReplaceAllStringFunc(text, func(list string) string {
		match := patchList().FindStringSubmatch(list)
		line := match[1]
		patches := strings.ReplaceAll(match[2], " ", "")
		return line + strings.ReplaceAll(patches, ",", ", "+line)
	})
}
