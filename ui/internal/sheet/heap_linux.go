//go:build cgo

package sheet

/*
#include <malloc.h>

static void keepHeap(int bytes) {
#ifdef M_TOP_PAD // only the GNU C library has these
	mallopt(M_TOP_PAD, bytes);
	mallopt(M_MMAP_THRESHOLD, bytes);
#endif
}
*/
import "C"

// With no graphics card, a band's texture lies in the C heap. Left alone, that shrinks and grows again at each key,
// which takes a tenth of a repaint's time.
func init() { C.keepHeap(4 << 20) }
