// Linked into an instrumented build of a solution, in C or C++. It prints what is in the solution's
// globals, in main's frame, and in the blocks of the heap that those lead to: program/hook.rs has
// the format. The compiler calls it before each read and write, and around each function.
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_ROOTS = 256,
    MAX_WATCHED = 64,
    MAX_PATH_TEXT = 160,
    // Enough for the first ten rows of `int board[200][200]`.
    MAX_BYTES = 8192,
    // Deep enough for a pointer to a game that holds a vector of vectors of vectors.
    MAX_POINTERS = 4,
    MAX_VALUES_PER_ROOT = 12000,
    // The inputs are short, so a run that gets this far is in an endless loop or recursion.
    MAX_STEPS = 20000000,
    MAX_CALLS = 4096,
    SHOWN_CALLS = 32,
    // More than the reads and writes in any solution's code.
    MAX_PLACES = 1 << 13,
    HEAP_BYTES = 64 << 20
};

int main();

// Globals, and as the first of them main's frame.
static struct Root { unsigned char *start; size_t size; char name[64]; } roots[MAX_ROOTS];
static struct Watched { char path[MAX_PATH_TEXT]; long offsets[MAX_POINTERS + 1], value; int root, depth, width; } watched[MAX_WATCHED];
static int root_count = 1, watched_count, is_running, last_step_wrote, depth, lasting_depth, values_left;
static long steps;
static void *last_step, *callers[MAX_CALLS], *places_since_change[MAX_PLACES];
static unsigned char *heap, *heap_end;
static FILE *output;

// Blocks are never given back, so a board is still there when main has destroyed its vectors.
// Each has its size and its own address in front of it, by which a pointer to it is recognised.
typedef struct { uint64_t size, address; } Header;

static void *allocate(size_t size) {
    if (!heap) heap = heap_end = (unsigned char *)calloc(HEAP_BYTES, 1);
    int fits = heap && size < HEAP_BYTES && (size_t)(heap_end - heap) + size + 64 < HEAP_BYTES;
    Header *header = (Header *)(fits ? heap_end : calloc(sizeof(Header) + size, 1));
    if (!header) abort();
    if (fits) heap_end += sizeof(Header) + (size + 15) / 16 * 16;
    header->size = size, header->address = (uintptr_t)(header + 1);
    return header + 1;
}

// The block that the word at an offset points to, or one of no size.
static struct Root follow(const unsigned char *start, size_t size, size_t offset) {
    struct Root block = {0, 0, ""};
    if ((uintptr_t)(start + offset) % sizeof(void *) || offset + sizeof(void *) > size) return block;
    unsigned char *to = *(unsigned char *const *)(start + offset);
    if (to > heap && to < heap_end && (to - heap) % 16 == 0 && ((Header *)to)[-1].address == (uintptr_t)to)
        block.start = to, block.size = ((Header *)to)[-1].size;
    return block;
}

static long number(const unsigned char *start, size_t size, size_t offset, int width) {
    uint32_t value = 0;
    if (offset > size || offset + width > size) return 0;
    while (width--) value = value << 8 | start[offset + width];
    return (int32_t)value;
}

static void walk(char *path, int length, const unsigned char *start, size_t size, int pointers) {
    for (size_t offset = 0; offset < size && values_left > 0; offset++) {
        long word = offset % 4 ? 0 : number(start, size, offset, 4);
        if (!word && !start[offset]) continue;
        int end = length + sprintf(path + length, "{%lu}", (unsigned long)offset);
        struct Root block = follow(start, size, offset);
        if (word) fprintf(output, "\1=%ld %s\n", word, path), values_left--;
        if (start[offset]) fprintf(output, "\1=%d %sb\n", start[offset], path), values_left--;
        if (pointers < MAX_POINTERS) walk(path, end, block.start, block.size < MAX_BYTES ? block.size : MAX_BYTES, pointers + 1);
    }
}

