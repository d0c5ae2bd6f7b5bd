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
		"Remove old code",
	} {
		if got, found := SweepIn(text); found {
			t.Errorf("%q gives %+v", text, got)
		}
	}
}
