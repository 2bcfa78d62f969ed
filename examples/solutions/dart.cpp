#include <cctype>
#include <string>

using namespace std;

int solution(string dartResult) {
    int total = 0, previous = 0;
    for (size_t at = 0; at < dartResult.size();) {
        int number = 0;
        while (isdigit(dartResult[at])) number = number * 10 + (dartResult[at++] - '0');
        char bonus = dartResult[at++];
        int score = number * (bonus != 'S' ? number : 1) * (bonus == 'T' ? number : 1);
        if (dartResult[at] == '#') {
            score = -score;
            at++;
        } else if (dartResult[at] == '*') {
            score *= 2;
            total += previous;
            at++;
        }
        total += score;
        previous = score;
    }
    return total;
}
