package terminal

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

// putOffCollection lets the heap grow to 96 MB before it is next collected. A subcommand seldom gets that far,
// and the early collections free little and take a tenth of its time.
var putOffCollection = sync.OnceFunc(func() {
	const percent = 2400 // of the 4 MB at which Go begins
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(percent)
	// The next collection finds this array unused, and so brings back the usual pace.
	runtime.AddCleanup(new([64]byte), func(usual int) { debug.SetGCPercent(usual) }, usual)
})
