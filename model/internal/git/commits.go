package git

import (
	"context"
	"strings"

	"changelens/model/internal/commit"
)

// A tag with a message is an object of its own; the starred fields are those of the commit that it is on.
const tagFormat = "%(refname:strip=2) %(creatordate:short) " +
	"%(if)%(*objecttype)%(then)%(*objecttype) %(*objectname)%(else)%(objecttype) %(objectname)%(end)"

// Tags lists the tags that are on commits.
func (c Checkout) Tags(ctx context.Context) ([]commit.Tag, error) {
	out, err := c.run(ctx, "for-each-ref", "--format="+tagFormat, "refs/tags")
	var tags []commit.Tag
	for line := range strings.SplitSeq(out, "\n") {
		fields := strings.Split(line, " ")
		if len(fields) == 4 && fields[2] == "commit" {
			tags = append(tags, commit.Tag{Name: fields[0], Day: fields[1], Commit: fields[3]})
		}
	}
	return tags, err
}

// Range is the commits that one of Tips contains, and none of Ends. All are hashes.
type Range struct{ Tips, Ends []string }

func (c Checkout) revList(ctx context.Context, r Range, args ...string) (string, error) {
	var revisions strings.Builder
	for _, tip := range r.Tips {
		revisions.WriteString(tip + "\n")
	}
	for _, end := range r.Ends {
		revisions.WriteString("^" + end + "\n")
	}
	command := c.command(ctx, append([]string{"rev-list", "--stdin"}, args...)...)
	command.Stdin = strings.NewReader(revisions.String())
	out, err := output(ctx, command)
	return out, c.explained(ctx, err)
}

// Commits reads a range. It uses rev-list, since the settings of git log can name a program to check signatures.
func (c Checkout) Commits(ctx context.Context, r Range) ([]commit.Commit, error) {
	out, err := c.revList(ctx, r, "--encoding=UTF-8", "--format=%P%n%B%x00")
	commits := make([]commit.Commit, 0, strings.Count(out, "\x00"))
	for record := range strings.SplitSeq(out, "\x00") {
		header, rest, found := strings.Cut(strings.TrimLeft(record, "\n"), "\n")
		if !found {
			continue
		}
		parents, message, _ := strings.Cut(rest, "\n")
		commits = append(commits, commit.Commit{
			Hash:    strings.TrimPrefix(header, "commit "),
			Parents: strings.Fields(parents),
			Message: strings.ToValidUTF8(message, "\uFFFD"),
		})
	}
	return commits, err
}

// Touching gives the hashes of those in a range that change something in one of the folders. Merges are left out.
func (c Checkout) Touching(ctx context.Context, r Range, folders []string) (map[string]bool, error) {
	out, err := c.revList(ctx, r, append([]string{"--full-history", "--no-merges", "--"}, folders...)...)
	touches := map[string]bool{}
	for hash := range strings.FieldsSeq(out) {
		touches[hash] = true
	}
	return touches, err
}

// Folders lists all the folders of a commit.
func (c Checkout) Folders(ctx context.Context, hash string) ([]string, error) {
	out, err := c.run(ctx, "ls-tree", "-r", "-d", "-z", "--name-only", hash)
	return strings.FieldsFunc(out, func(r rune) bool { return r == 0 }), c.explained(ctx, err)
}
