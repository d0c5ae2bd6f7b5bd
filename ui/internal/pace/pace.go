// Package pace says how often garbage is collected. Setting GOGC overrules all of it.
package pace

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// room is how far a small heap may grow between collections. A subcommand seldom fills it,
	// and early collections free little and take a tenth of its time.
	room = 128 << 20
	// A large heap is nearly all notes that stay in use, so it gets only a share of its size as room.
	largeHeap        = 384 << 20
	largeHeapPercent = 13
	// smallestHeap is what Go takes any smaller heap for.
	smallestHeap = 4 << 20
)

func isOverruled() bool { return os.Getenv("GOGC") != "" }

func set(percent int) {
	if !isOverruled() {
		debug.SetGCPercent(percent)
	}
}

// ForStart is slow, since reading makes much short-lived garbage. Go's own pace takes a fifth of the time.
func ForStart() { set(300) }

// ForOpenWindow keeps a window from growing to four times what it holds.
// Keys and scrolling make little garbage, so a third more is room enough.
func ForOpenWindow() { set(35) }

// ForCommand makes a subcommand collect seldom while it holds little, and often once it holds much.
var ForCommand = sync.OnceFunc(func() {
	if !isOverruled() {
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
	if liveBytes >= largeHeap {
		return largeHeapPercent
	}
	return int(100 * room / max(liveBytes, smallestHeap))
}
