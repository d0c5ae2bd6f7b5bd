version: "2"
run:
  build-tags: [ci, realwindow]
linters:
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, intrange, misspell, nilerr, revive, unconvert, unparam, usestdlibvars, wastedassign]
  exclusions:
    presets: [comments]
  settings:
    # The direction of imports, as docs/architecture.md lists it.
    depguard:
      rules:
        inside-ui:
          files: ["**/ui/internal/**", "!**/ui/internal/bench/**"]
          deny:
            - {pkg: "changelens/ui$", desc: imports go only downwards}
            - {pkg: "changelens/ui/terminal", desc: imports go only downwards}
        shell:
          files: ["**/ui/internal/shell/**", "!$test"]
          deny:
            - {pkg: "changelens/ui/internal/screens/", desc: the shell is given its screens}
        screens:
          files: ["**/ui/internal/screens/**"]
          deny:
            - {pkg: "changelens/ui/internal/screens/", desc: no screen knows another}
            - {pkg: "changelens/ui/internal/shell", desc: imports go only downwards}
        panes:
          files: ["**/ui/internal/panes/**"]
          deny:
            - {pkg: "changelens/ui/internal/screens/", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/shell", desc: imports go only downwards}
        screen:
          files: ["**/ui/internal/screen/**"]
          deny:
            - {pkg: "changelens/ui/internal/panes/", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/screens/", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/shell", desc: imports go only downwards}
        drawing:
          files: ["**/ui/internal/sheet/**", "**/ui/internal/typeset/**", "**/ui/internal/letters/**", "**/ui/internal/look/**"]
          deny:
            - {pkg: "changelens/ui/internal/screen", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/panes/", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/shell", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/app", desc: imports go only downwards}
        app:
          files: ["**/ui/internal/app/**"]
          deny:
            - {pkg: "fyne.io", desc: the subcommands use it too}
            - {pkg: "changelens/ui/internal/screen", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/panes/", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/shell", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/sheet", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/typeset", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/letters", desc: imports go only downwards}
            - {pkg: "changelens/ui/internal/look", desc: imports go only downwards}
        model:
          files: ["**/model/**"]
          deny:
            - {pkg: "fyne.io", desc: the model has no window}
            - {pkg: "changelens/ui", desc: imports go only downwards}
        below-review:
          files: ["**/model/**", "!**/model/report/**", "!**/model/review/**", "!$test"]
          deny:
            - {pkg: "changelens/model/report", desc: imports go only downwards}
            - {pkg: "changelens/model/review", desc: imports go only downwards}
            - {pkg: "changelens/model/upgrade", desc: imports go only downwards}
        reading:
          files: ["**/model/source/**", "**/model/guide/**", "**/model/parse/**", "**/model/fold/**", "**/model/internal/**", "!$test"]
          deny:
            - {pkg: "changelens/model/impact", desc: imports go only downwards}
            - {pkg: "changelens/model/ecosystem", desc: imports go only downwards}
            - {pkg: "changelens/model/goapi", desc: imports go only downwards}
            - {pkg: "changelens/model/exports", desc: imports go only downwards}
            - {pkg: "changelens/model/usage", desc: imports go only downwards}
            - {pkg: "changelens/model/search", desc: imports go only downwards}
        exports:
          files: ["**/model/exports/**"]
          deny:
            - {pkg: "changelens/model/ecosystem", desc: imports go only downwards}
            - {pkg: "changelens/model/usage", desc: imports go only downwards}
        parsing:
          files: ["**/model/guide/**", "**/model/parse/**", "**/model/fold/**", "!$test"]
          deny:
            - {pkg: "changelens/model/source", desc: imports go only downwards}
        profiles:
          files: ["$all", "!**/model/kubernetes/**", "!**/model/profile/catalog/**", "!$test"]
          deny:
            - {pkg: "changelens/model/kubernetes", desc: ask the catalog for a profile}
formatters:
  enable: [gofmt]
