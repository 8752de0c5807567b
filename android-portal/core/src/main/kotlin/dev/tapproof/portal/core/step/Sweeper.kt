package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.Action
import dev.tapproof.portal.core.model.Direction
import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.ScreenNode
import dev.tapproof.portal.core.model.Swept
import dev.tapproof.portal.core.model.Visibility
import dev.tapproof.portal.core.model.Way
import dev.tapproof.portal.core.phone.NodeAction
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.screen.Element
import dev.tapproof.portal.core.screen.Snapshot
import dev.tapproof.portal.core.screen.isLoadingSign
import dev.tapproof.portal.core.screen.mayShow
import kotlin.math.min

/** Scrolls lists a screen at a time, and looks at each screen once it is still. */
internal class Sweeper(private val phone: Phone, private val watcher: Watcher, private val action: Action.Sweep) {
    private enum class Step { MOVED, LOADING, END }

    private val endsAt = after(action.withinMs)
    private val setting = settingOf(watcher.snapshot)

    /** Some lists are mostly pictures. Once a wait has shown that, a stretch with no words is not waited on. */
    private var gapsFill = true

    suspend fun run(): Swept {
        for ((ended, way) in action.ways.withIndex()) {
            var screens = 0
            while (goes(way)) {
                if (screens >= way.screens || watcher.clock() >= endsAt || disturbed()) return Swept(ended, screens)
                watcher.tracker.ambient.scrolledOn()
                val step = if (advance(way)) drawn(way) else more(way, screens)
                if (step != Step.END) screens++
                if (sighted() && step != Step.END) return Swept(ended, screens).also { uncover(way) }
                if (step == Step.LOADING) return Swept(ended, screens, loading = true)
                if (disturbed() || (step == Step.MOVED && action.text == null)) return Swept(ended, screens)
                if (step == Step.END) break
            }
        }
        return Swept(action.ways.size, 0)
    }

    private fun after(ms: Long) = watcher.clock() + ms.coerceIn(0, Int.MAX_VALUE.toLong())

    private fun settingOf(snapshot: Snapshot) = snapshot.pageId to snapshot.floating - snapshot.snackbars

    /** A dialog or another page has come, which is for the sender to deal with. */
    private fun disturbed() = settingOf(watcher.snapshot) != setting || watcher.incidents.found.isNotEmpty()

    private fun sighted(nodes: List<ScreenNode> = watcher.snapshot.screen.nodes) =
        action.text != null && mayShow(nodes, action.text, action.partly == true)

    private fun listIn(way: Way): Element? = watcher.snapshot[way.node?.ref]

    private fun viewOf(way: Way): Rect =
        listIn(way)?.node?.bounds?.intersect(watcher.snapshot.display) ?: watcher.snapshot.middle

    private fun rows(way: Way): List<ScreenNode> = with(watcher.snapshot) {
        (listIn(way)?.let(::inside) ?: elements).map { it.node }.filter { it.visibility != Visibility.OFFSCREEN }
    }

    /** A fingerprint of the view, which changes when rows come, go or move. */
    private fun print(way: Way) = rows(way)
        .filterNot { watcher.tracker.ambient.isTicking(it.ref) || it.role == Role.PROGRESS }
        .map { Triple(it.text, it.label, it.bounds) }

    /** A drag across a list would swipe a row away, and one on a page with nothing to scroll would refresh it. */
    private fun goes(way: Way): Boolean {
        val vertical = way.direction.isVertical
        fun holdsList(elements: List<Element>) = elements.any { element ->
            element.isVisible && element.raw?.let { it.scrollable && scrollsVertically(it) != !vertical } == true
        }
        val all = watcher.snapshot.elements
        if (way.node == null) return !holdsList(all) && (way.direction == Direction.DOWN || all.any(::mayHoldMore))
        val list = listIn(way)?.takeIf { it.isVisible } ?: return false
        // A pager does not say which way it goes, and the list on its page is swept by itself.
        return list.raw?.let(::scrollsVertically)?.equals(vertical) ?: !holdsList(watcher.snapshot.inside(list))
    }

    /** Answers whether the list moved, once it is still again. */
    private suspend fun advance(way: Way): Boolean {
        val before = print(way)
        val source = listIn(way)?.raw?.takeIf { it.scrollable && scrollsVertically(it) != null }?.source
        val ask = if (way.direction.isForward) NodeAction.ScrollForward else NodeAction.ScrollBackward
        if (source == null) {
            phone.play(drag(watcher.snapshot.display, viewOf(way), way.direction.opposite))
        } else if (!phone.perform(source, ask)) {
            return false
        }
        return watcher.await(after(SCROLL_STARTS_MS)) { print(way) != before }.also { if (it) awaitStill(way) }
    }

