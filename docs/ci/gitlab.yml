# Add to .gitlab-ci.yml. The image needs bash, git, curl, jq and changelens-cli.
# Set COMMENT_TOKEN to a project access token with the scope "api": a job's own token cannot comment.
changelens:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  resource_group: changelens-$CI_MERGE_REQUEST_IID
  variables:
    GIT_DEPTH: 0 # the base must be in the clone
  script:
    # Install your dependencies here: their copies have notes, and your code is checked against them.
    - |
      status=0
      review() { changelens-cli review --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA" "$@"; }
      review --fetch --fail-on affects-you --format markdown > review.md || status=$?
      if [ -s review.md ]; then
        review --format sarif > review.sarif || true
      else
        # An earlier comment must not stay, and pass for this commit's.
        echo "## Dependency review of this commit failed; see the job's log" > review.md
      fi
    - |
      notes=$CI_API_V4_URL/projects/$CI_MERGE_REQUEST_PROJECT_ID/merge_requests/$CI_MERGE_REQUEST_IID/notes
      api() { curl --silent --show-error --fail --header "PRIVATE-TOKEN: $COMMENT_TOKEN" "$@"; }
      me=$(api "$CI_API_V4_URL/user" | jq .id)
      ours="map(select(.author.id == $me and (.body | startswith(\"## Dependency review of\"))))"
      method=POST address=$notes page=1
      while [ $method = POST ]; do
        comments=$(api "$notes?per_page=100&page=$page")
        [ "$(jq length <<< "$comments")" -gt 0 ] || break
        id=$(jq -r "$ours | .[0].id // empty" <<< "$comments")
        [ -z "$id" ] || method=PUT address=$notes/$id
        page=$((page + 1))
      done
      jq -Rs '{body: .}' review.md |
        api --request $method --header 'Content-Type: application/json' --data-binary @- "$address" > /dev/null
    - exit $status
  artifacts:
    when: always
    paths: [review.md, review.sarif]
    reports:
      sarif: review.sarif # delete "reports" if your GitLab does not take SARIF
