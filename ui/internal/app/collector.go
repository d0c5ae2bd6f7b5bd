package app

import (
	"os"
	"runtime/debug"
)

// collectSooner ends the slow pace of garbage collection that the program starts with.
// That speeds the first reading, but would let an open window grow to four times what it holds.
// Keys and scrolling make little garbage, so a third more is room enough.
func collectSooner() {
	const percent = 35
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
