package app

import (
	"os"
	"runtime/debug"
)

// collectAsUsual ends the slow pace of garbage collection that the program starts with.
// That speeds the first reading, but would let an open window grow to four times what it holds.
func collectAsUsual() {
	const usual = 100
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(usual)
	}
}
