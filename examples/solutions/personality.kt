class Solution {
    fun solution(survey: Array<String>, choices: IntArray): String {
        val points = "RTCFJMAN".associateWith { 0 }.toMutableMap()
        for ((index, choice) in choices.withIndex()) {
            points.merge(survey[index][if (choice < 4) 0 else 1], Math.abs(choice - 4), Int::plus)
        }
        return listOf("RT", "CF", "JM", "AN")
            .map { if (points.getValue(it[0]) >= points.getValue(it[1])) it[0] else it[1] }
            .joinToString("")
    }
}
