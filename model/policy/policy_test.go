package policy

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const example = `# Agreed at the last review.
exclude = ["testdata/**", "*.golden", "!keep.golden", "/build/"]

[[accept]] # until the old cluster goes
subject = "--legacy-vent"
reason = "Only the old kiln"
`

var move = Entry{Dependency: "kiln", To: "2.0.0", Reason: "Read \"twice\"\nby us"}

// checkoutWith makes a git checkout with a policy, unless its text is empty.
func checkoutWith(t *testing.T, text string) string {
	t.Helper()
	root := t.TempDir()
	must(t, os.Mkdir(filepath.Join(root, ".git"), 0o700))
	if text != "" {
		must(t, os.WriteFile(filepath.Join(root, FileName), []byte(text), 0o600))
	}
	return root
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T, folder string) *Policy {
	t.Helper()
	policy, err := Load(folder)
	must(t, err)
	return policy
}

func TestExcludesHoweverTheFileIsSaved(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(example)
	must(t, err)
	for _, text := range []string{example, "\uFEFF" + example, strings.ReplaceAll(example, "\n", "\r\n"), wide} {
		root := checkoutWith(t, text)
		policy := load(t, root)
		for name, want := range map[string]bool{
			"testdata/a/go.mod": true, "src/testdata/go.mod": false, "src/a.golden": true, "src/keep.golden": false,
			"build/out/a.js": true, "src/build/a.js": false, "../a.golden": false,
		} {
			if policy.Excludes(filepath.Join(root, name), false) != want {
				t.Errorf("Excludes(%s) is not %v", name, want)
			}
		}
		if len(policy.Findings()) != 1 || len(policy.Moves()) != 0 {
			t.Errorf("the entries are %v", policy.Entries)
		}
	}
}

func TestAFolderTakesThePolicyOfItsCheckoutOnly(t *testing.T) {
	root := checkoutWith(t, example)
	if got := load(t, filepath.Join(root, "src")).Path; got != filepath.Join(root, FileName) {
		t.Errorf("a folder in the checkout has %s", got)
	}
	named := filepath.Join(root, "testdata", "a")
	if load(t, named).Excludes(filepath.Join(named, "go.mod"), false) {
		t.Error("a folder that is named outright is excluded")
	}
	must(t, os.MkdirAll(filepath.Join(root, "inner", ".git"), 0o700))
	if entries := load(t, filepath.Join(root, "inner")).Entries; entries != nil {
		t.Errorf("a checkout within has %v", entries)
	}
	must(t, os.Remove(filepath.Join(root, ".git")))
	if entries := load(t, filepath.Join(root, "src")).Entries; entries != nil {
		t.Errorf("a folder in no checkout has %v", entries)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"exclude = []\nreason = \n":                               "line 2",
		"\n\nexclude = \"docs\"\n":                                "line 3",
		"exlude = []\n":                                           "exlude",
		"exclude = [\"docs/[a\"]\n":                               "docs/[a",
		"[[accept]]\nsubject = \"a\"\nwhy = \"b\"\n":              "accept.why",
		"[[accept]]\nsubject = \"a\"\nexclude = []\n":             "above the first",
		"[[accept]]\nsubject = \"a\"\n":                           "number 1 needs a reason",
		"[[accept]]\nreason = \"b\"\n":                            "either a subject or a dependency",
		"[[accept]]\ndependency = \"a\"\nreason = \"b\"\n":        "needs the key to",
		"[[accept]]\nsubject = \"a\"\nto = \"1\"\nreason = \"b\"": "goes with a dependency",
		strings.Repeat("#", maxBytes+1):                           "limit",
	} {
		_, err := Load(checkoutWith(t, text))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), FileName) {
			t.Errorf("%.40q: %v does not say %q", text, err, want)
		}
	}
}

func TestAcceptKeepsAllThatTheFileHas(t *testing.T) {
	for _, text := range []string{"", example, strings.TrimSpace(example), strings.ReplaceAll(example, "\n", "\r\n")} {
		root := checkoutWith(t, text)
		want := load(t, root).Entries
		want = append(want, move)
		for range 2 {
			_, err := Accept(root, move)
			must(t, err)
		}
		if got := load(t, root).Entries; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		written, err := textOf(filepath.Join(root, FileName))
		must(t, err)
		mixesLineEnds := strings.Contains(text, "\r") && strings.Count(written, "\r\n") != strings.Count(written, "\n")
		if !strings.HasPrefix(written, text) || mixesLineEnds {
			t.Errorf("%q became %q", text, written)
		}
	}
}

func TestAcceptLeavesAloneWhatItCannotAddTo(t *testing.T) {
	for _, text := range []string{"exclude = [", `accept = [{subject = "a", reason = "b"}]`} {
		root := checkoutWith(t, text)
		_, err := Accept(root, move)
		if written, _ := textOf(filepath.Join(root, FileName)); err == nil || written != text {
			t.Errorf("%q became %q, with the error %v", text, written, err)
		}
	}
}
