package review

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
	"changelens/model/review/internal/compare"
)

func TestWhatIsComparedIsChosenAndSaid(t *testing.T) {
	m := newMachine(t)
	expect := func(base, moved, said string) {
		t.Helper()
		r := m.compare(base)
		m.equal(keys(r.Dependencies), moved)
		m.contains(r.Compared, said)
		if base == "" && moved != "" {
			m.equal(keys(m.compare(r.Base).Dependencies), moved)
		}
	}
	m.commit(npmLock("kiln=1.0.0"))
	expect("", "", "since the first commit")
	m.commit(npmLock("kiln=1.1.0"))
	m.commit(files{"README": "Later"})
	expect("", "npm:kiln 1.0.0 1.1.0", "the last commit that changed a dependency file")
	m.write(npmLock("kiln=1.1.2"))
	expect("", "npm:kiln 1.1.0 1.1.2", "uncommitted changes")
	m.git("branch", "bump")
	m.commit(npmLock("kiln=1.1.5"))
	m.git("checkout", "-q", "bump")
	m.commit(npmLock("kiln=1.2.0"))
	m.commit(npmLock("kiln=1.3.0"))
	expect("", "npm:kiln 1.1.0 1.3.0", "merge base with main")
	m.write(npmLock("kiln=2.0.0"))
	expect("", "npm:kiln 1.1.0 2.0.0", "merge base with main")
	expect("HEAD", "npm:kiln 1.3.0 2.0.0", "with HEAD (")
	expect("main", "npm:kiln 1.1.5 2.0.0", "with main (")
	expect("main...HEAD", "npm:kiln 1.1.0 2.0.0", "merge base with main")
}

func TestOneBadLockFileLeavesTheOthers(t *testing.T) {
	m := newMachine(t)
	m.commit(files{"a b/requirements.txt": "sail==1\n", "web/yarn.lock": "kiln@1:\n  version \"1.0.0\"\n", "old/go.mod": "broken, but unchanged", "go.mod": "module a\n"})
	m.must(os.Remove(filepath.Join(m.app, "web", "yarn.lock")))
	m.write(files{
		"a b/requirements.txt": "sail==2\n", "go.mod": "module a\n<<<<<<< HEAD\n", "web/package-lock.json": npmLock("kiln=2.0.0")["package-lock.json"],
		"vendor/x/requirements.txt": "mast==1\n",
	})
	r := m.compare("")
	m.equal(keys(r.Dependencies), "npm:kiln 1.0.0 2.0.0, pypi:sail 1 2")
	if len(r.Problems) != 1 || !errors.Is(r.Problems[0], lock.ErrConflict) || len(r.Watch) != 6 {
		t.Errorf("problems %v, watching %v", r.Problems, r.Watch)
	}
	for _, part := range []string{"a b", "a b/requirements.txt"} {
		r, err := Compare(t.Context(), Input{Paths: []string{filepath.Join(m.app, part)}})
		m.must(err)
		m.equal(keys(r.Dependencies), "pypi:sail 1 2")
	}
}

func TestAMoveInSeveralLockFilesIsOne(t *testing.T) {
	m := newMachine(t)
	m.commit(files{"requirements.txt": "-c pins.txt\n", "pins.txt": "sail==1\n", "docs/requirements.txt": "sail==1\n"})
	m.write(files{"pins.txt": "sail==2\n", "docs/requirements.txt": "sail==2\n"})
	if r := m.compare(""); len(r.Dependencies) != 1 || len(r.Dependencies[0].LockFiles) != 2 {
		t.Errorf("%s, in %v", keys(r.Dependencies), r.LockFiles)
	}
}

func TestNothingFromTheCheckoutIsRun(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the program is a shell script")
	}
	m := newMachine(t)
	m.commit(npmLock("kiln=1.0.0"))
	m.commit(npmLock("kiln=2.0.0"))
	trace, program := filepath.Join(m.home, "ran"), filepath.Join(m.app, "program")
	script := "#!/bin/sh\ntouch " + trace + "\n"
	m.write(files{"program": script, ".git/hooks/post-index-change": script, ".gitattributes": "* filter=own diff=own\n"})
	for _, setting := range []string{"core.fsmonitor", "core.pager", "filter.own.clean", "filter.own.smudge", "diff.own.textconv", "diff.external"} {
		m.git("config", setting, program)
	}
	m.equal(keys(m.read().Dependencies), "npm:kiln 1.0.0 2.0.0")
	if _, err := Compare(t.Context(), Input{Paths: []string{m.app}, Base: "--output=" + trace}); !errors.Is(err, compare.ErrNoRevision) {
		t.Errorf("a flag as the base gave %v", err)
	}
	if _, err := os.Stat(trace); err == nil {
		t.Fatal("the checkout's program ran")
	}
	m.git("status")
	if _, err := os.Stat(trace); err != nil {
		t.Error("the program does not run for plain git either, so the test shows nothing")
	}
}

func TestInputsThatCannotBeReviewed(t *testing.T) {
	m := newMachine(t)
	fails := func(want error, base string, paths ...string) {
		t.Helper()
		if _, err := Compare(t.Context(), Input{Paths: paths, Base: base}); !errors.Is(err, want) {
			t.Errorf("%v gave %v, not %v", paths, err, want)
		}
	}
	fails(compare.ErrNoCommit, "", m.app)
	m.commit(nil)
	fails(compare.ErrNoLockFiles, "", m.app)
	if IsCheckout(t.Context(), m.app) {
		t.Error("a checkout with no lock file is offered")
	}
	m.commit(npmLock("kiln=1.0.0"))
	lock := filepath.Join(m.app, "package-lock.json")
	if !IsCheckout(t.Context(), m.app) || IsCheckout(t.Context(), lock) || !IsLockFile(lock) || IsLockFile(m.app) {
		t.Error("a checkout and a lock file are not told apart")
	}
	fails(compare.ErrNoRevision, "nowhere", m.app)
	fails(os.ErrNotExist, "", filepath.Join(m.home, "none"))
	fails(ErrBaseOfFiles, "main", lock, lock)
	fails(ecosystem.ErrUnknownFormat, "", lock, filepath.Join(m.app, ".gitignore"))
	m.git("clone", "-q", "--depth=1", "file://"+filepath.ToSlash(m.app), "../shallow")
	fails(compare.ErrShallow, "", filepath.Join(m.home, "shallow"))

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := m.compare("").Read(ctx, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled reading gave %v", err)
	}
}
