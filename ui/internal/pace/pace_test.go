package pace

import "testing"

func TestTheHeapsRoomIsFixedUntilItIsLarge(t *testing.T) {
	for live, want := range map[uint64]int{0: 2400, 24 << 20: 400, 192 << 20: 50, 480 << 20: 13} {
		if got := percentFor(live); got != want {
			t.Errorf("with %d bytes in use the heap may grow by %d%%, want %d%%", live, got, want)
		}
	}
}
