package origin

import "testing"

const kiln = "https://github.com/acme/kiln"

func TestParse(t *testing.T) {
	for want, spellings := range map[Repository][]string{
		{URL: kiln}: {
			"acme/kiln", "github:acme/kiln#main", "github.com/acme/kiln", "git@github.com:acme/kiln.git", "git@github.com-work:acme/kiln",
			"git+https://me:secret@github.com/acme/kiln.git", "git://github.com/acme/kiln.git", "git+ssh://git@github.com:acme/kiln.git",
			"ssh://git@ssh.github.com:443/acme/kiln.git", " http://www.GitHub.com/acme/kiln/ ", kiln + "#readme", kiln + "/issues",
		},
		{URL: kiln, Folder: "packages/lid"}:                        {kiln + "/tree/main/packages/lid"},
		{URL: "https://gitlab.com/acme/ovens/kiln"}:                {"gitlab:acme/ovens/kiln", "https://gitlab.com/acme/ovens/kiln/-/issues"},
		{URL: "https://git.example.org/acme/kiln"}:                 {"ssh://git@git.example.org:2222/acme/kiln.git"},
		{URL: "http://git.example.org:3000/acme/kiln"}:             {"http://git.example.org:3000/acme/kiln.git"},
		{URL: "https://gitlab.com/acme/kiln", Folder: "crates/io"}: {"https://gitlab.com/acme/kiln/-/tree/main/crates/io"},
		{}: {
			"", "kiln", "../kiln", "/srv/git/kiln.git", `C:\git\kiln`, "file://host/git/kiln", "gist:11081aaa281", "git@work:acme/kiln.git", "javascript:alert(1)//a/b",
			"https://github.com/acme", "https://github.com/acme/..", "https://github.com/acme/a b", "https://git.kernel.org/pub/scm/kiln.git",
		},
	} {
		for _, text := range spellings {
			if got := Parse(text); got != want {
				t.Errorf("%q gives %+v, not %+v", text, got, want)
			}
		}
	}
}

func TestOfModule(t *testing.T) {
	for modulePath, want := range map[string]Repository{
		"github.com/acme/kiln/v2": {URL: kiln}, "github.com/acme/kiln/lid/v3": {URL: kiln, Folder: "lid"}, "gopkg.in/acme/kiln.v1": {URL: kiln},
		"gopkg.in/kiln.v1": {URL: "https://github.com/go-kiln/kiln"}, "example.org/acme/kiln": {}, "acme/kiln": {}, "gitlab.com/acme/ovens/kiln": {},
	} {
		if got := OfModule(modulePath); got != want {
			t.Errorf("%s gives %+v", modulePath, got)
		}
	}
}
