// Changelens shows changelogs in a window, and searches them and plans upgrades in a terminal.
package main

import "changelens/ui/terminal"

func main() { terminal.Main() }
