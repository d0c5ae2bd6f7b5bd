package inert

import (
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup"
)

// runnerCommand matches what a CI runner obeys in a job's output: ::error::text, ##[error] and ##vso[task.complete].
var runnerCommand = lazy.Pattern(`(?m)^[^\S\n]*::[\w-]+(?: .*)?::|##(?:vso)?\[`)

// Log gives text for a terminal, or for the log of a CI job. A space breaks up each command in it.
func Log(text string) string {
	text = markup.Printable(text)
	if !strings.Contains(text, "::") && !strings.Contains(text, "##") {
		return text
	}
	return runnerCommand().ReplaceAllStringFunc(text, func(command string) string {
		command = strings.Replace(command, "::", ": :", 1)
		return strings.ReplaceAll(command, "##", "# #")
	})
}
