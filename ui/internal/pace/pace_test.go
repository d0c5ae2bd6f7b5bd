package pace

import "testing"

func TestTheHeapsRoomIsFixedUntilItIsLarge(t *testing.T) {
	for live, want := range map[uint64]int{0: 3200, 32 << 20: 400, 256 << 20: 50, 480 << 20: 13} {
		if got := percentFor(live); got != want {
			t.Errorf("with %d bytes in use the heap may grow by %d%%, want %d%%", live, got, want)
		}
	}
}
