package launch

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sys/windows"
)

func openLink(_ context.Context, address string) error { return shellExecute("open", address) }

// openText never asks for "open", which runs a script.
func openText(ctx context.Context, path string) error {
	if shellExecute("edit", path) == nil {
		return nil
	}
	return run(ctx, "notepad.exe", path)
}

func shellExecute(verb, target string) error {
	wide, err := windows.UTF16PtrFromString(target)
	if err != nil {
		return err
	}
	// The shell may hand the target to an extension that needs COM on this thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, windows.StringToUTF16Ptr(verb), wide, nil, nil, windows.SW_SHOWNORMAL)
}

// prepare refuses what cmd.exe would act on, since Windows gives a batch file's arguments to that.
func prepare(program *exec.Cmd) error {
	extension := strings.ToLower(filepath.Ext(program.Path))
	isBatch := extension == ".cmd" || extension == ".bat"
	if isBatch && strings.ContainsAny(strings.Join(program.Args[1:], ""), `&|<>^%!"`) {
		return errors.New("the file's name is not safe to give to a batch file; set VISUAL to an .exe")
	}
	return nil
}
