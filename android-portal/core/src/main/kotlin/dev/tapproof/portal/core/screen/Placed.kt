package dev.tapproof.portal.core.screen

import dev.tapproof.portal.core.model.Point
import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Visibility
import dev.tapproof.portal.core.phone.RawNode
import dev.tapproof.portal.core.phone.TreeCopier

/** A raw node with what it takes from the nodes around it. */
internal class Placed(val raw: RawNode, val parent: Placed?) {
    val depth: Int = (parent?.depth ?: 0) + 1
    val children = ArrayList<Placed>()
    val inWeb: Boolean = parent?.inWeb == true || raw.isWebView
    val inCompose: Boolean = parent?.inCompose == true || raw.className.endsWith("ComposeView")
    val isWebDialog: Boolean = inWeb && raw.className.endsWith("app.Dialog")
    val live: Boolean = parent?.live == true || raw.live
    val inSnackbar: Boolean = parent?.inSnackbar == true || raw.isSnackbar

    /** The nearest box around it that scrolls. */
    val scroller: Placed? = if (parent?.raw?.scrollable == true) parent else parent?.scroller

    /** A pager keeps the pages on either side laid out, but nobody thinks of them as part of this one. */
    val onOtherPage: Boolean = parent != null &&
        (parent.onOtherPage || ("ViewPager" in parent.raw.className && !raw.visible))
    var holdsText = !raw.text.isNullOrBlank()

    /** Null if the node is hidden. */
    var visibility: Visibility? = null

    /** Where a finger can reach it, best first. */
    var points: List<Point> = emptyList()
}

/** Places the trees of one read, within the limits on nodes and depth. */
internal class Placer(private val display: Rect) {
    private val seen = HashSet<Any>()
    var cutShort = false
        private set

    /** [covers] are the boxes of the windows over this one. */
    fun place(root: RawNode, covers: List<Rect>): Placed? {
        val all = ArrayList<Placed>()
        val top = add(root, null, all) ?: return null
        val occluders = all.filter(::isOpaque).sortedByDescending { it.raw.bounds.area }.take(MOST_OCCLUDERS)
        for (node in all) judge(node, covers, occluders)
        return top
    }

    private fun add(raw: RawNode, parent: Placed?, all: MutableList<Placed>): Placed? {
        val full = seen.size >= TreeCopier.MOST_NODES || (parent?.depth ?: 0) >= TreeCopier.MOST_DEPTH
        cutShort = cutShort || full || raw.cutShort
        if (full || !seen.add(raw.source)) return null
        val node = Placed(raw, parent)
        all.add(node)
        raw.children.mapNotNullTo(node.children) { add(it, node, all) }
        node.holdsText = node.holdsText || node.children.any { it.holdsText }
        return node
    }

    private fun judge(node: Placed, covers: List<Rect>, occluders: List<Placed>) {
        val box = node.raw.bounds intersect display
        if (node.onOtherPage) return
        if (box.isEmpty) {
            if (isScrolledAway(node)) node.visibility = Visibility.OFFSCREEN
            return
        }
        val uncovered = probes(box).filter { point -> covers.none { point in it } }
        if (!node.raw.visible) {
            // Android also calls a node invisible when another window lies over it.
            val outside = node.scroller?.let { (it.raw.bounds intersect box).isEmpty } == true
            node.visibility = if (outside) Visibility.OFFSCREEN else Visibility.COVERED.takeIf { uncovered.isEmpty() }
            return
        }
        val over = occluders.filter { !(it.raw.bounds intersect box).isEmpty && isDrawnOver(it, node) }
        node.points = uncovered.filter { point -> over.none { point in it.raw.bounds } }
        node.visibility = if (node.points.isEmpty() || isBehindDrawer(node)) Visibility.COVERED else Visibility.VISIBLE
    }

    private fun isScrolledAway(node: Placed): Boolean {
        if (node.inWeb) return true
        val view = node.scroller?.raw?.bounds ?: return false
        val box = node.raw.bounds
        // A box of no size in the midst of the view is collapsed.
        val midHeight = box.y > view.y && box.y < view.bottom
        val midWidth = box.x > view.x && box.x < view.right
        return !((box.height <= 0 && box.width > 0 && midHeight) || (box.width <= 0 && midWidth && midHeight))
    }

    /** Android does not say what is painted. A box that takes touches and has words of its own very likely is. */
    private fun isOpaque(node: Placed): Boolean = with(node.raw) {
        val solid = if (node.inWeb) node.isWebDialog else clickable || isSnackbar
        visible && !bounds.isEmpty && node.holdsText && solid
    }

    /** Nodes that are not Views all have the order 0, so nothing is known of them. */
    private fun isDrawnOver(upper: Placed, lower: Placed): Boolean {
        if (upper.isWebDialog) {
            return lower.inWeb && generateSequence(lower) { it.parent }.none { it.isWebDialog } &&
                generateSequence(upper) { it.parent }.none { it === lower }
        }
        var (a, b) = upper to lower
        while (a.depth > b.depth) a = a.parent ?: return false
        while (b.depth > a.depth) b = b.parent ?: return false
        while (a.parent !== b.parent) {
            a = a.parent ?: return false
            b = b.parent ?: return false
        }
        return a.raw.drawingOrder > b.raw.drawingOrder
    }

    /** The largest child of a `DrawerLayout` is the page, and any other that shows is an open drawer. */
    private fun isBehindDrawer(node: Placed): Boolean = generateSequence(node) { it.parent }.any { at ->
        val layout = at.parent
        layout != null && layout.raw.className.endsWith("DrawerLayout") && layout.children.size > 1 &&
            at === layout.children.maxByOrNull { it.raw.bounds.area } &&
            layout.children.any { it !== at && it.raw.visible && it.holdsText && !it.raw.bounds.isEmpty }
    }

    private fun probes(box: Rect): List<Point> =
        probeShares.map { (across, down) -> Point(box.x + box.width * across, box.y + box.height * down) }

    private companion object {
        /** Only this many of the largest views are tested as covers, which keeps the cost linear. */
        const val MOST_OCCLUDERS = 64
        val probeShares = listOf(0.5 to 0.5, 0.5 to 0.15, 0.5 to 0.85, 0.15 to 0.5, 0.85 to 0.5)
    }
}