// Addresses of code are given as distances from main, as the program may be loaded anywhere.
static void report(const char *occasion, void *step, int with_memory) {
    int was_running = is_running;
    is_running = 0;
    fprintf(output, "\1%s", occasion);
    for (int call = depth; step && call > 0 && call > depth - SHOWN_CALLS; step = callers[--call])
        fprintf(output, "\t%ld", (long)((intptr_t)step - (intptr_t)main));
    fputs("\n", output);
    for (int at = 0; with_memory && at < watched_count; at++)
        if (watched[at].value) fprintf(output, "\1=%ld %s\n", watched[at].value, watched[at].path);
    for (int at = 1; !watched_count && at <= root_count; at++) {
        char path[MAX_PATH_TEXT];
        struct Root *root = &roots[at % root_count];
        values_left = MAX_VALUES_PER_ROOT;
        walk(path, sprintf(path, "%d:%s", at % root_count, root->name), root->start, root->size, 0);
    }
    fflush(output);
    is_running = was_running;
}

static void stop(int signal_number) {
    if (is_running) report(signal_number ? "crash" : "hang", last_step, 1);
    _exit(1);
}

static void look_for_a_change(void) {
    int has_changed = 0;
    for (struct Watched *it = watched; it < watched + watched_count; it++) {
        unsigned char *start = roots[it->root].start;
        size_t size = roots[it->root].size;
        for (int pointer = 0; pointer < it->depth - 1; pointer++) {
            struct Root block = follow(start, size, it->offsets[pointer]);
            start = block.start, size = block.size;
        }
        long value = number(start, size, it->offsets[it->depth - 1], it->width);
        has_changed |= value != it->value;
        it->value = value;
    }
    if (!has_changed) return;
    // Otherwise a library made the change, from some line that we did not hear of.
    report("change", last_step_wrote ? last_step : 0, 1);
    for (int at = 0; at < MAX_PLACES; at++) places_since_change[at] = 0;
}

static void step(void *place, int writes) {
    if (!is_running) return;
    is_running = 0;
    if (watched_count) look_for_a_change();
    is_running = 1;
    if (place) last_step = place;
    last_step_wrote = writes;
    if (depth == MAX_CALLS) stop(SIGSEGV);
    // An endless loop is in the innermost call that has not returned for a long time.
    if (++steps <= MAX_STEPS / 2 || depth < lasting_depth) lasting_depth = depth;
    if (steps <= MAX_STEPS) return;
    // The steps on either side of a call may be the callee's, so only the call's own line is sure to
    // be in the loop. An inlined call has no line. A loop that makes no other call is stopped later.
    if (depth > lasting_depth && callers[lasting_depth] != callers[lasting_depth - 1])
        depth = lasting_depth, last_step = callers[depth], stop(0);
    if (steps > MAX_STEPS + MAX_STEPS / 10) stop(0);
}

// Only calls and accesses to memory are reported. A branch may be taken just before its function is
// entered, or just after it is left, and would then have the wrong callers.
static void report_line(void *place) {
    void **seen = &places_since_change[(uintptr_t)place / 4 % MAX_PLACES];
    if (is_running && watched_count && *seen != place) report("line", *seen = place, 0);
}

static void touch(void *place, int writes) {
    step(place, writes);
    report_line(place);
}

static void end(void) {
    step(0, 0);
    if (is_running) report("end", 0, 1);
    is_running = 0;
}

static unsigned char *top_of_stack(void) {
#if defined _WIN32
    unsigned char *top;
#if defined __x86_64__
    __asm__("movq %%gs:8, %0" : "=r"(top));
#else
    __asm__("movl %%fs:4, %0" : "=r"(top));
#endif
    return top;
#else
    extern char **environ;
    return (unsigned char *)environ;
#endif
}

// MONOMINO_ROOTS has each global as its distance from main, its size and its name.
static void begin(unsigned char *below_main) {
    roots[0].start = below_main, roots[0].size = top_of_stack() - below_main;
    const char *list = getenv("MONOMINO_ROOTS");
    long distance, size;
    for (int read; root_count < MAX_ROOTS && sscanf(list, "%ld %ld %63s%n", &distance, &size, roots[root_count].name, &read) == 3; list += read) {
        roots[root_count].start = (unsigned char *)((intptr_t)main + distance);
        roots[root_count++].size = size < MAX_BYTES ? size : MAX_BYTES;
    }
    FILE *paths = fopen(getenv("MONOMINO_WATCH"), "r");
    for (; paths && watched_count < MAX_WATCHED && fscanf(paths, "%159s", watched[watched_count].path) == 1; watched_count++) {
        struct Watched *it = &watched[watched_count];
        it->root = atoi(it->path);
        for (char *at = it->path; *at; at++) {
            if (*at == '{') it->offsets[it->depth++] = atol(at + 1);
            it->width = *at == 'b' ? 1 : 4;
        }
    }
    output = fdopen(dup(1), "wb");
    setvbuf(stdout, 0, _IONBF, 0);
    atexit(end);
    signal(SIGSEGV, stop), signal(SIGABRT, stop), signal(SIGFPE, stop), signal(SIGILL, stop);
    is_running = 1;
}

