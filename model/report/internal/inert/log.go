package inert

import (
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup"
)

// runnerCommand matches what a CI runner obeys in a job's output: ::error::text, ##[error] and ##vso[task.complete].
// It spares ::std::vector and the like, which are code.
var runnerCommand = lazy.Pattern(
	`(?mi)^[^\S\n]*::(?:error|warning|notice|debug|echo|group|endgroup|\w+-[\w-]+)(?: .*)?::|##\w*\[`)

// Log gives text for a terminal, or for the log of a CI job.
func Log(text string) string { return WithoutCommands(markup.Printable(text)) }

// WithoutCommands breaks up each command to a CI runner with a space.
func WithoutCommands(text string) string {
	if !strings.Contains(text, "::") && !strings.Contains(text, "##") {
		return text
	}
	return runnerCommand().ReplaceAllStringFunc(text, func(command string) string {
		command = strings.Replace(command, "::", ": :", 1)
		return strings.ReplaceAll(command, "##", "# #")
	})
}
