//go:build !linux || !cgo || ci

package rest

import "time"

// Elsewhere the thread never sleeps.

func onUIThread(func())           {}
func waitForEvents(time.Duration) {}
func interruptWait()              {}
