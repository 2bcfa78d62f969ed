class Solution {
    fun solution(record: Array<String>): Array<String> {
        val records = record.map { it.split(" ") }
        val nicknames = records.filter { it.size == 3 }.associate { it[1] to it[2] }
        return records
            .filter { it[0] != "Change" }
            .map { nicknames[it[1]] + if (it[0] == "Enter") "님이 들어왔습니다." else "님이 나갔습니다." }
            .toTypedArray()
    }
}
