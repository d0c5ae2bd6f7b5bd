//go:build !windows

package forge

import "os/exec"

func hideConsole(*exec.Cmd) {}
