// A server of warm runs: runner/warm.rs has the protocol. Linked into a solution, it takes over
// before the solution's own constructors, and each request gets a fork that goes on from there.
#include <fcntl.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define PEAK_UNIT 1
#else
#define PEAK_UNIT 1024
#endif

// Puts a number's digits before `end`. printf would leave its traces on the stack of every run.
static char *digits(char *end, uint64_t number) {
    do *--end = (char)('0' + number % 10);
    while (number /= 10);
    return end;
}

__attribute__((constructor(101))) static void serve(void) {
    int requests = dup(2), status = 0, nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, 2);
    close(nowhere);
    for (uint64_t peak = 0;;) {
        char line[64], *end = line + sizeof line, *start = end, request;
        *--start = '\n';
        start = digits(start, peak);
        *--start = ' ';
        start = digits(start, WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
        if (WIFSIGNALED(status)) *--start = '-';
        for (int at = 5; at-- > 0;) *--start = "\0end "[at];
        if (write(1, start, end - start) < 0 || read(requests, &request, 1) < 1) _exit(0);

        pid_t child = fork();
        if (child == 0) {
            close(requests);
            return;
        }
        struct rusage usage;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
        peak = (uint64_t)usage.ru_maxrss * PEAK_UNIT;
    }
}
