package dev.tapproof.portal.core.screen

import dev.tapproof.portal.core.model.Message
import dev.tapproof.portal.core.model.Point
import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.Screen
import dev.tapproof.portal.core.model.ScreenNode
import dev.tapproof.portal.core.model.Visibility
import dev.tapproof.portal.core.phone.RawNode

/** A listed node, with what is needed to act on it. [raw] is null where there is no view behind it. */
internal class Element(val node: ScreenNode, val raw: RawNode?, val points: List<Point>) {
    val isVisible: Boolean get() = node.visibility == Visibility.VISIBLE
}

/** One read of the phone. */
internal class Snapshot(
    val screen: Screen,
    val elements: List<Element> = emptyList(),
    /** The refs of the layers over the page. */
    val floating: Set<Int> = emptySet(),
    val snackbars: Set<Int> = emptySet(),
    /** The packages that have a window showing. */
    val packages: Set<String> = emptySet(),
    /** Android's id for the page's window. */
    val pageId: Int? = null,
    /** The page gave no tree, or one that says nothing. */
    val blind: Boolean = false,
    val warnings: List<Message> = emptyList(),
) {
    private val byRef by lazy { elements.associateBy { it.node.ref } }

    val display: Rect get() = Rect(0, 0, screen.width, screen.height)

    /** The WebViews in view that have no tree yet. */
    val unfilled: Set<Any> by lazy {
        elements.filter { it.isVisible && it.node.role == Role.SURFACE }
            .mapNotNullTo(HashSet()) { element -> element.raw?.takeIf { it.isWebView }?.source }
    }

    operator fun get(ref: Int?): Element? = byRef[ref]

    /** The element itself, then its parent, and so on. */
    fun lineage(element: Element): Sequence<Element> = generateSequence(element) { this[it.node.parent] }

    /** All that is in the element, in reading order. */
    fun inside(element: Element): List<Element> {
        val family = hashSetOf(element.node.ref)
        return elements.filter { (it.node.parent in family) && family.add(it.node.ref) }
    }
}
