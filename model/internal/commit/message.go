package commit

import (
	"regexp"
	"strconv"
	"strings"

	"changelens/model/internal/lazy"
)

// message is what a commit's message says.
type message struct {
	// title is empty for a merge that only names its branches.
	title string
	// pr is the pull request that brought it, or 0.
	pr             int
	isMergeRequest bool
	// isBreaking says that its author marked it so. warnings are their words on that, beside the title.
	isBreaking bool
	warnings   []string
	// ofLastingBranch marks the merge of a branch such as develop, whose title says nothing of what is in it.
	ofLastingBranch bool
}

// sumsUp reports whether the message can stand for the commits that it merges.
func (m message) sumsUp() bool { return m.title != "" && !m.ofLastingBranch && !isRelease(m.title) }

// mergeForms are the subjects that forges and merge bots write. Where one has no title, the body begins with it.
var mergeForms = []*regexp.Regexp{
	regexp.MustCompile(`^Merge pull request #(?P<pr>\d+) (?:from (?P<branch>\S+)|in )`),
	regexp.MustCompile(`^Merge pull request '(?P<title>.*)' \(#(?P<pr>\d+)\) from (?P<branch>\S+)`),
	regexp.MustCompile(`^Merged in (?P<branch>\S+) \(pull request #(?P<pr>\d+)\)`),
	regexp.MustCompile(`^Merged PR (?P<pr>\d+): (?P<title>.*)`),
	regexp.MustCompile(`^(?:Auto merge of|Rollup merge of|Merge) #(?P<pr>\d+)(?:$| )`),
}

var (
	plainMerge    = lazy.Pattern(`(?i)^merged? (?:remote[- ]tracking |remote )?(?:branch|tag|commit|\S+ into |'|\S+$)`)
	mergedBranch  = lazy.Pattern(`^Merge branch '([^']+)'`)
	lastingBranch = lazy.Pattern(`(?i)(?:^|/)(?:dev|devel|develop|development|next|staging|release\b.*)$`)
	mergeRequest  = lazy.Pattern(`(?m)^See merge request \S*!(\d+)`)
	prTrailer     = lazy.Pattern(`(?m)^(?:PR-URL|Reviewed-on): \S+/pulls?/(\d+)`)
	bangedTitle   = lazy.Pattern(`^(?:[*-] )?[A-Za-z]+(?:\([^)]*\))?!: `)
	breakingLabel = lazy.Pattern(`^(?:[*-] )?BREAKING[ -]CHANGES?(?::|$)`)
	nothingBreaks = lazy.Pattern(`(?i)^(?:none|no|n/?a|-)\.?$`)
	startsBody    = lazy.Pattern(`\n\s*(?:BREAKING|[*-] |\(cherry picked|[A-Z][a-z]+(?:-[A-Za-z]+)+: )`)
	trailer       = lazy.Pattern(`^[A-Z][a-z]+(?:-[A-Za-z]+)+: `)
)

func readMessage(commit *Commit) message {
	subject, body := firstParagraph(commit.Message)
	m := message{title: subject}
	m.readNumber(body)
	if commit.isMerge() || strings.HasPrefix(subject, "Merge pull request ") {
		m.readMerge(subject, body)
	}
	m.isBreaking = strings.Contains(m.title, "!: ") && bangedTitle().MatchString(m.title)
	if strings.Contains(body, "BREAKING") || strings.Contains(body, "!: ") {
		m.readWarnings(body)
	}
	return m
}

// firstParagraph parts a message as git does, and gives the subject on one line.
func firstParagraph(text string) (subject, rest string) {
	const longestWrapped = 150
	text = strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n"))
	subject, rest, _ = strings.Cut(text, "\n\n")
	isWrapped := strings.Contains(subject, "\n")
	if isWrapped && (len(subject) > longestWrapped || startsBody().MatchString(subject)) { // the blank line was forgotten
		subject, rest, _ = strings.Cut(text, "\n")
	}
	return strings.ReplaceAll(subject, "\n", " "), rest
}

// readNumber finds the pull request of a commit that was squashed or rebased.
func (m *message) readNumber(body string) {
	if at := strings.LastIndex(m.title, " (#"); at > 0 && strings.HasSuffix(m.title, ")") {
		if number := numberIn(m.title[at+len(" (#") : len(m.title)-1]); number > 0 {
			m.title = m.title[:at]
			m.pr = number
			return
		}
	}
	if strings.Contains(body, "See merge request ") {
		m.pr = numberIn(firstGroup(mergeRequest(), body))
		m.isMergeRequest = m.pr > 0
	} else if strings.Contains(body, "/pull") {
		m.pr = numberIn(firstGroup(prTrailer(), body))
	}
}

func (m *message) readMerge(subject, body string) {
	for _, form := range mergeForms {
		match := form.FindStringSubmatch(subject)
		if match == nil {
			continue
		}
		group := func(name string) string {
			if at := form.SubexpIndex(name); at > 0 {
				return match[at]
			}
			return ""
		}
		m.pr = numberIn(group("pr"))
		m.ofLastingBranch = lastingBranch().MatchString(group("branch"))
		if m.title = group("title"); m.title == "" {
			m.title = titleIn(body, m.pr)
		}
		return
	}
	if !plainMerge().MatchString(subject) {
		return
	}
	m.title = ""
	if m.isMergeRequest {
		m.title = titleIn(body, m.pr)
		m.ofLastingBranch = lastingBranch().MatchString(firstGroup(mergedBranch(), subject))
	}
}

// titleIn gives the first line of a merge's body. One bot writes it as "12: Title r=ann a=bo".
func titleIn(body string, pr int) string {
	title, _, _ := strings.Cut(strings.TrimSpace(body), "\n")
	if mergeRequest().MatchString(title) || trailer().MatchString(title) {
		return ""
	}
	if rest, found := strings.CutPrefix(title, strconv.Itoa(pr)+": "); found {
		title, _, _ = strings.Cut(rest, " r=")
	}
	return title
}

// readWarnings finds BREAKING CHANGE footers, and the marked titles that a squashed commit lists.
func (m *message) readWarnings(body string) {
	lines := strings.Split(body, "\n")
	for i := 0; i < len(lines); i++ {
		line := strings.TrimSpace(lines[i])
		warning := strings.TrimLeft(line, "*- ")
		if label := breakingLabel().FindString(line); label != "" {
			rest := footerAfter(lines[i+1:], len(label) < len(line))
			i += len(rest)
			warning = strings.Join(strings.Fields(line[len(label):]+" "+strings.Join(rest, " ")), " ")
		} else if !bangedTitle().MatchString(line) {
			continue
		}
		if nothingBreaks().MatchString(warning) {
			continue
		}
		m.isBreaking = true
		if warning != "" && warning != m.title {
			m.warnings = append(m.warnings, warning)
		}
	}
}

// footerAfter gives the lines that go on with a footer: up to a blank line, once it has begun.
func footerAfter(lines []string, begun bool) []string {
	for i, line := range lines {
		isBlank := strings.TrimSpace(line) == ""
		if isBlank && begun || trailer().MatchString(line) || breakingLabel().MatchString(line) {
			return lines[:i]
		}
		begun = begun || !isBlank
	}
	return lines
}

func firstGroup(pattern *regexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// numberIn gives 0 for what is no number.
func numberIn(digits string) int {
	number, err := strconv.ParseUint(digits, 10, 31)
	if err != nil {
		return 0
	}
	return int(number)
}
