package forge

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

// hideConsole keeps a console from flashing up over the window.
func hideConsole(command *exec.Cmd) {
	command.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
