#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

vector<string> solution(vector<string> record) {
    unordered_map<string, string> nicknames;
    vector<pair<string, bool>> visits;
    for (const string &line : record) {
        istringstream words(line);
        string action, id, nickname;
        words >> action >> id;
        if (words >> nickname) nicknames[id] = nickname;
        if (action != "Change") visits.push_back({id, action == "Enter"});
    }
    vector<string> notices;
    for (auto &[id, entered] : visits) {
        notices.push_back(nicknames[id] + (entered ? "님이 들어왔습니다." : "님이 나갔습니다."));
    }
    return notices;
}
