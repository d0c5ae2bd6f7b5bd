//go:build !windows

package terminal

func attachConsole() {}
