// The half of harness.cpp that is compiled with the learner's code, and so knows its types.
// All but the last lines come first, where their macros (`#define int long long`) cannot reach.
#include <string>
#include <vector>

namespace kotebot {

bool skip(char mark);
void open_list();
long long read_number(bool is_narrow);
const char *read_text();
void begin_answer();
void write_mark(char mark);
void write_number(double number);
void write_text(const char *text, std::size_t length);

template <class Number> void read(Number &number) { number = read_number(sizeof number < 8); }

inline void read(std::string &text) { text = read_text(); }

template <class Item> void read(std::vector<Item> &list) {
    open_list();
    while (!skip(']')) read(list.emplace_back());
    // No spare room, so that the sanitizer sees a step past the end.
    list.shrink_to_fit();
}

inline void write(double number) { write_number(number); }

inline void write(const std::string &text) { write_text(text.data(), text.size()); }

template <class Item> void write(const std::vector<Item> &list) {
    write_mark('[');
    for (std::size_t index = 0; index < list.size(); index++) {
        if (index > 0) write_mark(',');
        write(list[index]);
    }
    write_mark(']');
}

template <class... Unread> struct Parameters {};

template <class Function, class... Args> void call_with(Function function, Parameters<>, Args &...args) {
    auto result = function(args...);
    begin_answer();
    write(result);
}

template <class Function, class Next, class... Rest, class... Args>
void call_with(Function function, Parameters<Next, Rest...>, Args &...args) {
    std::decay_t<Next> next;
    read(next);
    call_with(function, Parameters<Rest...>(), args..., next);
}

// The two macros name one type for each of the puzzle's parameters, which picks among overloads.
template <class Result, KOTEBOT_CLASSES> void call(Result (*function)(KOTEBOT_TYPES)) {
    call_with(function, Parameters<KOTEBOT_TYPES>());
}

}  // namespace kotebot

#ifdef __GLIBCXX__
// The one index that the library's own assertions leave unchecked, before GCC 15.
template <> inline std::vector<bool>::reference std::vector<bool>::operator[](size_type __n) {
    __glibcxx_assert(__n < this->size());
    return begin()[__n];
}
#endif

#define main learners_main
#include "solution.cpp"

namespace kotebot {
void call_solution() { kotebot::call(::solution); }
}
