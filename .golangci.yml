version: "2"
run:
  build-tags: [ci, realwindow]
linters:
  enable: [bodyclose, copyloopvar, errorlint, gocritic, intrange, misspell, nilerr, revive, unconvert, unparam, usestdlibvars, wastedassign]
  exclusions:
    presets: [comments]
formatters:
  enable: [gofmt]
