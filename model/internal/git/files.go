package git

import (
	"bytes"
	"context"
	"crypto/sha1"
	"encoding/hex"
	"fmt"
	"io"
	"strings"
)

const submoduleMode = "160000"

// Listing is what a working tree has.
type Listing struct {
	// Files are tracked, or new and not ignored.
	Files []string
	// Sparse has the hash of each file that a sparse checkout may leave out.
	Sparse map[string]string
	// Submodules has each one's commit, as it is staged.
	Submodules map[string]string
}

// List lists the working tree.
func (c Checkout) List(ctx context.Context) (Listing, error) {
	out, err := c.run(ctx, "ls-files", "-z", "-t", "--stage", "--others", "--exclude-standard")
	listing := Listing{Sparse: map[string]string{}, Submodules: map[string]string{}}
	for entry := range strings.SplitSeq(out, "\x00") {
		if name, isNew := strings.CutPrefix(entry, "? "); isNew {
			listing.Files = append(listing.Files, name)
			continue
		}
		facts, name, _ := strings.Cut(entry, "\t")
		words := strings.Fields(facts) // a tag, the mode, the hash and the stage
		if len(words) < 3 {
			continue
		}
		if words[1] == submoduleMode {
			listing.Submodules[name] = words[2]
			continue
		}
		if words[0] == "S" {
			listing.Sparse[name] = words[2]
		}
		listing.Files = append(listing.Files, name)
	}
	return listing, err
}

// Tree has the hashes of a commit's plain files, and its submodules' commits.
type Tree struct{ Files, Submodules map[string]string }

// Tree lists a commit.
func (c Checkout) Tree(ctx context.Context, commit string) (Tree, error) {
	out, err := c.run(ctx, "ls-tree", "-r", "-z", commit)
	tree := Tree{Files: map[string]string{}, Submodules: map[string]string{}}
	for entry := range strings.SplitSeq(out, "\x00") {
		facts, name, _ := strings.Cut(entry, "\t")
		hash := facts[strings.LastIndexByte(facts, ' ')+1:]
		if strings.HasPrefix(facts, "100") {
			tree.Files[name] = hash
		} else if strings.HasPrefix(facts, submoduleMode) {
			tree.Submodules[name] = hash
		}
	}
	return tree, c.explained(ctx, err)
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
	if command.Wait() != nil && int64(len(content)) < limit {
		return nil, c.explained(ctx, complaint(stderr.Bytes()))
	}
	return content, err
}

// IsBlob reports whether content has a hash that Tree gave. In a SHA-256 repository it is always false, which only
// costs time.
func IsBlob(hash string, content []byte) bool {
	sum := sha1.New()
	_, _ = fmt.Fprintf(sum, "blob %d\x00", len(content))
	sum.Write(content)
	return hex.EncodeToString(sum.Sum(nil)) == hash
}
