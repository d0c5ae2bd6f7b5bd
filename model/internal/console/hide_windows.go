// Package console keeps a console from flashing up beside the window when another program is run.
package console

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// Hide makes a command run without one.
func Hide(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
