package terminal

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// leastRoom is how far the heap may always grow between collections. A subcommand seldom fills it,
	// and early collections free little and take a tenth of its time.
	leastRoom = 96 << 20
	// leastPercent is the room of a large heap, which is nearly all notes that stay in use.
	leastPercent = 15
	// smallestHeap is what Go takes any smaller heap for.
	smallestHeap = 4 << 20
)

// paceCollection makes a subcommand collect garbage seldom while it holds little, and often once it holds much.
var paceCollection = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		askForLargePages()
		setPace(struct{}{})
	}
})

func setPace(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(percentFor(live[0].Value.Uint64()))
	// The next collection finds this array unused, and so sets the pace again.
	runtime.AddCleanup(new([64]byte), setPace, struct{}{})
}

func percentFor(liveBytes uint64) int {
	return max(leastPercent, int(100*leastRoom/max(liveBytes, smallestHeap)))
}
