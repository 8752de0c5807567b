package dev.tapproof.portal.core.settling

import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.Screen
import dev.tapproof.portal.core.model.ScreenNode
import dev.tapproof.portal.core.model.Transient
import kotlin.math.max

internal data class Change(
    val screen: Screen,
    /** The windows that float over a page. */
    val floating: Set<Int> = emptySet(),
    /** The windows that are likely to go by themselves. */
    val animated: Set<Int> = emptySet(),
    /** The nodes of a notice whose text was written anew, perhaps with the same words. */
    val rewritten: Set<Int> = emptySet(),
)

/**
 * Follows a screen from one action to the next. It keeps no time of its own, so any trace can be played to it. A port
 * of packages/devices/src/settling/tracker.ts, less what only a browser knows: an app's timers and recurring work.
 */
internal class Tracker(blank: Screen) {
    val ambient = AmbientChanges()
    var revision = 0
        private set
    var reacted = false
        private set
    var actedAt = 0L
        private set

    /** When anything but a ticking node last changed or moved. */
    private var changedAt = 0L
    private var current = Change(blank)
    private val log = TransientLog()
    private val carousels = Carousels()
    private var scrolling = false
    private var toasts = emptySet<Int>()

    val transients: List<Transient> get() = log.entries.toList()

    val screen: Screen
        get() = current.screen.copy(
            nodes = current.screen.nodes.map { node ->
                val toast = true.takeIf { node.ref in toasts }
                val ticking = true.takeIf { ambient.isTicking(node.ref) }
                if ((toast ?: ticking) ==
                    null
                ) {
                    node
                } else {
                    node.copy(state = node.state.copy(toast = toast, ticking = ticking))
                }
            },
        )

    /** Called just before an action. */
    fun begin(now: Long, scrolling: Boolean) {
        revision++
        reacted = false
        actedAt = now
        this.scrolling = scrolling
        ambient.begin(now, scrolling)
        carousels.begin(now, scrolling)
        log.begin(now, scrolling, toasts)
    }

    /** Takes in a new screen, and answers whether a notice came. */
    fun record(change: Change, now: Long): Boolean {
        val before = current.screen
        val leaving = log.notices().filter { (it.noticeAt ?: now) < actedAt && it.node.ref in toasts }
            .mapTo(HashSet()) { it.node.ref }
        current = change
        val entries = log.entries.size
        val noticed = log.record(change, now)
        val moved = ambient.follow(before.nodes, change.screen.nodes, now)
        val navigated = before.activity != change.screen.activity
        val differs = navigated || differs(before, change.screen, leaving, emptySet())
        val sliding = carousels.follow(before, change.screen, now)
        val answers = differs && (navigated || sliding.isEmpty() || differs(before, change.screen, leaving, sliding))

        if (answers || noticed || (moved && scrolling)) reacted = true
        if (differs || moved) changedAt = now
        if (findToasts() || entries != log.entries.size || before != change.screen) revision++
        return noticed
    }

    /** A notice that has no node, as Android's toasts have none. */
    fun announce(text: String, now: Long) {
        log.announce(text, now)
        react(now)
    }

    /** The app reacted in a way that its nodes do not show. */
    fun react(now: Long) {
        reacted = true
        changedAt = now
        revision++
    }

    /** When the screen counts as settled if nothing more happens: once it has reacted, or [reactBy], and been quiet. */
    fun settlesAt(reactBy: Long, quietMs: Long): Long = max(
        if (reacted) 0 else reactBy,
        max(changedAt, actedAt) + quietMs,
    )

    private fun findToasts(): Boolean {
        // Dialogs and bars. A toast has at most an action and a close button.
        val controls = HashMap<Int, Int>()
        for (node in current.screen.nodes) {
            val weight = when {
                node.role == Role.DIALOG || node.role == Role.OPTION -> 3
                else -> if (node.state.clickable == true) 1 else 0
            }
            controls[node.window] = (controls[node.window] ?: 0) + weight
        }
        val found = log.notices().map { it.node }
            .filter { it.window in current.animated && (it.state.live == true || controls.getValue(it.window) < 3) }
            .mapTo(HashSet()) { it.ref }
        return (found != toasts).also { toasts = found }
    }

    /** Leaves out focus, progress indicators, ticking nodes and the going of a toast from an earlier action. */
    private fun differs(before: Screen, screen: Screen, leaving: Set<Int>, ignored: Set<Int>): Boolean {
        fun weigh(nodes: List<ScreenNode>): Map<String, Int> = nodes.filter { node ->
            val wordless = node.role == Role.GROUP || node.role == Role.PROGRESS
            node.ref !in ignored && !ambient.isTicking(node.ref) && (!wordless || node.state.clickable == true)
        }.groupingBy(::meaning).eachCount()
        val present = screen.nodes.mapTo(HashSet()) { it.ref }
        return weigh(before.nodes.filter { it.ref in present || it.ref !in leaving }) != weigh(screen.nodes)
    }
}
