// Package git reads a checkout's history. A checkout's settings can name programs, so it uses only
// commands that run no hooks, filters or pagers, and turns off the file monitor and every transport.
package git

import (
	"bytes"
	"context"
	"crypto/sha1"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// Checkout is a folder in a working tree. All paths are slash paths below it.
type Checkout string

// ErrNoGit is the error where git is not installed.
var ErrNoGit = errors.New("git is not installed; install it, or give two lock files")

// Error is git's own complaint.
type Error struct{ Message string }

func (e *Error) Error() string { return "git: " + e.Message }

// A hook that runs Changelens has these set for its own repository.
var inherited = []string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"}

func (c Checkout) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "git", append([]string{"-C", string(c), "--no-pager", "--literal-pathspecs", "-c", "core.fsmonitor="}, args...)...)
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return slices.Contains(inherited, name)
	})
	// A partial clone would fetch what it lacks, through a program that its settings name.
	command.Env = append(command.Env, "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none", "GIT_OPTIONAL_LOCKS=0")
	hideWindow(command)
	return command
}

func (c Checkout) run(ctx context.Context, args ...string) (string, error) {
	out, err := c.command(ctx, args...).Output()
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

func complaint(stderr []byte) error {
	lines := strings.Split(strings.TrimSpace(string(stderr)), "\n")
	at := max(0, slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "fatal: ") }))
	return &Error{strings.TrimPrefix(lines[at], "fatal: ")}
}

// Files lists the files that are tracked, or new and not ignored. It also gives the hash of each that a sparse checkout may leave out.
func (c Checkout) Files(ctx context.Context) (files []string, sparse map[string]string, err error) {
	out, err := c.run(ctx, "ls-files", "-z", "-t", "--stage", "--others", "--exclude-standard")
	sparse = map[string]string{}
	for entry := range strings.FieldsFuncSeq(out, func(r rune) bool { return r == 0 }) {
		name, isNew := strings.CutPrefix(entry, "? ")
		if !isNew {
			var facts string
			facts, name, _ = strings.Cut(entry, "\t")
			if words := strings.Fields(facts); len(words) > 2 && words[0] == "S" {
				sparse[name] = words[2]
			}
		}
		files = append(files, name)
	}
	return files, sparse, err
}

// Commit gives the hash of a revision as a user writes it, or "" if there is none such.
func (c Checkout) Commit(ctx context.Context, revision string) string {
	if strings.HasPrefix(revision, "-") || strings.HasPrefix(revision, "^") {
		return ""
	}
	hash, _ := c.run(ctx, "rev-parse", "--verify", "--quiet", revision+"^{commit}")
	return hash
}

// MergeBase gives the commit at which HEAD parted from another, or "".
func (c Checkout) MergeBase(ctx context.Context, commit string) string {
	hash, _ := c.run(ctx, "merge-base", commit, "HEAD")
	return hash
}

// DefaultBranch gives the default branch's name and commit, or nothing.
func (c Checkout) DefaultBranch(ctx context.Context) (name, commit string) {
	remote, _ := c.run(ctx, "symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD")
	for _, name := range []string{remote, "origin/main", "origin/master", "main", "master", "trunk"} {
		if commit := c.Commit(ctx, name); commit != "" {
			return name, commit
		}
	}
	return "", ""
}

// LastChange gives the newest commit that changed one of the files, or "". A merge counts as one change.
func (c Checkout) LastChange(ctx context.Context, files []string) string {
	command := c.command(ctx, "rev-list", "--max-count=1", "--first-parent", "--stdin")
	command.Stdin = strings.NewReader("HEAD\n--\n" + strings.Join(files, "\n") + "\n")
	out, _ := command.Output()
	return strings.TrimSpace(string(out))
}

// IsShallow reports whether the history is cut off.
func (c Checkout) IsShallow(ctx context.Context) bool {
	out, _ := c.run(ctx, "rev-parse", "--is-shallow-repository")
	return out == "true"
}

// Tree gives the hash of each plain file in a commit.
func (c Checkout) Tree(ctx context.Context, commit string) (map[string]string, error) {
	out, err := c.run(ctx, "ls-tree", "-r", "-z", commit)
	blobs := map[string]string{}
	for entry := range strings.SplitSeq(out, "\x00") {
		facts, name, _ := strings.Cut(entry, "\t")
		if strings.HasPrefix(facts, "100") {
			blobs[name] = facts[strings.LastIndexByte(facts, ' ')+1:]
		}
	}
	return blobs, err
}

// Show gives a file of a commit as it is stored, or its first bytes up to a limit.
func (c Checkout) Show(ctx context.Context, commit, name string, limit int64) ([]byte, error) {
	command := c.command(ctx, "cat-file", "blob", commit+":./"+name)
	var stderr bytes.Buffer
	command.Stderr = &stderr
	out, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, fmt.Errorf("git: %w", err)
	}
	content, err := io.ReadAll(io.LimitReader(out, limit))
	_ = out.Close() // which ends git, if it has more
	failure := command.Wait()
	if failure != nil && int64(len(content)) < limit {
		return nil, complaint(stderr.Bytes())
	}
	return content, err
}

// IsBlob reports whether content has a hash that Tree gave. In a SHA-256 repository it is always false, which only costs time.
func IsBlob(hash string, content []byte) bool {
	sum := sha1.New()
	_, _ = fmt.Fprintf(sum, "blob %d\x00", len(content))
	sum.Write(content)
	return hex.EncodeToString(sum.Sum(nil)) == hash
}
