package pace

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// askForLargePages has the next part of the heap come in large pages, where the system gives those only on request.
// Faults on small pages take a seventh of a reading's time.
func askForLargePages() {
	// This block is never touched. Once it is collected, the heap grows into its addresses.
	block := make([]byte, room)
	_ = unix.Madvise(block, unix.MADV_HUGEPAGE) // a refusal only costs time
	runtime.GC()
}
