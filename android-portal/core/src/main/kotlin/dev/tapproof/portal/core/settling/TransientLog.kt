package dev.tapproof.portal.core.settling

import dev.tapproof.portal.core.model.Screen
import dev.tapproof.portal.core.model.ScreenNode
import dev.tapproof.portal.core.model.TextChange
import dev.tapproof.portal.core.model.Transient
import dev.tapproof.portal.core.model.Visibility

/** One text, for as long as it is on the page. */
internal data class TrackedText(
    val node: ScreenNode,
    val text: String,
    /** It has been logged, or was there to be scrolled to before the action. */
    var known: Boolean = false,
    /** When it came, if it came as a notice. */
    var noticeAt: Long? = null,
    /** Where this text's entries are in the log. */
    var entries: List<Int> = emptyList(),
)

/** Each text that came or went since the last action. A port of packages/devices/src/settling/transient-log.ts. */
internal class TransientLog {
    private val written = ArrayList<Transient>()
    private var trackedTexts = LinkedHashMap<Pair<Int, String>, TrackedText>()
    private var startedAt = 0L
    private var noticesOnly = false

    val entries: List<Transient> get() = written

    /** While scrolling, a list draws and drops its rows, which is no news. */
    fun begin(now: Long, scrolling: Boolean, toasts: Set<Int>) {
        written.clear()
        startedAt = now
        noticesOnly = scrolling
        for (tracked in trackedTexts.values) {
            tracked.entries = emptyList()
            // A layer that has come to stay, such as a tab bar, is a part of the page from now on.
            if (tracked.node.state.live != true && tracked.node.ref !in toasts) tracked.noticeAt = null
            if (tracked.node.visibility == Visibility.OFFSCREEN) tracked.known = true
        }
    }

    fun notices(): List<TrackedText> = trackedTexts.values.filter { it.noticeAt != null }

    /** A notice that has no node, as Android's toasts have none. */
    fun announce(text: String, now: Long) {
        log(TextChange.CAME, text, true, now)
    }

    /** Takes in a new screen, and answers whether a notice came. */
    fun record(change: Change, now: Long): Boolean {
        // A bar that is always there is not a notice because its text changes.
        val standing = trackedTexts.values.filter { it.known && it.noticeAt == null }
            .mapTo(HashSet()) { it.node.window }
        logLost(follow(change.screen), change.screen, now)
        val sizes = trackedTexts.values.groupingBy { it.node.window }.eachCount()
        fun isNotice(node: ScreenNode): Boolean = node.state.live == true ||
            (node.window in change.floating && node.window !in standing && sizes.getValue(node.window) <= MOST_TEXTS)

        val came = HashMap<Int, TrackedText>()
        for (tracked in trackedTexts.values) {
            val renewed = tracked.node.ref in change.rewritten && tracked.noticeAt != null && tracked.entries.isEmpty()
            if (tracked.node.visibility != Visibility.VISIBLE || (tracked.known && !renewed)) continue
            val notice = renewed || isNotice(tracked.node)
            tracked.known = true
            tracked.noticeAt = now.takeIf { notice }
            tracked.entries = log(TextChange.CAME, tracked.text, notice, now)
            came[tracked.node.ref] = tracked
        }
        if (came.isNotEmpty()) for (line in joinedLines(change.screen)) logLine(line, came, now)
        return came.values.any { it.noticeAt != null }
    }

    /** Pairs the screen's texts with those seen before, and answers with the ones that have gone. */
    private fun follow(screen: Screen): List<TrackedText> {
        val texts = wordsOn(screen)

        // A page that is redrawn makes new elements for the same words.
        fun twin(node: ScreenNode, text: String) = Triple(node.window == 0, node.state.live, text)
        val present = texts.mapTo(HashSet()) { (node, text) -> node.ref to text }
        val orphans = trackedTexts.filterKeys { it !in present }.values.toList().asReversed()
            .groupByTo(LinkedHashMap()) { twin(it.node, it.text) }
        val before = trackedTexts
        trackedTexts = texts.associateTo(LinkedHashMap()) { (node, text) ->
            val old = before[node.ref to text] ?: orphans[twin(node, text)]?.removeLastOrNull()
            (node.ref to text) to (old?.copy(node = node) ?: TrackedText(node, text))
        }
        return orphans.values.flatten().asReversed()
    }

    private fun logLost(lost: List<TrackedText>, screen: Screen, now: Long) {
        val kept = trackedTexts.values.filter { it.known }.mapTo(HashSet()) { it.node.window }
        val withControls =
            screen.nodes.filter { it.state.clickable == true && it.ref != it.window }.mapTo(HashSet()) { it.window }
        for (tracked in lost.filter { it.known }) {
            val window = tracked.node.window
            // Text that changed in a dialog which stays did not come and go with it.
            val flickered = tracked.node.state.live != true && window in kept && lost.size < trackedTexts.size
            if (flickered && window != 0 && window in withControls) {
                for (index in tracked.entries) written[index] = written[index].copy(notice = false)
            }
            log(TextChange.WENT, tracked.text, tracked.noticeAt != null, now)
        }
    }

    private fun logLine(parts: List<ScreenNode>, came: Map<Int, TrackedText>, now: Long) {
        val fresh = parts.mapNotNull { came[it.ref] }
        if (fresh.isEmpty() || parts.any { it.visibility != Visibility.VISIBLE }) return
        val text = parts.joinToString(" ") { it.text.orEmpty() }
        val entries = log(TextChange.CAME, text, fresh.all { it.noticeAt != null }, now, joined = true)
        for (tracked in fresh) tracked.entries += entries
    }

    private fun log(change: TextChange, text: String, notice: Boolean, now: Long, joined: Boolean? = null): List<Int> {
        val room = when {
            notice -> 2 * MOST_ENTRIES
            noticesOnly -> 0
            else -> MOST_ENTRIES
        }
        if (written.size >= room) return emptyList()
        written.add(Transient(change, text, now - startedAt, notice, joined))
        return listOf(written.lastIndex)
    }

    private companion object {
        /** A floating layer with more texts than this is a panel, not a message. */
        const val MOST_TEXTS = 12

        /** A page that never stops changing must not fill the memory. Notices have room of their own. */
        const val MOST_ENTRIES = 2_000
    }
}
