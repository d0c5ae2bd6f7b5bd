//go:build !windows

// Package console keeps a console from flashing up beside the window when another program is run.
package console

import "os/exec"

// Hide has nothing to do on this system.
func Hide(*exec.Cmd) {}
