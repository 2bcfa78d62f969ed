class Solution {
    fun solution(k: Int, num: IntArray, links: Array<IntArray>): Int {
        val children = links.flatMap { it.toList() }.toSet()
        val order = mutableListOf(num.indices.first { it !in children })
        for (index in num.indices) order += links[order[index]].filter { it != -1 }

        fun groupsUnder(cap: Int): Int {
            val weights = num.clone()
            var groups = 1
            for (room in order.asReversed()) {
                for (weight in links[room].filter { it != -1 }.map { weights[it] }.sorted()) {
                    if (weights[room] + weight <= cap) weights[room] += weight else groups++
                }
            }
            return groups
        }

        var low = num.maxOf { it }
        var high = num.sum()
        while (low < high) {
            val middle = (low + high) / 2
            if (groupsUnder(middle) <= k) high = middle else low = middle + 1
        }
        return low
    }
}
