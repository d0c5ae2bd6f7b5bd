package plaintext

import (
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/parse/internal/syntax"
)

// ticketColumn matches the numbers that some files set flush right, in a column before their entries.
var ticketColumn = lazy.Pattern(`^(#\d+(?: #\d+)*)(?: \.\.)?  (\S)`)

// ticketsAbove matches those that did not fit in the column, and go on in the next line.
var ticketsAbove = lazy.Pattern(`^(?:#\d+ )+\.\.$`)

// longestRun bounds the numbers that are carried down, so that each line is not copied without end.
const longestRun = 400

// bulletTicketColumns makes an ordinary list of such a file's entries, which all begin in one column.
func bulletTicketColumns(lines []syntax.Line) {
	const fewest = 5
	counts := map[int32]int{}
	var column int32
	for _, l := range lines {
		if _, start := cutTickets(l.Text); start > 0 {
			at := l.Indent + int32(start)
			if counts[at]++; counts[at] > counts[column] {
				column = at
			}
		}
	}
	if counts[column] < fewest {
		return
	}
	for i := range lines {
		l := &lines[i]
		runsOn := i+1 < len(lines) && strings.HasPrefix(lines[i+1].Text, "#")
		if runsOn && len(l.Text) < longestRun && ticketsAbove().MatchString(l.Text) {
			lines[i+1].Text = strings.TrimSuffix(l.Text, "..") + lines[i+1].Text
			l.Erase()
		} else if tickets, start := cutTickets(l.Text); start > 0 {
			l.Text = "- " + strings.ReplaceAll(tickets, " ", ", ") + ": " + l.Text[start:]
			l.Indent = column
		} else if l.IsText() && l.Indent == column && !syntax.StartsEntry(l.Text) {
			l.Text = "- " + l.Text
		}
	}
}

// cutTickets gives the numbers and where the words start, which is zero for any other line.
func cutTickets(text string) (tickets string, start int) {
	if !strings.HasPrefix(text, "#") {
		return "", 0
	}
	match := ticketColumn().FindStringSubmatchIndex(text)
	if match == nil {
		return "", 0
	}
	return text[:match[3]], match[4]
}
