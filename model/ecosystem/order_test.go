package ecosystem

import (
	"cmp"
	"strings"
	"testing"

	"changelens/model/ecosystem/lock"
)

// Each row rises from left to right. Versions that are joined by = are level.
func TestEachEcosystemsOrder(t *testing.T) {
	for name, row := range map[lock.Ecosystem]string{
		"npm":     "1.0.0-alpha 1.0.0-alpha.1 1.0.0-rc.9 1.0.0-rc.10 1.0.0=1.0.0+5 1.9.0 1.10.0",
		"actions": "v1.9.0 v2=v2.3=2.3.1 v3.0.0-beta.1 v3.0.0 v10",
		"composer": "1.0.0-dev 1.0.0-alpha1=1.0.0-a1 1.0.0-beta2 1.0.0-beta.10 1.0.0-RC1=1.0.0-rc1 1.0=v1.0.0=1.0.0.0 " +
			"1.0.0-p1=1.0.0-patch1 1.0.0.1 1.10.0 1.x-dev 2.0.0 dev-main",
		"rubygems": "0.9 1.0.0.a 1.0.0.beta1 1.0.0.pre 1.0.0.rc9=1.rc9 1.0.0.rc10 1=1.0=1.0.0 1.0.0.1 1.2 1.10 20240101",
		"pub":      "1.0.0-dev.2 1.0.0-dev.10 1.0.0 1.0.0+9 1.0.0+10 1.0.0+hotfix.1 1.0.1",
		"nuget":    "1.0.0-alpha=1.0.0-ALPHA 1.0.0-rc.2 1.0.0-rc.10 1.0=1.0.0.0=1.0.0+5 1.0.0.9 1.0.0.10 1.0.1=1.0.01",
		"maven": "1-alpha-1=1-a1 1.0-beta2 1.0.0-M1=1-milestone-1 1.0.0.RC1=1.0-cr1 1.0-RC2 1.0-SNAPSHOT " +
			"1=1.0.0=1.0.0.Final=1.0.RELEASE=1-ga 1.0-sp1 1.0-android 1.0-jre 1.0-1 1.0.1 1.9 1.10",
		"helm": "0.9.0 1.0.0-rc.1 1.0.0=v1.0.0 1.10.0",
	} {
		ranks := map[string]int{}
		for rank, level := range strings.Fields(row) {
			for version := range strings.SplitSeq(level, "=") {
				ranks[version] = rank
			}
		}
		for a, rankA := range ranks {
			for b, rankB := range ranks {
				if got := Named(name).Order(a, b); got != cmp.Compare(rankA, rankB) {
					t.Errorf("%s: %s against %s gives %d", name, a, b, got)
				}
			}
		}
	}
}
