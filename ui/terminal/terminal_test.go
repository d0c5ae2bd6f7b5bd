package terminal

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"changelens/assets"
)

func TestMain(m *testing.M) {
	console := func() { Main(nil) }
	testscript.Main(m, map[string]func(){"changelens": console, "changelens-cli": console})
}

// TestScripts runs testdata/scripts. In each, $SITE serves the script's folder named site.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "../../testdata/scripts",
		Setup: func(env *testscript.Env) error {
			server := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(env.WorkDir, "site"))))
			env.Defer(server.Close)
			env.Vars = append(env.Vars, "SITE="+server.URL, "CHANGELENS_KUBERNETES_URL="+server.URL, "CHANGELENS_LABELS_URL="+server.URL,
				"HOME="+env.WorkDir, "LocalAppData="+env.WorkDir, "AppData="+env.WorkDir, "LANG=C.UTF-8")
			return nil
		},
	})
}

func TestExitCodes(t *testing.T) {
	inNewHome(t, "")
	for command, want := range map[string]int{
		"search -s sample nothing-matches": 0, "search -s no-such-file": exitFailure, "upgrade -s sample 2.3.0 2.1.0": exitFailure,
		"search --format pdf": exitUsage, "upgrade -s sample 2.1.0": exitUsage, "--no-such-flag": exitUsage, "fetch sample": exitUsage,
	} {
		var out, messages strings.Builder
		if got := run(nil, strings.Fields(command), &out, &messages); got != want || out.Len() > 0 || messages.Len() == 0 {
			t.Errorf("%s exits with %d, printing %q and saying %q", command, got, out.String(), messages.String())
		}
	}
}

func TestTheProgramIsWhatFyneAppTomlSays(t *testing.T) {
	toml, err := os.ReadFile("../../FyneApp.toml")
	if err != nil {
		t.Fatal(err)
	}
	for key, value := range map[string]string{"ID": assets.ID, "Name": assets.Name, "Version": assets.Version, "Icon": "assets/icon.png"} {
		if !strings.Contains(strings.ReplaceAll(string(toml), "\r", ""), "\n"+key+` = "`+value+"\"\n") {
			t.Errorf("its %s is not %s", key, value)
		}
	}
}
