class Solution {
    fun solution(play_time: String, adv_time: String, logs: Array<String>): String {
        val play = toSeconds(play_time)
        val advert = toSeconds(adv_time)
        val viewers = LongArray(play + 1)
        for (log in logs) {
            val (start, end) = log.split("-").map(::toSeconds)
            viewers[start]++
            viewers[end]--
        }
        for (second in 1..play) viewers[second] += viewers[second - 1]

        var watched = 0L
        for (second in 0 until advert) watched += viewers[second]
        var most = watched
        var best = 0
        for (start in 1..play - advert) {
            watched += viewers[start + advert - 1] - viewers[start - 1]
            if (watched > most) {
                most = watched
                best = start
            }
        }
        return "%02d:%02d:%02d".format(best / 3600, best / 60 % 60, best % 60)
    }

    private fun toSeconds(time: String) = time.split(":").fold(0) { sum, part -> sum * 60 + part.toInt() }
}