    private suspend fun awaitStill(way: Way) {
        fun places() = rows(way).filter { it.role != Role.PROGRESS }.map { it.bounds }
        val cap = after(SCROLL_LASTS_MS)
        do {
            val before = places()
            // Bounds can change with no event, so only a fresh read shows that they have held still.
            if (!watcher.await(min(cap, after(QUIET_MS))) { places() != before }) watcher.read(fresh = true)
        } while (places() != before && watcher.clock() < cap)
    }

    /** Where it starts and ends, as shares of the view along the way. */
    private fun span(way: Way, view: Rect, box: Rect): Pair<Double, Double> = if (way.direction.isVertical) {
        (box.y - view.y) / view.height to (box.bottom - view.y) / view.height
    } else {
        (box.x - view.x) / view.width to (box.right - view.x) / view.width
    }

    private fun isFilled(way: Way): Boolean {
        val view = viewOf(way)
        val spans = rows(way).filter { it.text != null || it.label != null }.map { span(way, view, it.bounds) }
        var reached = 0.0
        for ((from, to) in spans.sortedBy { it.first } + (1.0 to 1.0)) {
            if (from - reached > WIDEST_GAP) return false
            reached = maxOf(reached, to)
        }
        return true
    }

    /** Waits for rows that are only placeholders so far. */
    private suspend fun drawn(way: Way): Step {
        fun signs() = rows(way).count { it.isLoadingSign }
        fun over() = sighted() || disturbed()
        if (!watcher.await(after(action.patienceMs)) { signs() <= 2 || over() }) return Step.LOADING
        if (gapsFill) gapsFill = watcher.await(after(GRACE_MS)) { isFilled(way) || loadsMore(way) || over() }
        return Step.MOVED
    }

    /** A spinner stands after the last rows, where further ones would come. */
    private fun loadsMore(way: Way): Boolean {
        val view = viewOf(way)
        fun place(node: ScreenNode) =
            span(way, view, node.bounds).run { if (way.direction.isForward) first else -second }
        val (signs, others) = rows(way).partition { it.isLoadingSign }
        return signs.any { sign -> others.count { it.text != null && place(it) > place(sign) } <= 2 }
    }

    /** At a list's end, waits for more rows. A phone cannot see a request, so the list is given a while to grow. */
    private suspend fun more(way: Way, screens: Int): Step {
        // A spinner on a page that does not scroll is no reason to put off the lists that do.
        if (way.node == null && screens == 0 && action.ways.last().node != null) return Step.END
        val before = print(way)
        if (way.node != null && (screens > 0 || way.direction == Direction.DOWN)) {
            watcher.await(after(min(GRACE_MS, action.patienceMs))) { print(way) != before || loadsMore(way) }
        }
        if (!watcher.await(after(action.patienceMs)) { !loadsMore(way) || disturbed() }) return Step.LOADING
        if (disturbed()) return Step.END
        val changed = print(way) != before
        if (changed) awaitStill(way)
        // Rows that came in view in the spinner's place are looked at before the list moves on.
        if (changed && (sighted() || (action.text == null && print(way).size != before.size))) return Step.MOVED
        return if ((changed || way.node != null) && goes(way) && advance(way)) drawn(way) else Step.END
    }

    /** Android scrolls by a whole view, which can leave the row under a bar or a floating button. */
    private suspend fun uncover(way: Way) {
        val (covered, clear) = watcher.snapshot.screen.nodes.partition { it.visibility == Visibility.COVERED }
        if (disturbed() || !way.direction.isVertical || sighted(clear)) return
        val row = covered.firstOrNull { sighted(listOf(it)) } ?: return
        val finger = if (row.bounds.centre.y > viewOf(way).centre.y) Direction.UP else Direction.DOWN
        val lane = viewOf(way).run { copy(y = y + height / 4, height = height / 2) }
        phone.play(drag(watcher.snapshot.display, lane, finger))
    }

    private companion object {
        const val SCROLL_STARTS_MS = 600L
        const val SCROLL_LASTS_MS = 2_000L
        const val GRACE_MS = 2_000L
        const val WIDEST_GAP = 0.25
    }
}
