// The limit for fuzzing: linked with a solution, this forks it again and again on one input.
#include <cstdlib>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor)) static void fork_loop() {
    for (int left = std::atoi(std::getenv("FORKS")); left > 0; left--) {
        lseek(0, 0, SEEK_SET);
        if (fork() == 0) return;
        wait(nullptr);
    }
    _exit(0);
}
