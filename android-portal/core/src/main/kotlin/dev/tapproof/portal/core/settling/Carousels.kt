package dev.tapproof.portal.core.settling

import dev.tapproof.portal.core.model.Screen
import dev.tapproof.portal.core.model.ScreenNode
import dev.tapproof.portal.core.model.Visibility

/**
 * Tells a carousel that moves on by itself from one that an action has moved. A port of
 * packages/devices/src/settling/carousels.ts, which gives the reason for each limit.
 */
internal class Carousels {
    /** [own]: the box's own doing. [unpromptedAt]: when it last moved with no action that could explain it. */
    private data class Slide(val last: Long, val own: Boolean, val unpromptedAt: Long?)

    private class Tree(screen: Screen) {
        val byRef = screen.nodes.associateBy { it.ref }
        private val byParent = screen.nodes.groupBy { it.parent }

        fun inside(node: ScreenNode): List<ScreenNode> =
            byParent[node.ref].orEmpty().flatMap { listOf(it) + inside(it) }
    }

    private val slides = HashMap<Int, Slide>()
    private var actedAt = 0L
    private var scrolling = false

    fun begin(now: Long, scrolling: Boolean) {
        actedAt = now
        this.scrolling = scrolling
        slides.values.removeAll { now - it.last > FORGET_MS }
    }

    /** The nodes, on either screen, of the carousels that are moving by themselves. */
    fun follow(before: Screen, screen: Screen, at: Long): Set<Int> {
        val (oldTree, tree) = Tree(before) to Tree(screen)
        val sliding = ArrayList<ScreenNode>()
        for (box in screen.nodes) {
            val (x, y, width, height) = box.bounds
            if (width < screen.width * 0.6 || height >= screen.height / 2.0) continue
            val old = oldTree.byRef[box.ref]?.takeIf { it.bounds.x == x && it.bounds.y == y } ?: continue
            val (was, now) = oldTree.inside(old) to tree.inside(box)
            val moves = slid(box, was, now)
            val known = slides[box.ref]
            val underWay = known != null && at - known.last < SLIDE_GAP_MS
            if (moves) slides[box.ref] = explain(known, underWay, at)
            if (!(moves || underWay) || slides[box.ref]?.own != true) continue
            sliding += markersOf(before, box) + markersOf(screen, box)
            if (moves) sliding += was + now
        }
        return sliding.mapTo(HashSet()) { it.ref }
    }

    private fun explain(known: Slide?, underWay: Boolean, at: Long): Slide {
        val unpromptedAt = known?.unpromptedAt
        val prompt = at - actedAt < BEGINS_MS
        return when {
            prompt && scrolling -> Slide(at, false, unpromptedAt)
            known != null && underWay -> known.copy(last = at)
            prompt -> Slide(at, unpromptedAt != null && at - unpromptedAt < FORGET_MS, unpromptedAt)
            else -> Slide(at, true, at)
        }
    }

    /** All the words in a box have moved sideways, or have given way to others in the same places. */
    private fun slid(box: ScreenNode, was: List<ScreenNode>, now: List<ScreenNode>): Boolean {
        val old = was.associateBy { it.ref }
        var sideways = false
        var crossed = false
        for (node in now) {
            val same = old[node.ref]?.takeIf { it.text == node.text && it.label == node.label } ?: continue
            val flips = same.visibility != node.visibility
            if (same.bounds.y != node.bounds.y && !flips) return false
            val moves = same.bounds.x != node.bounds.x || same.bounds.width != node.bounds.width
            if (!moves && node.visibility == Visibility.VISIBLE && hasLetters(node)) return false
            sideways = sideways || moves
            crossed = crossed || (moves && flips)
        }
        if (box.state.scrollable != true) return crossed
        val (left, came) = listOf(was, now).map { nodes -> nodes.filter { it.visibility == Visibility.VISIBLE } }
        val sameRows = left.map { it.bounds.y } == came.map { it.bounds.y }
        val replaced = sameRows && left.map(::meaning) != came.map(::meaning)
        return sideways || (replaced && came.size <= MOST_PARTS_OF_SLIDE)
    }

    /** The dots or the "2/5" on a carousel, or just under it. */
    private fun markersOf(screen: Screen, box: ScreenNode): List<ScreenNode> {
        val around = box.bounds.copy(height = box.bounds.height * 1.15)
        return screen.nodes.filter { it.window == box.window && !hasLetters(it) && it.bounds.centre in around }
    }

    private fun hasLetters(node: ScreenNode): Boolean = (node.text ?: node.label).orEmpty().any(Char::isLetter)

    private companion object {
        const val BEGINS_MS = 500
        const val SLIDE_GAP_MS = 400
        const val FORGET_MS = 15_000
        const val MOST_PARTS_OF_SLIDE = 8
    }
}
