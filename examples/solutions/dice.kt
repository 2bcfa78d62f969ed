class Solution {
    fun solution(a: Int, b: Int, c: Int, d: Int): Int {
        val groups = listOf(a, b, c, d).groupBy { it }.values.sortedByDescending { it.size }
        val faces = groups.map { it[0] }
        return when (groups.map { it.size }) {
            listOf(4) -> 1111 * a
            listOf(3, 1) -> (10 * faces[0] + faces[1]).let { it * it }
            listOf(2, 2) -> (faces[0] + faces[1]) * Math.abs(faces[0] - faces[1])
            listOf(2, 1, 1) -> faces[1] * faces[2]
            else -> faces.sorted()[0]
        }
    }
}
