class Solution {
    fun solution(k: Long, room_number: LongArray): LongArray {
        val next = HashMap<Long, Long>()
        return LongArray(room_number.size) { guest ->
            val passed = generateSequence(room_number[guest]) { next[it] }.toList()
            val room = passed.last()
            for (taken in passed) next[taken] = room + 1
            room
        }
    }
}
