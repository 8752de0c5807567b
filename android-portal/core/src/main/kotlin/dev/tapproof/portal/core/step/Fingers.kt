package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.Point
import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Waypoint
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.phone.Stroke
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.delay
import kotlinx.coroutines.withContext
import kotlin.math.round

private const val MOST_FINGERS = 20
private const val MOST_POINTS = 200
private const val LONGEST_GESTURE_MS = 30_000L

/** What Android is given at once. With no strokes, the fingers only stay where they are. */
internal class Phase(val strokes: List<Stroke>, val durationMs: Long)

/** The finger's place, in whole pixels: a stroke continues only from the very point at which it stopped. */
private fun List<Waypoint>.at(atMs: Long, display: Rect): Point {
    val from = last { it.atMs <= atMs }
    val to = firstOrNull { it.atMs > atMs } ?: from
    val along = if (to === from) 0.0 else (atMs - from.atMs).toDouble() / (to.atMs - from.atMs)
    return Point(
        round(from.x + (to.x - from.x) * along).coerceIn(0.0, display.right - 1),
        round(from.y + (to.y - from.y) * along).coerceIn(0.0, display.bottom - 1),
    )
}

private fun isSound(finger: List<Waypoint>) = finger.size in 2..MOST_POINTS && finger.first().atMs >= 0 &&
    finger.last().atMs <= LONGEST_GESTURE_MS && finger.zipWithNext().all { (a, b) -> a.atMs < b.atMs }

/** One of Android's strokes has one speed, so a finger that holds or changes pace is several, each continuing the last. */
internal fun phasesOf(fingers: List<List<Waypoint>>, display: Rect): List<Phase> {
    if (fingers.size !in 1..MOST_FINGERS || !fingers.all(::isSound)) {
        throw unsupported(message("portal.bad-gesture", "most" to MOST_FINGERS))
    }
    fun List<Waypoint>.path(from: Long, to: Long) = listOf(at(from, display), at(to, display)).distinct()
    if (fingers.all { it.size == 2 }) {
        val strokes = fingers.map {
            val (from, to) = it.map(Waypoint::atMs)
            Stroke(it.path(from, to), from, to - from)
        }
        return listOf(Phase(strokes, strokes.maxOf { it.endMs }))
    }
    return fingers.flatten().map { it.atMs }.distinct().sorted().zipWithNext { from, to ->
        val down = fingers.withIndex().filter { (_, it) -> it.first().atMs <= from && to <= it.last().atMs }
        val anyContinues = down.any { (_, it) -> it.first().atMs < from }
        val strokes = down.map { (finger, it) ->
            val continues = it.first().atMs < from
            // Android takes only continued strokes at the first instant of a continuation.
            val startMs = if (anyContinues && !continues) 1L else 0L
            Stroke(it.path(from, to), startMs, to - from - startMs, finger, continues, to < it.last().atMs)
        }
        // Android turns down a gesture in which nothing lands, moves or lifts.
        Phase(
            if (strokes.all { it.continues && it.willContinue && it.path.size == 1 }) emptyList() else strokes,
            to - from,
        )
    }
}

/** A gesture is not cancelled halfway, which would leave a finger down. */
internal suspend fun Phone.playPhases(phases: List<Phase>, clock: () -> Long) = withContext(NonCancellable) {
    for (phase in phases) {
        val endsAt = clock() + phase.durationMs
        if (phase.strokes.isNotEmpty()) play(phase.strokes)
        // Android answers after its last touch event, which for a finger that lands and holds is at once.
        delay(endsAt - clock())
    }
}

/** Touches that came late prove nothing about the app. */
internal suspend fun inTime(withinMs: Double?, clock: () -> Long, touches: suspend () -> Unit) {
    val startedAt = clock()
    touches()
    val tookMs = clock() - startedAt
    if (withinMs != null && tookMs > withinMs) {
        throw unavailable(message("portal.touches-late", "tookMs" to tookMs, "withinMs" to withinMs.toLong()))
    }
}
