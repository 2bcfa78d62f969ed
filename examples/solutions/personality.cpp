#include <cstdlib>
#include <string>
#include <vector>

using namespace std;

string solution(vector<string> survey, vector<int> choices) {
    int points[128] = {};
    for (size_t index = 0; index < survey.size(); index++) {
        points[survey[index][choices[index] < 4 ? 0 : 1]] += abs(choices[index] - 4);
    }
    string type;
    for (string pair : {"RT", "CF", "JM", "AN"}) type += pair[points[pair[0]] >= points[pair[1]] ? 0 : 1];
    return type;
}
