package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.Direction
import dev.tapproof.portal.core.model.Point
import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.GestureResult
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.phone.Stroke
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.math.hypot
import kotlin.math.max
import kotlin.math.min

/** Android's limits on one gesture. */
private const val MOST_STROKES = 20
private const val LONGEST_MS = 60_000L

private const val TAP_MS = 40L

/** The time from one of several taps to the next, where there is time. */
private const val TAP_PERIOD_MS = 160L
private const val MOST_TAPS = 200

/** The fingers of one gesture. Strokes that overlap in time are several fingers at once. */
class GestureBuilder internal constructor(private val display: Rect) {
    internal val strokes = ArrayList<Stroke>()

    fun press(point: Point, atMs: Long = 0, holdMs: Long = TAP_MS) = path(listOf(point), atMs, holdMs)

    /** Points beyond the display are moved onto its edge: Android throws at a negative one. */
    fun path(points: List<Point>, atMs: Long = 0, durationMs: Long) {
        if (points.isEmpty() || atMs < 0 || durationMs < 1) {
            throw unsupported(message("portal.bad-stroke"))
        }
        if (strokes.size == MOST_STROKES || durationMs > LONGEST_MS - atMs) {
            throw unsupported(
                message("portal.gesture-too-long", "most" to MOST_STROKES, "seconds" to LONGEST_MS / 1000),
            )
        }
        val onDisplay = points.map {
            Point(it.x.coerceIn(0.0, display.right - 1), it.y.coerceIn(0.0, display.bottom - 1))
        }
        strokes.add(Stroke(onDisplay, atMs, durationMs))
    }

    /** Two fingers on either side of [centre], whose distance goes [from] one number of pixels [to] another. */
    fun pinch(centre: Point, from: Double, to: Double, durationMs: Long = 400) {
        for (side in listOf(-0.5, 0.5)) {
            path(listOf(from, to).map { Point(centre.x + side * it, centre.y) }, 0, durationMs)
        }
    }
}

fun gesture(display: Rect, build: GestureBuilder.() -> Unit): List<Stroke> =
    GestureBuilder(display).apply(build).strokes

/** Android times the taps of one gesture, so there are several gestures only if one cannot hold them all. */
internal fun taps(display: Rect, point: Point, count: Int, withinMs: Double?): List<List<Stroke>> {
    if (count !in 1..MOST_TAPS) {
        throw unsupported(message("portal.too-many-taps", "most" to MOST_TAPS, "count" to count))
    }
    // A fifth of the time is left for the app to receive them.
    val periodMs = min(TAP_PERIOD_MS, withinMs?.let { (0.8 * it / count).toLong() } ?: TAP_PERIOD_MS)
    if (periodMs < 4) throw unsupported(message("portal.taps-too-fast", "count" to count))
    return (0 until count).chunked(MOST_STROKES).map { batch ->
        gesture(display) { for (index in batch.indices) press(point, index * periodMs, min(TAP_MS, periodMs / 2)) }
    }
}

/** Across most of [lane], or further if that is small, and clear of the edges where the system's gestures begin. */
private fun swipeEnds(display: Rect, lane: Rect, direction: Direction): List<Point> {
    val sign = if (direction == Direction.DOWN || direction == Direction.RIGHT) 1 else -1
    fun along(centre: Double, length: Double, whole: Double): List<Double> {
        val inner = (centre - sign * 0.3 * length).coerceIn(0.1 * whole, 0.9 * whole)
        val from = inner.coerceIn(centre - 0.45 * length, centre + 0.45 * length)
        return listOf(from, from + sign * max(0.6 * length, 0.35 * whole))
    }
    val (x, y) = lane.centre
    return when (direction) {
        Direction.LEFT, Direction.RIGHT -> along(x, lane.width, display.width).map { Point(it, y) }
        Direction.UP, Direction.DOWN -> along(y, lane.height, display.height).map { Point(x, it) }
    }
}

internal fun swipe(display: Rect, lane: Rect, direction: Direction): List<Stroke> =
    gesture(display) { path(swipeEnds(display, lane, direction), durationMs = 250) }

/**
 * A swipe that does not fling, and so skips no rows. A stroke has one speed throughout, so the finger spends its last
 * third going to and fro across the way that it came.
 */
internal fun drag(display: Rect, lane: Rect, direction: Direction): List<Stroke> {
    val (from, to) = swipeEnds(display, lane, direction).map {
        Point(it.x.coerceIn(0.0, display.right - 1), it.y.coerceIn(0.0, display.bottom - 1))
    }
    val step = 8.0
    val aside = if (from.x == to.x) Point(to.x + step, to.y) else Point(to.x, to.y + step)
    val length = hypot(to.x - from.x, to.y - from.y)
    val rest = List((length / 2 / step).toInt()) { if (it % 2 == 0) aside else to }
    return gesture(display) { path(listOf(from, to) + rest, durationMs = 450) }
}

/** A touch is never tried twice: the app may have received a part of it. */
internal suspend fun Phone.play(strokes: List<Stroke>) {
    val result = withTimeoutOrNull(strokes.maxOf { it.endMs } + 3_000) { gesture(strokes) }
    if (result == GestureResult.COMPLETED) return
    requireService()
    throw unavailable(
        when (result) {
            GestureResult.CANCELLED -> message("portal.gesture-interrupted")
            GestureResult.REJECTED -> message("portal.gesture-refused")
            else -> message("portal.gesture-timed-out")
        },
    )
}
