package dev.tapproof.portal.core.screen

import dev.tapproof.portal.core.model.NodeState
import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.Screen
import dev.tapproof.portal.core.model.ScreenNode
import dev.tapproof.portal.core.model.Visibility
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.Display
import dev.tapproof.portal.core.phone.RawNode
import dev.tapproof.portal.core.phone.RawWindow
import dev.tapproof.portal.core.phone.TreeCopier
import kotlin.math.min

/** With the limit on nodes, these keep a Screen well within the size of a message. */
internal const val LONGEST_TEXT = 10_000
internal const val MOST_CHARACTERS = 400_000

/** Never ends in half of a surrogate pair. */
internal fun String.cutTo(most: Int): String {
    if (length <= most) return this
    return take(most).let { if (it.lastOrNull()?.isHighSurrogate() == true) it.dropLast(1) else it }
}

/** Turns the windows of one read after another into Screens. */
internal class ScreenBuilder {
    private val refs = Refs()
    private var lastPage: RawWindow? = null

    /** Called when another app is about to start, so that the old page is not taken to be under its dialogs. */
    fun forgetPage() {
        lastPage = null
    }

    fun isPassword(raw: RawNode): Boolean = refs.isPassword(raw)

    /** Null if there is no window of an app or a dialog. */
    fun build(windows: List<RawWindow>, display: Display, trail: List<String>): Snapshot? {
        val whole = Rect(0, 0, display.width, display.height)
        val stack = Stack(windows, whole, lastPage)
        if (stack.isEmpty) return null
        lastPage = stack.page

        val placer = Placer(whole)
        val covers = ArrayList<Rect>()
        // From the top down, so that a huge page cannot use up the limit before a dialog has been read.
        val layers = stack.above.asReversed().mapNotNull { window ->
            val sources = if (stack.isLayer(window)) simplify(window, placer, covers) else null
            if (sources == null || sources.isNotEmpty()) covers.add(window.bounds)
            if (!sources.isNullOrEmpty() && window.isModal) covers.add(whole)
            sources?.takeIf { it.isNotEmpty() }?.let { window to it }
        }.asReversed()
        if (stack.pageIsRemembered) covers.add(whole)
        val page = stack.page?.let { simplify(it, placer, covers) }.orEmpty()

        val listing = Listing(stack.bars)
        val blind = stack.page != null && page.all { isMute(it, whole) }
        if (blind) listing.addSurface(whole, covered = whole in covers) else page.forEach { listing.add(it, null, 0) }
        for ((window, sources) in layers) listing.addLayer(window, sources)
        refs.endRead()

        val front = stack.page ?: layers.lastOrNull()?.first
        val app = front?.packageName?.ifEmpty { null } ?: trail.lastOrNull()?.substringBefore('/').orEmpty()
        val nodes = listing.elements.map { it.node }
        val (width, height, rotation) = display
        return Snapshot(
            Screen(app, trail.lastOrNull().orEmpty(), trail, stack.keyboard, width, height, rotation, nodes),
            listing.elements,
            listing.floating,
            listing.snackbars,
            packages = layers.mapNotNull { it.first.packageName }.toSet() + app,
            pageId = stack.page?.id,
            blind = blind,
            warnings = listOfNotNull(
                message("portal.no-tree", "app" to if (app == "") message("portal.the-app") else app).takeIf { blind },
                cutShort.takeIf { placer.cutShort || listing.cutShort },
            ),
        )
    }

    private fun simplify(window: RawWindow, placer: Placer, covers: List<Rect>): List<SourceNode> =
        window.root?.let { placer.place(it, covers) }?.let { TreeSimplifier(it, refs::isPassword).simplify() }.orEmpty()

    /** A game is one large view, which may have a label such as "Game view". */
    private fun isMute(source: SourceNode, display: Rect): Boolean = source.text == null &&
        source.role in muteRoles &&
        source.placed.raw.bounds.area >= 0.6 * display.area &&
        source.children.all { isMute(it, display) }

    /** The nodes of one Screen, in reading order. */
    private inner class Listing(private val bars: List<Rect>) {
        val elements = ArrayList<Element>()
        val floating = HashSet<Int>()
        val snackbars = HashSet<Int>()
        var cutShort = false
        private var room = MOST_CHARACTERS

        fun addSurface(display: Rect, covered: Boolean) {
            val visibility = if (covered) Visibility.COVERED else Visibility.VISIBLE
            addBox(refs.of(Role.SURFACE), 0, Role.SURFACE, display, visibility)
        }

        fun addLayer(window: RawWindow, sources: List<SourceNode>) {
            val ref = refs.of(RawWindow::class to window.id)
            val shows = sources.any { it.visibility == Visibility.VISIBLE }
            val role = if (window.isModal) Role.DIALOG else Role.GROUP
            floating.add(ref)
            addBox(ref, ref, role, window.box, if (shows) Visibility.VISIBLE else Visibility.COVERED)
            for (source in sources) add(source, ref, ref)
        }

        fun add(source: SourceNode, parent: Int?, window: Int) {
            val placed = source.placed
            val bounds = placed.raw.bounds
            val recyclable = source.text?.takeIf { placed.scroller != null }
            val ref = if (recyclable == null) refs.of(source.key) else refs.ofText(source.key, recyclable, bounds)
            val snackbar = placed.inSnackbar && window !in snackbars
            val layer = snackbar || source.role == Role.DIALOG
            if (snackbar) snackbars.add(ref)
            if (layer) floating.add(ref)
            val node = ScreenNode(
                ref,
                parent,
                if (layer) ref else window,
                source.role,
                fit(source.text)?.ifEmpty { null },
                fit(source.label)?.ifEmpty { null },
                fit(source.hint)?.ifEmpty { null },
                fit(source.value),
                fit(placed.raw.shortId)?.ifEmpty { null },
                bounds,
                source.visibility,
                source.state,
            )
            elements.add(Element(node, placed.raw, placed.points.sortedBy { point -> bars.any { point in it } }))
            for (child in source.children) add(child, ref, node.window)
        }

        private fun addBox(ref: Int, window: Int, role: Role, bounds: Rect, visibility: Visibility) {
            val node =
                ScreenNode(ref, null, window, role, bounds = bounds, visibility = visibility, state = NodeState())
            elements.add(Element(node, null, listOf(bounds.centre)))
        }

        private fun fit(text: String?): String? = text?.cutTo(min(LONGEST_TEXT, room))?.also {
            room -= it.length
            if (it.length < text.length) cutShort = true
        }
    }

    private companion object {
        val muteRoles = setOf(Role.GROUP, Role.IMAGE, Role.BUTTON, Role.SURFACE)
        val cutShort = message(
            "portal.tree-cut-short",
            "nodes" to TreeCopier.MOST_NODES,
            "depth" to TreeCopier.MOST_DEPTH,
            "longestText" to LONGEST_TEXT,
            "characters" to MOST_CHARACTERS,
        )
    }
}
