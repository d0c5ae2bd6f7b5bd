package usage

import "testing"

func TestIsDocument(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       bool
	}{
		{"README.MD", "loom --wet", true},
		{"NOTES", "# Weaving\n\nWe used to run it so:\n\n    loom --wet\n", true},
		{"docs/weaving", "```\nloom --wet\n```\n", true},
		{"todo.txt", "- Stop passing --wet to loom\n", true},
		{"bin/weave", "#!/bin/sh\ncat <<END\nThis is how to weave.\nEND\nloom --wet\n", false},
		{"Dockerfile", "From wool as base\nRUN loom --wet\n", false},
		{"default/loom", "# These are its flags.\nARGS=--wet and --dry too\n", false},
		{"loomrc", "Name = a long rug\nTitle: a long rug\nRUN loom weave now\n", false},
		{"requirements.txt", "Loom[silk] >= 2\n", false},
	} {
		if got := isDocument(c.name, c.text); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}
