package crashlog

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestMain doubles as the program that crashes.
func TestMain(m *testing.M) {
	if folder := os.Getenv("CRASHLOG_FOLDER"); folder != "" {
		_, err := Start(folder)
		if err == nil && os.Getenv("CRASHLOG_END") == "panic" {
			go panic("the lid came off")
			select {}
		}
		os.Exit(1)
	}
	os.Exit(m.Run())
}

func runTo(t *testing.T, end, folder string) {
	t.Helper()
	command := exec.Command(os.Args[0])
	command.Env = append(os.Environ(), "CRASHLOG_FOLDER="+folder, "CRASHLOG_END="+end)
	if command.Run() == nil {
		t.Fatal("the program ended well")
	}
}

func start(t *testing.T, folder string) *Log {
	t.Helper()
	log, err := Start(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(log.Stop)
	return log
}

func TestTheNextStartAloneLearnsOfACrash(t *testing.T) {
	folder := t.TempDir()
	runTo(t, "exit", folder)
	runTo(t, "panic", folder)
	next := start(t, folder)
	if len(next.Earlier) != 1 {
		t.Fatalf("got %v", next.Earlier)
	}
	if report, _ := os.ReadFile(next.Earlier[0]); !strings.HasPrefix(string(report), "Changelens ") || !strings.Contains(string(report), "the lid came off") {
		t.Errorf("the log holds %q", report)
	}
	beside := start(t, folder)
	if _, err := os.Stat(next.stem + runningSuffix); len(beside.Earlier) > 0 || err != nil && beside.stem != next.stem {
		t.Errorf("a second window found %v, and the first's file gives %v", beside.Earlier, err)
	}
	beside.Stop()
	next.Stop()
	if left, _ := os.ReadDir(filepath.Join(folder, "crashes")); len(left) != 1 {
		t.Errorf("%v are left", left)
	}
}

func TestOnlyTheNewestLogsAreKept(t *testing.T) {
	folder := t.TempDir()
	for range mostLogs + 3 {
		runTo(t, "panic", folder)
	}
	newest := start(t, folder).Earlier
	logs := stemsIn(filepath.Join(folder, "crashes"), logSuffix)
	if len(logs) != mostLogs || len(newest) != 1 || logs[mostLogs-1]+logSuffix != newest[0] {
		t.Errorf("%v are kept, and %v told", logs, newest)
	}
}
