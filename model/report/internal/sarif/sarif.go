// Package sarif has the parts of SARIF 2.1.0 that a report needs.
package sarif

import (
	"strings"

	"changelens/model/markup"
)

// Log is a whole file.
type Log struct {
	Schema  string `json:"$schema"`
	Version string `json:"version"`
	Runs    []Run  `json:"runs"`
}

// NewLog gives a log of one run.
func NewLog(run Run) Log {
	return Log{Schema: "https://json.schemastore.org/sarif-2.1.0.json", Version: "2.1.0", Runs: []Run{run}}
}

// Run is one tool's answer.
type Run struct {
	Tool        Tool         `json:"tool"`
	Invocations []Invocation `json:"invocations"`
	Results     []Result     `json:"results"`
}

// Tool is what ran.
type Tool struct {
	Driver Driver `json:"driver"`
}

// Driver names the program and its rules.
type Driver struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Rules   []Rule `json:"rules"`
}

// Rule is a sort of result.
type Rule struct {
	ID          string  `json:"id"`
	Description Message `json:"shortDescription"`
}

// Invocation tells how the run went.
type Invocation struct {
	Succeeded     bool           `json:"executionSuccessful"`
	Notifications []Notification `json:"toolExecutionNotifications"`
}

// Notification is something to know that belongs to no line.
type Notification struct {
	Level   string  `json:"level"`
	Message Message `json:"message"`
}

// Result is something found at a line.
type Result struct {
	Rule         string        `json:"ruleId"`
	Level        string        `json:"level"`
	Message      Message       `json:"message"`
	Locations    []Location    `json:"locations"`
	Suppressions []Suppression `json:"suppressions,omitempty"`
}

// Suppression says that a result is accepted.
type Suppression struct {
	Kind          string `json:"kind"`
	Justification string `json:"justification"`
}

// Message is text to show.
type Message struct {
	Text string `json:"text"`
}

// In a message, brackets would make a link and braces a placeholder.
var escapes = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}")

// Say gives a message that stays text.
func Say(text string) Message { return Message{Text: escapes.Replace(markup.Printable(text))} }
