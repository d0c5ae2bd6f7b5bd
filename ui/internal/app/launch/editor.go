package launch

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ErrNoEditor is in every failure to open a file.
var ErrNoEditor = errors.New("no editor could be started")

// Editor shows a file in the program that VISUAL names, at a line if it is known how to ask for one.
// Without VISUAL it is the system's choice. It may wait a few seconds for the outcome. The editor outlives ctx.
func Editor(ctx context.Context, path string, line int) error {
	path, err := filepath.Abs(path) // so that it cannot be taken for an option
	if err == nil {
		_, err = os.Stat(path)
	}
	if err != nil {
		return err
	}
	if command := editorCommand(os.Getenv("VISUAL"), path, line); command != nil {
		return failure(ErrNoEditor, run(ctx, command...))
	}
	return failure(ErrNoEditor, openText(ctx, path))
}

// editorCommand gives nil if no editor is named, or if it needs a terminal and there is none to start.
func editorCommand(visual, path string, line int) []string {
	command := wordsOf(visual)
	if len(command) == 0 {
		return nil
	}
	name := strings.ToLower(filepath.Base(command[0]))
	name = strings.TrimSuffix(name, filepath.Ext(name))
	command = append(command, placeArguments(name, path, strconv.Itoa(max(1, line)))...)
	if !slices.Contains(strings.Fields(terminalEditors), name) {
		return command
	}
	if terminal := installed(terminals...); terminal != nil {
		return slices.Concat(terminal, command)
	}
	return nil
}

const terminalEditors = "vi vim nvim nano pico micro joe hx kak mg"

// terminals take a program and its arguments as they are, and not as one line for a shell.
var terminals = [][]string{{"xdg-terminal-exec"}, {"gnome-terminal", "--"}, {"konsole", "-e"}, {"xterm", "-e"}}

func placeArguments(editor, path, line string) []string {
	switch editor {
	case "code", "code-insiders", "codium", "cursor":
		return []string{"--goto", path + ":" + line}
	case "subl", "zed", "hx":
		return []string{path + ":" + line}
	case "kate", "kwrite", "mate", "idea", "goland", "pycharm", "webstorm":
		return []string{"--line", line, path}
	case "vi", "vim", "gvim", "mvim", "nvim", "nano", "pico", "micro", "joe", "kak", "mg",
		"emacs", "emacsclient", "gedit", "geany", "gnome-text-editor", "bbedit":
		return []string{"+" + line, path}
	}
	return []string{path}
}

var quotedOrBare = regexp.MustCompile(`"([^"]*)"|'([^']*)'|(\S+)`)

// wordsOf parts a command at spaces outside quotes, unless all of it is a program's path. It expands nothing.
func wordsOf(command string) []string {
	if _, err := exec.LookPath(command); err == nil {
		return []string{command}
	}
	var words []string
	for _, match := range quotedOrBare.FindAllStringSubmatch(command, -1) {
		words = append(words, match[1]+match[2]+match[3])
	}
	return words
}
