//go:build linux

package assets

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheLauncherNamesTheProgramInAnyHome(t *testing.T) {
	for home, want := range map[string]string{
		"a b":       `"ROOT/a b/.local/bin/changelens"`,
		"$a`b\"c\\": `"ROOT/\\$a\\` + "`" + `b\\"c\\\\/.local/bin/changelens"`,
		"100%\nd":   `nice -n 0 "ROOT/100%%\nd/.local/bin/changelens"`,
	} {
		root := t.TempDir()
		unpacked := filepath.Join(root, "package")
		if err := os.CopyFS(unpacked, os.DirFS("packaging")); err != nil {
			t.Fatal(err)
		}
		install := exec.Command("sh", "-ec", "touch changelens changelens-cli "+ID+".svg THIRD-PARTY-NOTICES.txt; sh install")
		install.Dir, install.Env = unpacked, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + filepath.Join(root, home)}
		if output, err := install.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		entry, _ := os.ReadFile(filepath.Join(root, home, ".local/share/applications", ID+".desktop"))
		if !strings.HasSuffix(string(entry), "\nExec="+strings.Replace(want, "ROOT", root, 1)+" %F\n") {
			t.Errorf("%q gives %s", home, entry)
		}
	}
}
