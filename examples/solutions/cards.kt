class Solution {
    private val directions = listOf(-1 to 0, 1 to 0, 0 to -1, 0 to 1)
    private val known = HashMap<Pair<Int, Set<Int>>, Int>()
    private var cells = listOf<Int>()

    fun solution(board: Array<IntArray>, r: Int, c: Int): Int {
        cells = board.flatMap { it.toList() }
        return fewest(r * 4 + c, cells.toSet() - 0)
    }

    private fun fewest(cursor: Int, left: Set<Int>): Int = known.getOrPut(cursor to left) {
        cells.indices.filter { cells[it] in left }.minOfOrNull { first ->
            val second = cells.indices.first { it != first && cells[it] == cells[first] }
            presses(cursor, first, left) + presses(first, second, left) + 2 + fewest(second, left - cells[first])
        } ?: 0
    }

    private fun presses(from: Int, to: Int, left: Set<Int>): Int {
        var reached = setOf(from)
        var count = 0
        while (to !in reached) {
            reached = reached.flatMap { moves(it, left) }.toSet()
            count++
        }
        return count
    }

    private fun moves(cell: Int, left: Set<Int>): List<Int> = directions.flatMap { (down, right) ->
        val line = (1..3)
            .filter { cell / 4 + down * it in 0..3 && cell % 4 + right * it in 0..3 }
            .map { cell + (down * 4 + right) * it }
        listOfNotNull(line.firstOrNull(), line.find { cells[it] in left } ?: line.lastOrNull())
    }
}
