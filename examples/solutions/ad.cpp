#include <cstdio>
#include <string>
#include <vector>

using namespace std;

int to_seconds(const string &time) {
    return stoi(time.substr(0, 2)) * 3600 + stoi(time.substr(3, 2)) * 60 + stoi(time.substr(6, 2));
}

string solution(string play_time, string adv_time, vector<string> logs) {
    int play = to_seconds(play_time), advert = to_seconds(adv_time);
    vector<int> viewers(play + 1);
    for (const string &log : logs) {
        viewers[to_seconds(log)]++;
        viewers[to_seconds(log.substr(9))]--;
    }
    for (int second = 1; second <= play; second++) viewers[second] += viewers[second - 1];

    long long watched = 0;
    for (int second = 0; second < advert; second++) watched += viewers[second];
    long long most = watched;
    int best = 0;
    for (int start = 1; start + advert <= play; start++) {
        watched += viewers[start + advert - 1] - viewers[start - 1];
        if (watched > most) most = watched, best = start;
    }
    char time[16];
    snprintf(time, sizeof time, "%02d:%02d:%02d", best / 3600, best / 60 % 60, best % 60);
    return time;
}