#ifdef __cplusplus
void *operator new(size_t size) { return allocate(size); }
void operator delete(void *) throw() {}
void operator delete(void *, size_t) throw() {}
extern "C" {
#endif

// A solution in C is built with these in place of malloc and its kin.
void *monomino_malloc(size_t size) { return allocate(size); }
void *monomino_calloc(size_t count, size_t size) { return allocate(count * size); }
void monomino_free(void *block) { (void)block; }
void *monomino_realloc(void *old, size_t size) {
    char *block = (char *)allocate(size);
    for (size_t at = 0; old && at < size && at < ((Header *)old)[-1].size; at++) block[at] = ((char *)old)[at];
    return block;
}

#define CALLER __builtin_return_address(0)

void __cyg_profile_func_enter(void *function, void *caller) {
    if (function == (void *)main && !output) begin((unsigned char *)__builtin_frame_address(0));
    step(0, 0);
    report_line(caller);
    if (is_running) callers[depth++] = caller, last_step = CALLER;
}

void __cyg_profile_func_exit(void *function, void *caller) {
    if (function == (void *)main && depth == 1) end();
    step(caller, 0);
    depth -= is_running;
}

// GCC's thread sanitizer calls the first two, and clang's coverage the others.
#define ACCESSES(size) \
    void __tsan_read##size(void *at) { (void)at, touch(CALLER, 0); } \
    void __tsan_write##size(void *at) { (void)at, touch(CALLER, 1); } \
    void __tsan_unaligned_read##size(void *at) { (void)at, touch(CALLER, 0); } \
    void __tsan_unaligned_write##size(void *at) { (void)at, touch(CALLER, 1); } \
    void __sanitizer_cov_load##size(void *at) { (void)at, touch(CALLER, 0); } \
    void __sanitizer_cov_store##size(void *at) { (void)at, touch(CALLER, 1); }
ACCESSES(1) ACCESSES(2) ACCESSES(4) ACCESSES(8) ACCESSES(16)

void __sanitizer_cov_trace_pc(void) { step(CALLER, 0); }
void __tsan_write_range(void) { touch(CALLER, 1); }
// The copy of a struct is announced as a write and then a read, so this must not hide the write.
void __tsan_read_range(void) {}
void __tsan_vptr_update(void) {}
void __tsan_func_entry(void) {}
void __tsan_func_exit(void) {}
void __tsan_init(void) {}

// A solution has one thread, but static variables in functions and shared_ptr use these anyway.
#define ATOMICS(bits, type) \
    type __tsan_atomic##bits##_load(const volatile type *at) { return *at; } \
    void __tsan_atomic##bits##_store(volatile type *at, type value) { *at = value; } \
    type __tsan_atomic##bits##_fetch_add(volatile type *at, type more) { return (*at = *at + more) - more; } \
    type __tsan_atomic##bits##_fetch_sub(volatile type *at, type less) { return (*at = *at - less) + less; } \
    int __tsan_atomic##bits##_compare_exchange_weak(volatile type *at, type *old, type value) { \
        return *at == *old ? (*at = value, 1) : (*old = *at, 0); \
    }
ATOMICS(8, uint8_t) ATOMICS(32, uint32_t) ATOMICS(64, uint64_t)
void __tsan_atomic_thread_fence(void) {}

// The library's own would write to a board without our hearing of the line.
void *memmove(void *to, const void *from, size_t size) {
    touch(CALLER, 1);
    volatile char *bytes = (volatile char *)to;
    for (size_t done = 0; done < size; done++) {
        size_t at = to < from ? done : size - 1 - done;
        bytes[at] = ((const char *)from)[at];
    }
    return to;
}

void *memcpy(void *to, const void *from, size_t size) {
    touch(CALLER, 1);
    while (size--) ((volatile char *)to)[size] = ((const char *)from)[size];
    return to;
}

void *memset(void *to, int byte, size_t size) {
    touch(CALLER, 1);
    while (size--) ((volatile char *)to)[size] = (char)byte;
    return to;
}

#ifdef __cplusplus
}
#endif
