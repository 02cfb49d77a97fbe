// The C library's tmpfile ignores TMPDIR, and a confined solution may not write in /tmp. This one
// takes its place, and makes the file in the solution's own folder.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int file = mkstemp(name);
    if (file < 0) return 0;
    unlink(name);
    return fdopen(file, "w+b");
}
