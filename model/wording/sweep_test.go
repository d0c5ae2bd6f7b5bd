package wording

import "testing"

func TestASweepRemovesWhatWasDeprecatedAndNamesNothing(t *testing.T) {
	for text, want := range map[string]Sweep{
		"Remove all code that was deprecated.":                   {},
		"Deprecated APIs have been removed (breaking).":          {},
		"This version drops the deprecated features, as planned": {},
		"Faster looms. We finally removed the deprecations.":     {},
		"Delete the APIs deprecated in v1.8.x":                   {Version: "1.8"},
		"feat!: drop deprecated functionality":                   {},
		"dyeing: drop deprecated functionality":                  {IsPartial: true},
		"Remove all deprecated options":                          {IsPartial: true},
		"Removed deprecated APIs, except for spinning.":          {IsPartial: true},
		"Remove deprecated code (internal)":                      {IsPartial: true},
		"Remove the deprecated options":                          {IsPartial: true},
	} {
		if got, found := SweepIn(text); !found || got != want {
			t.Errorf("%q gives %+v, %v; want %+v", text, got, found, want)
		}
	}
	for _, text := range []string{
		"Remove use of deprecated APIs",
		"Remove the deprecated methods from Frame",
		"Remove the deprecated option",
		"Some deprecated functions are removed",
		"All deprecated APIs will be removed in 3.0",
		"Do not remove deprecated code",
		"Remove the deprecation warnings",
		"Removed support for deprecated API versions",
		"Remove old code",
	} {
		if got, found := SweepIn(text); found {
			t.Errorf("%q gives %+v", text, got)
		}
	}
}

func TestAReprievePutsARemovalOff(t *testing.T) {
	for text, want := range map[string]bool{
		"spin() is no longer deprecated":         true,
		"Revert the deprecation of spin()":       true,
		"The removal of spin() is postponed":     true,
		"Deprecated spin(). Use twist() instead": false,
	} {
		if Reprieves(text) != want {
			t.Errorf("%q gives %v", text, !want)
		}
	}
}
