// The C library's tmpfile ignores TMPDIR, and a confined solution may not write in /tmp. This one
// takes its place, and makes the file in the run's own folder. The file keeps its name, so that it
// counts towards the run's limit, and it is deleted with the folder.
#include <stdio.h>
#include <stdlib.h>

__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int file = mkstemp(name);
    return file < 0 ? 0 : fdopen(file, "w+b");
}
