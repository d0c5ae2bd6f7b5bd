// Package git reads a checkout's history. A checkout's settings can name programs, so it uses only
// commands that run no hooks, filters or pagers, and turns off the file monitor and every transport.
package git

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"

	"changelens/model/internal/console"
)

// Checkout is a folder in a working tree. All paths are slash paths below it.
type Checkout string

// ErrNoGit is the error where git is not installed.
var ErrNoGit = errors.New("git is not installed; install it, or give two lock files")

// Error is git's own complaint.
type Error struct {
	Message string
	// Remedy says what to do about it, where that is known.
	Remedy string
}

func (e *Error) Error() string {
	if e.Remedy == "" {
		return "git: " + e.Message
	}
	return "git: " + e.Message + "; " + e.Remedy
}

// A hook that runs Changelens has these set for its own repository.
var inherited = []string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"}

func (c Checkout) command(ctx context.Context, args ...string) *exec.Cmd {
	options := []string{"-C", string(c), "--no-pager", "--literal-pathspecs", "-c", "core.fsmonitor="}
	command := exec.CommandContext(ctx, "git", append(options, args...)...)
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return slices.Contains(inherited, name)
	})
	// A partial clone would fetch what it lacks, through a program that its settings name.
	command.Env = append(command.Env, "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none")
	command.Env = append(command.Env, "GIT_OPTIONAL_LOCKS=0", "LC_ALL=C")
	console.Hide(command)
	return command
}

func (c Checkout) run(ctx context.Context, args ...string) (string, error) {
	return output(ctx, c.command(ctx, args...))
}

func output(ctx context.Context, command *exec.Cmd) (string, error) {
	out, err := command.Output()
	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return "", ErrNoGit
	case errors.As(err, &exit):
		return "", complaint(exit.Stderr)
	}
	return strings.TrimSuffix(string(out), "\n"), err
}

func complaint(stderr []byte) *Error {
	lines := strings.Split(strings.TrimSpace(string(stderr)), "\n")
	at := max(0, slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "fatal: ") }))
	fault := &Error{Message: strings.TrimPrefix(lines[at], "fatal: ")}
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "git config") && strings.Contains(line, "safe.directory") {
			fault.Remedy = "another user owns it; if you trust it, run " + line
		}
	}
	return fault
}

// explained puts the cause in place of git's complaint about an object that a partial clone lacks.
func (c Checkout) explained(ctx context.Context, err error) error {
	if !errors.As(err, new(*Error)) {
		return err
	}
	promisors, _ := c.run(ctx, "config", "--get-regexp", `^remote\..*\.promisor$|^extensions\.partialclone$`)
	if promisors == "" {
		return err
	}
	return &Error{
		Message: "this partial clone lacks the old files",
		Remedy:  "run git fetch --refetch --no-filter, or clone without --filter",
	}
}
