# The .deb. The script "package" sets the variables, and lays out the files in $ROOT.
name: changelens
version: ${VERSION}
release: 1
arch: ${ARCH}
maintainer: The Changelens project <changelens@example.org>
section: devel
priority: optional
description: |-
  changelog viewer and upgrade planner
  Changelens searches a project's changelogs, traces backports, plans the
  upgrade from one release to another, and reviews a checkout's dependency
  bumps. It has a window, and subcommands that need no display.
depends:
  - libc6 (>= ${LIBC})
  - libgl1
  - libx11-6
  - libxcursor1
  - libxrandr2
  - libxinerama1
  - libxi6
  - libxxf86vm1
recommends: [xdg-utils, ca-certificates]
suggests: [git, xdg-desktop-portal]
deb:
  compression: xz
contents:
  - {src: "${ROOT}/usr", dst: /usr, type: tree, expand: true}
