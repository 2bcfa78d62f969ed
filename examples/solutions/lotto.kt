class Solution {
    fun solution(lottos: IntArray, win_nums: IntArray): IntArray {
        val matches = lottos.count { it in win_nums }
        val zeros = lottos.count { it == 0 }
        return intArrayOf(minOf(6, 7 - matches - zeros), minOf(6, 7 - matches))
    }
}
