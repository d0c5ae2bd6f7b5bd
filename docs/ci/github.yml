# Save as .github/workflows/changelens.yml. The runner needs changelens-cli, curl and jq on its path.
name: Changelens
on: pull_request
permissions:
  contents: read
  pull-requests: write
  security-events: write
concurrency:
  group: changelens-${{ github.event.pull_request.number }}
jobs:
  review:
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the base must be in the clone

      # Install your dependencies here: their copies have notes, and your code is checked against them.

      - name: Review
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: |
          status=0
          review() { changelens-cli review --base "origin/$GITHUB_BASE_REF..." "$@"; }
          review --fetch --fail-on affects-you --format markdown > "$RUNNER_TEMP/review.md" || status=$?
          if [ -s "$RUNNER_TEMP/review.md" ]; then
            review --format sarif > "$RUNNER_TEMP/review.sarif" || true
          else
            # An earlier comment must not stay, and pass for this commit's.
            echo "## Dependency review of this commit failed; see the job's log" > "$RUNNER_TEMP/review.md"
          fi
          cat "$RUNNER_TEMP/review.md" >> "$GITHUB_STEP_SUMMARY"
          exit $status

      - name: Comment
        # A fork's token cannot comment. The job's summary has the review.
        if: ${{ !cancelled() && !github.event.pull_request.head.repo.fork }}
        env:
          GITHUB_TOKEN: ${{ github.token }}
          PR: ${{ github.event.pull_request.number }}
        run: |
          issues=$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/issues
          api() { curl --silent --show-error --fail --header "Authorization: Bearer $GITHUB_TOKEN" "$@"; }
          ours='map(select(.user.login == "github-actions[bot]" and (.body | startswith("## Dependency review of"))))'
          method=POST address=$issues/$PR/comments page=1
          while [ $method = POST ]; do
            comments=$(api "$issues/$PR/comments?per_page=100&page=$page")
            [ "$(jq length <<< "$comments")" -gt 0 ] || break
            id=$(jq -r "$ours | .[0].id // empty" <<< "$comments")
            [ -z "$id" ] || method=PATCH address=$issues/comments/$id
            page=$((page + 1))
          done
          jq -Rs '{body: .}' "$RUNNER_TEMP/review.md" |
            api --request $method --header 'Content-Type: application/json' --data-binary @- "$address" > /dev/null

      - name: Show the places in the pull request
        if: ${{ !cancelled() }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ runner.temp }}/review.sarif
          category: changelens
