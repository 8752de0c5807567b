package dev.tapproof.portal.core.phone

import dev.tapproof.portal.core.model.Point

/**
 * One finger, down at [startMs] into its gesture and up [durationMs] later, moving evenly along [path]. A path of one
 * point is a press. Strokes that overlap in time are several fingers.
 */
data class Stroke(
    val path: List<Point>,
    val startMs: Long,
    val durationMs: Long,
    val finger: Int = 0,
    /** The [finger] is still down from the last gesture. */
    val continues: Boolean = false,
    /** The finger stays down for the next stroke. */
    val willContinue: Boolean = false,
) {
    val endMs: Long get() = startMs + durationMs
}
