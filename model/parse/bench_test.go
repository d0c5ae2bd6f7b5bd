package parse_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/parse"
)

func benchmarkRead(b *testing.B, name, text string) {
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := parse.Read(model.File{Name: name}, text); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCorpus(b *testing.B) {
	corpus := os.Getenv("CHANGELENS_CORPUS")
	if corpus == "" {
		b.Skip("CHANGELENS_CORPUS is not set")
	}
	for _, name := range []string{
		"kubernetes/CHANGELOG-1.10.md", "kubernetes/CHANGELOG-1.25.md", "projects/debhelper/debian/changelog", "projects/coreutils/NEWS",
		"projects/zstd/CHANGELOG", "projects/asciidoctor/CHANGELOG.adoc", "projects/sqlalchemy/doc/build/changelog/changelog_20.rst",
	} {
		content, err := os.ReadFile(filepath.Join(corpus, name))
		if err != nil {
			b.Fatal(err)
		}
		b.Run(filepath.Base(name), func(b *testing.B) { benchmarkRead(b, name, string(content)) })
	}
}

// BenchmarkGrowth reads each strange input at two sizes. Its bytes a second must not fall with the size.
func BenchmarkGrowth(b *testing.B) {
	for _, input := range []struct{ name, start, piece string }{
		{"thanks.md", "## 1.0.0\n- Thanks to", " @person%d\n "},
		{"sigs.md", "## 1.0.0\n- A note (#1, @ex)", " [SIG A%d]\n "},
		{"tags.md", "## 1.0.0\n- Sorting", " <table> %d\n "},
		{"people.md", "## 1.0.0\n### Contributors\n", "- Person Number%d\n"},
		{"lines.txt", "v1.0.0 (2020-01-02)\n", "cli: mend `part %d' *now*\n"},
		{"releases.txt", "", "Version 1.%d (2020-01-02)\n\n- Mend it\n\n"},
		{"roles.rst", "1.0.0\n=====\n\n- A note", " :class:`~a.C%d` `open\n "},
		{"blocks.adoc", "== 1.0.0\n", "----\n* a *b %d\n....\n"},
		{"changelog", "kiln (1.0-1) unstable; urgency=low\n\n  * A note\n", "    Closes: #%d\n"},
	} {
		for _, count := range []int{10_000, 40_000} {
			var text strings.Builder
			text.WriteString(input.start)
			for i := range count {
				fmt.Fprintf(&text, input.piece, i+1)
			}
			b.Run(fmt.Sprint(input.name, "/", count), func(b *testing.B) { benchmarkRead(b, input.name, text.String()) })
		}
	}
}
