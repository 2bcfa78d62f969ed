import java.util.PriorityQueue

class Solution {
    fun solution(n: Int, k: Int, enemy: IntArray): Int {
        val passed = PriorityQueue<Int>()
        var soldiers = n
        for (round in enemy.indices) {
            passed.add(enemy[round])
            if (passed.size > k) soldiers -= passed.poll()
            if (soldiers < 0) return round
        }
        return enemy.size
    }
}
