class Solution {
    fun solution(dartResult: String): Int {
        val scores = mutableListOf<Int>()
        for (dart in Regex("(10|\\d)([SDT])([*#]?)").findAll(dartResult)) {
            val (number, bonus, option) = dart.destructured
            var score = 1
            repeat("SDT".indexOf(bonus) + 1) { score *= number.toInt() }
            if (option == "#") score = -score
            if (option == "*") {
                score *= 2
                if (scores.isNotEmpty()) scores[scores.lastIndex] *= 2
            }
            scores.add(score)
        }
        return scores.sum()
    }
}
