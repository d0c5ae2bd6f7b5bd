package guide

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"changelens/model/parse"
)

// withTitle gives a page that has its title in front matter, as many sites' do, a heading for it.
func withTitle(sections []parse.Section, text string) []parse.Section {
	title := frontTitle(text)
	hasOwn := slices.ContainsFunc(sections, func(s parse.Section) bool { return s.Level == 1 })
	if title == "" || hasOwn || len(sections) == 0 {
		return sections
	}
	if sections[0].Level > 0 {
		sections = slices.Insert(sections, 0, parse.Section{Line: 1})
	}
	sections[0].Level = 1
	sections[0].Title = title
	return sections
}

// longestFrontMatter is in bytes.
const longestFrontMatter = 4 << 10

func frontTitle(text string) string {
	text = strings.TrimPrefix(text[:min(len(text), longestFrontMatter)], "\ufeff")
	rest, opens := strings.CutPrefix(text, "---")
	matter, _, closes := strings.Cut(rest, "\n---")
	var fields struct{ Title string }
	if !opens || !closes || yaml.Unmarshal([]byte(matter), &fields) != nil {
		return ""
	}
	return strings.Join(strings.Fields(fields.Title), " ")
}

// plainLevel is the level of a heading that has no marks.
const plainLevel = 2

// withPlainHeadings cuts a text with no marked heading, or only a title, at lines such as "Upgrading to 2.0".
func withPlainHeadings(sections []parse.Section) []parse.Section {
	if len(sections) != 1 {
		return sections
	}
	whole := sections[0]
	lines := strings.Split(whole.Markdown, "\n")
	numbers := everyLine(whole)
	var parts []parse.Section
	current, start := whole, 0
	for i := range lines {
		if !isPlainHeading(lines, i) {
			continue
		}
		parts = append(parts, filled(current, lines[start:i], numbers[start:i]))
		current = parse.Section{Level: plainLevel, Title: strings.Trim(lines[i], "*_: "), Line: numbers[i]}
		start = i + 1
	}
	return append(parts, filled(current, lines[start:], numbers[start:]))
}

func filled(section parse.Section, lines []string, numbers []int) parse.Section {
	section.Markdown = strings.Join(lines, "\n")
	section.Lines = numbers
	return section
}

func isPlainHeading(lines []string, i int) bool {
	line := strings.Trim(lines[i], "*_")
	opensParagraph := i == 0 || lines[i-1] == ""
	if !opensParagraph || line == "" || strings.ContainsAny(line[:1], " -#") || strings.HasSuffix(line, ".") {
		return false
	}
	t := readTitle(line)
	if t.moves {
		return len(t.versions) > 0 && len(t.names) <= 1
	}
	return t.namesStep(nil)
}

// everyLine gives a line of the file for each line of a section's Markdown, also for added link definitions.
func everyLine(section parse.Section) []int {
	lines := slices.Clone(section.Lines)
	for range strings.Count(section.Markdown, "\n") + 1 - len(lines) {
		lines = append(lines, section.Line)
	}
	return lines
}
