//go:build unix

package watch

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
)

var quickPace = pace{settle: 10 * time.Millisecond, longest: 100 * time.Millisecond, glance: 20 * time.Millisecond}

func inShell(t *testing.T, script string) {
	t.Helper()
	if output, err := exec.Command("sh", "-ec", script).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", script, err, output)
	}
}

func startTestWatcher(t *testing.T, options Options) <-chan struct{} {
	t.Helper()
	others, changed := goleak.IgnoreCurrent(), make(chan struct{}, 1000)
	options.pace, options.Changed = quickPace, func() { changed <- struct{}{} }
	w := Start(options)
	t.Cleanup(func() {
		w.Close()
		goleak.VerifyNone(t, others)
	})
	return changed
}

func tells(changed <-chan struct{}, within time.Duration) bool {
	select {
	case <-changed:
		return true
	case <-time.After(within):
		return false
	}
}

// Each step is a script that must be told of, or, after "!", must not.
func TestWatchingSurvives(t *testing.T) {
	lockFiles := func(name string) bool { return name == "go.mod" }
	for name, c := range map[string]struct {
		setup   string
		options Options
		steps   []string
	}{
		"a folder that is made again": {"mkdir p; echo 1 >p/NEWS", Options{Sources: []string{"p"}}, []string{
			"! echo 1 >p/main.go; mkdir p/src", "rm -r p", "mkdir p; echo 2 >p/NEWS", "echo 3 >p/NEWS",
			"rm -r p; mkdir p; echo 4 >p/NEWS", "echo 5 >p/NEWS",
		}},
		"a file's folder that is moved away": {"mkdir -p a/p; echo 1 >a/p/NEWS", Options{Sources: []string{"a/p/NEWS"}}, []string{
			"mv a b", "! echo 2 >b/p/NEWS", "mkdir -p a/p; echo 3 >a/p/NEWS", "echo 4 >a/p/x; mv a/p/x a/p/NEWS", "! echo 1 >a/p/CHANGES",
		}},
		"a new folder of changelogs": {"mkdir p", Options{Sources: []string{"p"}}, []string{
			"! mkdir p/CHANGELOG", "echo 1 >p/CHANGELOG/CHANGELOG-1.0.md", "mkdir -p p/docs/releases; echo 1 >p/docs/releases/v1.1.0.md",
			"echo 2 >p/docs/releases/v1.1.0.md",
		}},
		"a linked file in a folder": {"mkdir p x y; echo 1 >x/a; echo 1 >y/b; ln -s ../x/a p/NEWS", Options{Sources: []string{"p"}}, []string{
			"echo 2 >x/a", "ln -sf ../y/b p/NEWS", "! echo 3 >x/a", "echo 2 >y/b", "rm y/b", "echo 3 >y/b",
		}},
		"a link that is turned": {"mkdir x y; echo 1 >x/NEWS; echo 1 >y/NEWS; ln -s x p", Options{Sources: []string{"p"}}, []string{
			"ln -sfn y p", "echo 2 >y/NEWS", "! echo 2 >x/NEWS",
		}},
		"a guide": {"mkdir p; echo 1 >p/NEWS", Options{Sources: []string{"p"}}, []string{
			"echo 1 >p/UPGRADING.md", "mkdir -p p/docs/migration; echo 1 >p/docs/migration/v2.md",
			"echo 2 >p/docs/migration/v2.md", "! echo 1 >p/docs/install.md",
		}},
		"a checkout's tags": {
			"mkdir -p p/.git/objects p/.git/refs/tags; touch p/.git/HEAD p/NEWS", Options{Sources: []string{"p"}},
			[]string{"echo 1 >p/.git/refs/tags/v1.0.0", "! echo 1 >p/.git/index", "echo 1 >p/.git/packed-refs"},
		},
		"a tree": {"mkdir -p p/a p/.git", Options{Trees: []string{"p"}}, []string{
			"echo 1 >p/a/job.yaml", "! echo 1 >p/.git/index; mkdir p/node_modules; echo 1 >p/node_modules/x", "mkdir -p p/pods/c; echo 1 >p/pods/c/x",
			"mv p/pods p/d", "echo 2 >p/d/c/x", "rm -r p/d",
		}},
		"a tree's lock files": {"mkdir p q; echo 1 >q/go.mod", Options{Trees: []string{"p"}, Matters: lockFiles}, []string{
			"! mkdir p/a; echo 1 >p/a/main.go", "echo 1 >p/a/go.mod", "mv q p/q", "mv p/q q", "! echo 2 >q/go.mod",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			inShell(t, c.setup)
			changed := startTestWatcher(t, c.options)
			for _, step := range c.steps {
				script, quiet := strings.CutPrefix(step, "!")
				inShell(t, script)
				if !quiet && !tells(changed, 10*time.Second) || quiet && tells(changed, quickPace.longest) {
					t.Fatalf("wrong at %q", step)
				}
				for more := !quiet; more; { // a script may be told of in parts
					more = tells(changed, 2*quickPace.longest)
				}
			}
		})
	}
}

func TestAFileThatIsNeverStillIsToldOf(t *testing.T) {
	file := filepath.Join(t.TempDir(), "NEWS")
	changed := make(chan struct{}, 1000)
	slow := quickPace
	slow.settle = time.Hour
	w := Start(Options{Sources: []string{file}, Changed: func() { changed <- struct{}{} }, pace: slow})
	defer w.Close()
	for began := time.Now(); len(changed) < 2; time.Sleep(time.Millisecond) {
		if err := os.WriteFile(file, []byte("1"), 0o600); err != nil || time.Since(began) > 10*time.Second {
			t.Fatal("nothing was told", err)
		}
	}
}

func TestTroubleThatComesLaterIsToldAndSoIsItsEnd(t *testing.T) {
	t.Chdir(t.TempDir())
	inShell(t, "mkdir -p p/a q/a q/b q/c")
	troubles := make(chan error, 10)
	startTestWatcher(t, Options{Trees: []string{"p"}, Trouble: func(err error) { troubles <- err }, mostFolders: 4})
	for _, step := range []struct {
		script string
		want   error
	}{{"mv q p/q", errTooManyFolders}, {"mv p/q q", nil}} {
		inShell(t, step.script)
		select {
		case err := <-troubles:
			if !errors.Is(err, step.want) {
				t.Fatalf("%s gives %v", step.script, err)
			}
		case <-time.After(10 * time.Second):
			t.Fatalf("%s gives nothing", step.script)
		}
	}
}
