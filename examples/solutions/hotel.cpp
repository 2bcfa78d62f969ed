#include <unordered_map>
#include <vector>

using namespace std;

vector<long long> solution(long long k, vector<long long> room_number) {
    unordered_map<long long, long long> next;
    vector<long long> given;
    for (long long room : room_number) {
        vector<long long> passed;
        for (; next.count(room); room = next[room]) passed.push_back(room);
        for (long long taken : passed) next[taken] = room + 1;
        next[room] = room + 1;
        given.push_back(room);
    }
    return given;
}
