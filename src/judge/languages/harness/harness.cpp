// Calls a learner's `solution` once for each line of arguments. judge/harness.ts has the protocol.
// This half is compiled apart from their code, so that its headers cannot clash with their names.
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

namespace kotebot {

void call_solution();

// The sanitizers make a frame several times larger, which must not be what overflows the stack.
const size_t STACK_BYTES = 128 << 20;
// An exit status that tells a return from their own `exit(0)`.
const int ANSWERED = 77;

static char marker[64];
static char *unread;
static FILE *requests, *replies;

// As much JSON as the puzzles need: lists, whole numbers, and strings without escapes.

bool skip(char mark) {
    if (*unread == ',') unread++;
    return *unread == mark && unread++;
}

static void expect(bool is_there) {
    if (is_there) return;
    fprintf(replies, "\n%s{\"kind\":\"noSolution\"}\n", marker);
    fflush(replies);
    _exit(0);
}

void open_list() { expect(skip('[')); }

long long read_number(bool is_narrow) {
    expect(!skip('[') && !skip('"'));
    long long number = strtoll(unread, &unread, 10);
    if (is_narrow && number != (int)number) {
        fprintf(stderr, "\nruntime error: %lld does not fit in an int parameter\n", number);
        _exit(1);
    }
    return number;
}

const char *read_text() {
    expect(skip('"'));
    return strsep(&unread, "\"");
}

void begin_answer() { fprintf(replies, "\n%s{\"kind\":\"returned\",\"value\":", marker); }

void write_mark(char mark) { fputc(mark, replies); }

void write_number(double number) { fprintf(replies, "%.17g", number); }

void write_text(const char *text, size_t length) {
    fputc('"', replies);
    for (size_t index = 0; index < length; index++) {
        unsigned char one = text[index];
        if (one < ' ' || one == '"' || one == '\\') fprintf(replies, "\\u%04x", one);
        else fputc(one, replies);
    }
    fputc('"', replies);
}

static void await_request() {
    static char *line;
    static size_t size;
    if (getline(&line, &size, requests) <= 0) _exit(0);
    unread = line;
    fprintf(replies, "\n%s{\"kind\":\"started\"}\n", marker);
    fflush(replies);
}

// Runs before their globals are set up, so that the first call's time limit covers that too.
__attribute__((constructor(101))) static void set_up() {
    // Not `dup`, nor `raise` below: a global of theirs by that name would take the function's place.
    requests = fdopen(fcntl(0, F_DUPFD, 0), "r");
    fscanf(requests, "%63s%*c", marker);
    replies = fdopen(fcntl(1, F_DUPFD, 0), "w");
    freopen("/dev/null", "r", stdin);
    freopen("/dev/null", "w", stdout);
    await_request();
}

// Each call is made in a copy of this process, so that no global keeps a value from an earlier one.
static void *serve(void *) {
    for (;; await_request()) {
        pid_t child = fork();
        if (child == 0) {
            open_list();
            call_solution();
            fputs("}\n", replies);
            fflush(replies);
            _exit(ANSWERED);
        }
        int status = 0;
        waitpid(child, &status, 0);
        if (WIFSIGNALED(status)) pthread_kill(pthread_self(), WTERMSIG(status));
        if (WEXITSTATUS(status) != ANSWERED) _exit(WEXITSTATUS(status));
    }
}

}  // namespace kotebot

extern "C" const char *__asan_default_options() {
    return "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
           "detect_stack_use_after_return=0:malloc_context_size=0:quarantine_size_mb=16:"
           "handle_abort=1:print_legend=0:max_allocation_size_mb=2048:stack_trace_format='at %s:%l'";
}

extern "C" const char *__ubsan_default_options() {
    return "print_stacktrace=1:stack_trace_format='at %s:%l'";
}

int main() {
    pthread_attr_t stack;
    pthread_attr_init(&stack);
    pthread_attr_setstacksize(&stack, kotebot::STACK_BYTES);
    pthread_t thread;
    pthread_create(&thread, &stack, kotebot::serve, nullptr);
    pthread_join(thread, nullptr);
}
