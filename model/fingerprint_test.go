package model

import "testing"

func TestAFingerprintIsLettersAndDigits(t *testing.T) {
	for text, want := range map[string]struct {
		kept    string
		letters int
	}{
		"Fix `the` LID, @[{!": {"fixthelid", 9},
		"v1.1.10":             {"v1.1.10", 5},
		"1 - 11 a 0":          {"1.11a0", 5},
		"1→2 É—ß\xff":         {"1.2éß", 4},
	} {
		if kept, letters := appendLetters(nil, text); string(kept) != want.kept || letters != want.letters {
			t.Errorf("%q gives %q and %d, want %v", text, kept, letters, want)
		}
	}
}
