//go:build unix

package terminal

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"go.yaml.in/yaml/v3"
)

// comment has the fields of both forges.
type comment struct {
	ID     int    `json:"id"`
	Body   string `json:"body"`
	User   person `json:"user"`
	Author person `json:"author"`
}

type person struct {
	ID    int    `json:"id"`
	Login string `json:"login"`
}

var theJob = person{ID: 7, Login: "github-actions[bot]"}

// discussion stands in for one pull request's comments on either forge.
type discussion struct {
	sync.Mutex
	comments []comment
}

func (d *discussion) add(by person, body string) {
	d.comments = append(d.comments, comment{ID: len(d.comments), Body: body, User: by, Author: by})
}

// after copies the later comments, as the server edits them in place.
func (d *discussion) after(count int) []comment {
	d.Lock()
	defer d.Unlock()
	return slices.Clone(d.comments[count:])
}

func (d *discussion) list(w http.ResponseWriter, r *http.Request) {
	page, _ := strconv.Atoi(r.FormValue("page"))
	size, _ := strconv.Atoi(r.FormValue("per_page"))
	count := len(d.comments)
	_ = json.NewEncoder(w).Encode(d.comments[min((page-1)*size, count):min(page*size, count)])
}

func (d *discussion) save(w http.ResponseWriter, r *http.Request) {
	var sent comment
	if json.NewDecoder(r.Body).Decode(&sent) != nil {
		w.WriteHeader(http.StatusBadRequest)
	} else if id, err := strconv.Atoi(r.PathValue("id")); err == nil {
		d.comments[id].Body = sent.Body
	} else {
		d.add(theJob, sent.Body)
	}
}

func (d *discussion) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	d.Lock()
	defer d.Unlock()
	if r.Header.Get("Authorization") != "Bearer made-up" && r.Header.Get("Private-Token") != "made-up" {
		w.WriteHeader(http.StatusNotFound) // which is also deps.dev's word for a package that it does not know
		return
	}
	routes := http.NewServeMux()
	for _, comments := range []string{"/repos/acme/app/issues/5/comments", "/projects/3/merge_requests/5/notes"} {
		routes.HandleFunc("GET "+comments, d.list)
		routes.HandleFunc("POST "+comments, d.save)
	}
	routes.HandleFunc("PATCH /repos/acme/app/issues/comments/{id}", d.save)
	routes.HandleFunc("PUT /projects/3/merge_requests/5/notes/{id}", d.save)
	routes.HandleFunc("GET /user", func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(theJob) })
	routes.ServeHTTP(w, r)
}

// shellSteps gives a recipe's scripts. GitHub runs each in a shell of its own, and GitLab all in one.
func shellSteps(t *testing.T, forge string) []string {
	var recipe struct {
		Jobs struct {
			Review struct{ Steps []struct{ Run string } }
		}
		Changelens struct{ Script []string }
	}
	content, err := os.ReadFile(filepath.Join("..", "..", "docs", "ci", forge+".yml"))
	if err == nil {
		err = yaml.Unmarshal(content, &recipe)
	}
	if err != nil {
		t.Fatal(err)
	}
	steps := []string{strings.Join(recipe.Changelens.Script, "\n")}
	for _, step := range recipe.Jobs.Review.Steps {
		steps = append(steps, step.Run)
	}
	return steps
}

const makeBump = `git init -q -b main
lock='{"lockfileVersion": 3, "packages": {"": {"dependencies": {"kiln": "*"}}, "node_modules/kiln": {"version": "%s"}}}'
printf "$lock" 1.0.0 > package-lock.json
echo node_modules > .gitignore
git add . && git -c user.name=Test -c user.email=test@example.org commit -qm One && git branch origin/main
printf "$lock" 2.0.0 > package-lock.json
mkdir -p node_modules/kiln
echo '{"version": "2.0.0"}' > node_modules/kiln/package.json
printf '## 2.0.0\n### Removed\n- Removed ` + "`heatUp()`" + `, "$(quoted)"\n## 1.0.0\n- One\n' > node_modules/kiln/CHANGELOG.md
printf 'import kiln from "kiln"\nkiln.heatUp()\n' > oven.js`

func TestTheRecipesCommentOnceAndKeepTheExitCode(t *testing.T) {
	for _, program := range []string{"bash", "curl", "jq"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip("the recipes need", program)
		}
	}
	for _, forge := range []string{"github", "gitlab"} {
		t.Run(forge, func(t *testing.T) { tryRecipe(t, shellSteps(t, forge)) })
	}
}

func tryRecipe(t *testing.T, steps []string) {
	const others = 150
	talk := &discussion{}
	for range others {
		talk.add(person{ID: 8, Login: "someone"}, "## Dependency review of app, quoted")
	}
	server := httptest.NewServer(talk)
	defer server.Close()
	folder := t.TempDir()
	shell := func(script string) int {
		command := exec.Command("bash", "-eo", "pipefail", "-c", script)
		command.Dir = folder
		command.Env = append(strings.Fields(fmt.Sprintf(`GITHUB_API_URL=%s CI_API_V4_URL=%[1]s CHANGELENS_DEPS_URL=%[1]s
			GITHUB_TOKEN=made-up GITHUB_REPOSITORY=acme/app PR=5 GITHUB_BASE_REF=main RUNNER_TEMP=. GITHUB_STEP_SUMMARY=.git/summary
			COMMENT_TOKEN=made-up CI_MERGE_REQUEST_PROJECT_ID=3 CI_MERGE_REQUEST_IID=5 CI_MERGE_REQUEST_DIFF_BASE_SHA=main`,
			server.URL)), "PATH="+os.Getenv("PATH"), "HOME="+t.TempDir())
		output, _ := command.CombinedOutput() // the exit code is the result
		t.Logf("%s", output)
		return command.ProcessState.ExitCode()
	}
	for _, push := range []struct {
		change, comment, sarif string
		exit                   int
	}{
		{makeBump, "oven.js:2", `"uri": "oven.js"`, exitFound},
		{"rm oven.js", "$(quoted)", `"uri": "package-lock.json"`, 0},
		{"echo 'exclude = [' > .changelens.toml", "failed", "", exitFailure},
	} {
		if shell(push.change+"\nrm -f review.*") != 0 {
			t.Fatal("the change failed")
		}
		exit := 0
		for _, step := range steps {
			exit += shell(step)
		}
		ours := talk.after(others)
		sarif, _ := os.ReadFile(filepath.Join(folder, "review.sarif")) // a review that failed leaves none
		if exit != push.exit || len(ours) != 1 || !strings.Contains(ours[0].Body, push.comment) {
			t.Fatalf("it exits with %d, and leaves the comments %+v", exit, ours)
		}
		if !strings.Contains(string(sarif), push.sarif) {
			t.Errorf("%s is not in %s", push.sarif, sarif)
		}
	}
}
