package dev.tapproof.portal.core.settling

import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.ScreenNode

internal fun meaning(node: ScreenNode): String = with(node) {
    listOf(role, text, label, hint, value, visibility, state.checked, state.selected, state.disabled)
        .joinToString("\u0000") { it?.toString().orEmpty() }
}

/**
 * Learns which nodes never keep still: clocks, texts that go round in a loop, and things that keep moving. A port of
 * packages/devices/src/settling/ambient-changes.ts, which gives the reason for each limit.
 */
internal class AmbientChanges {
    private class Tick(val since: Long, var last: Long) {
        var unexplained = 0
        val texts = HashSet<String?>()
    }

    private class Drift(val since: Long, val last: Long, val moves: Int) {
        val isDecoration get() = moves >= MOVES_OF_DECORATION || (moves >= 10 && last - since >= CLOCK_AFTER_MS)
    }

    private val tickedAt = HashMap<Int, Long>()
    private val ticks = HashMap<Int, Tick>()
    private val drifts = HashMap<Int, Drift>()
    private var scrolling = false
    private var repeats = 0

    fun begin(now: Long, scrolling: Boolean) {
        ticks.values.removeAll {
            it.unexplained -= 1 + repeats
            it.unexplained < 0
        }
        drifts.values.removeAll { this.scrolling || !it.isDecoration || now - it.last > STILL_MOVING_MS }
        tickedAt.values.removeAll { now - it > TICKING_LASTS_MS }
        repeats = 0
        this.scrolling = scrolling
        if (scrolling) scrolledOn()
    }

    /** Each of an action's [touches] explains one change of a figure, so that a counter is not taken for a clock. */
    fun expectChanges(touches: Int) {
        repeats = touches - 1
    }

    /** A list is scrolled a screen further. Its rows are no clock or decoration, however often that happens. */
    fun scrolledOn() {
        ticks.keys.retainAll(tickedAt.keys)
        drifts.clear()
    }

    fun isTicking(ref: Int): Boolean = ref in tickedAt

    /** Notes the nodes that tick, and answers whether any but a decoration has moved. */
    fun follow(before: List<ScreenNode>, nodes: List<ScreenNode>, now: Long): Boolean {
        val old = before.associateBy { it.ref }
        val present = nodes.mapTo(HashSet()) { it.ref }
        val gone = before.filter { it.text != null && it.ref !in present }.associateBy(::spot)
        val moving = before.filter { it.ref in drifts }
        var moved = false
        for (node in nodes) {
            if (node.role == Role.PROGRESS) continue
            val was = old[node.ref]
            if (was == null) {
                if (gone.isNotEmpty()) gone[spot(node)]?.let { carryOn(it, node, now) }
                // The next item of a ticker.
                val leader = moving.firstOrNull { it.role == node.role && sameRow(it.bounds, node.bounds) }
                if (leader != null) drifts[node.ref] = drifts.getValue(leader.ref)
            } else if (was.text != node.text) {
                noteText(was, node, now)
            } else if (was.bounds != node.bounds && node.ref !in tickedAt) {
                val known = drifts[node.ref]?.takeIf { now - it.last <= STILL_MOVING_MS }
                val drift = Drift(known?.since ?: now, now, (known?.moves ?: 0) + 1)
                drifts[node.ref] = drift
                if (!drift.isDecoration) moved = true
            }
        }
        return moved
    }

    /** Passes a node's history on to its replacement, since many clocks are a new element at each tick. */
    private fun carryOn(was: ScreenNode, node: ScreenNode, now: Long) {
        if (scrolling && was.ref !in tickedAt) return
        ticks.remove(was.ref)?.let { ticks[node.ref] = it }
        tickedAt[was.ref]?.let { tickedAt[node.ref] = it }
        if (was.text != node.text) noteText(was, node, now)
        if (node.ref in tickedAt) tickedAt[was.ref] = now
    }

    private fun noteText(was: ScreenNode, node: ScreenNode, now: Long) {
        val tick = ticks[node.ref]?.takeIf { now - it.last < TICKING_LASTS_MS } ?: Tick(now, now)
        ticks[node.ref] = tick
        val figuresOnly = lessFigures(was) == lessFigures(node)
        val loops = node.text in tick.texts
        if (tick.texts.size < MOST_TEXTS_IN_LOOP) tick.texts.add(was.text)
        tick.last = now
        // New words are a real change, even in a node that has been a clock.
        if (!figuresOnly && !loops) {
            tickedAt.remove(node.ref)
            return
        }
        val isTime = figuresOnly && !scrolling && timeOfDay.containsMatchIn(node.text.orEmpty())
        val lasted = now - tick.since >= if (isTime) TIME_OF_DAY_AFTER_MS else CLOCK_AFTER_MS
        val unexplained = tick.unexplained++ >= (if (figuresOnly) 2 else 6) + repeats
        if (node.ref in tickedAt || (unexplained && lasted)) tickedAt[node.ref] = now
    }

    private fun lessFigures(node: ScreenNode): String = meaning(node).replace(figures, "0")

    private fun spot(node: ScreenNode) = node.bounds.y to lessFigures(node)

    private companion object {
        const val CLOCK_AFTER_MS = 2_500
        const val TIME_OF_DAY_AFTER_MS = 300
        const val TICKING_LASTS_MS = 3_000
        const val MOVES_OF_DECORATION = 45
        const val STILL_MOVING_MS = 1_000
        const val MOST_TEXTS_IN_LOOP = 100
        val figures = Regex("[0-9]+")
        val timeOfDay = Regex("[0-9]:[0-9][0-9]")
    }
}
