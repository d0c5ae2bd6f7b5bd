// Changelens-cli is Changelens without its window. It needs no C compiler, OpenGL or display.
// On Windows it is a console program, so a shell waits for it and gets its exit code.
package main

import "changelens/ui/terminal"

func main() { terminal.Main(nil) }
