//go:build !windows

package launch

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

func openLink(ctx context.Context, address string) error {
	if runtime.GOOS == "darwin" {
		return run(ctx, "open", address)
	}
	return openOnDesktop(ctx, address)
}

// openText never asks for what a double click does where that may be to run the file.
func openText(ctx context.Context, path string) error {
	if runtime.GOOS == "darwin" {
		return run(ctx, "open", "-t", path)
	}
	if strings.EqualFold(filepath.Ext(path), ".desktop") {
		return errors.New("the system would run this file; set VISUAL to your editor")
	}
	return openOnDesktop(ctx, path)
}

func openOnDesktop(ctx context.Context, target string) error {
	opener := installed([]string{"xdg-open"}, []string{"gio", "open"})
	if opener == nil {
		return errors.New("xdg-open is not installed")
	}
	return run(ctx, append(opener, target)...)
}

// prepare gives a program its own session. There it is safe from a Ctrl+C meant for us, and cannot take our terminal.
func prepare(program *exec.Cmd) error {
	program.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return nil
}
