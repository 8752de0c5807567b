package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.Action
import dev.tapproof.portal.core.model.Key
import dev.tapproof.portal.core.model.NodeHandle
import dev.tapproof.portal.core.model.Point
import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Refusal
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.Screen
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.GlobalAction
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.phone.Stroke
import dev.tapproof.portal.core.screen.Element
import dev.tapproof.portal.core.screen.Snapshot
import kotlin.math.abs

internal sealed interface Plan

/** Carries out an action that has been found possible. */
internal class Accepted(val run: suspend () -> Unit) : Plan

internal class Declined(val reason: Refusal) : Plan

/** The middle of a card may be a button of its own, so its words are the safer place for a finger. */
internal fun Snapshot.aimAt(element: Element): Point? {
    val words = inside(element).firstOrNull { inner ->
        inner.node.text != null && inner.isVisible &&
            lineage(inner).takeWhile { it !== element }.none { it.node.state.clickable == true }
    }
    return (words ?: element).points.firstOrNull()?.takeIf { element.isVisible }
}

/** Checks that an action can be done on the screen as it is now, and says how. */
internal class Actor(
    private val phone: Phone,
    private val watcher: Watcher,
    private val textInput: TextInput,
    private val launcher: Launcher,
    private val system: SystemControls,
) {
    /** [told] is the Screen that the sender chose the action from. */
    suspend fun plan(action: Action, told: Screen?): Plan {
        val handle = action.node
        val element = handle?.let { recheck(it) ?: return Declined(Refusal.GONE) }
        val snapshot = if (element == null) watcher.read(fresh = false) else watcher.snapshot
        val display = snapshot.display
        when (action) {
            is Action.Open -> return launcher.open(action.target)
            is Action.Press -> return press(action.key, snapshot)
            is Action.TapAt -> return tapAt(action.point, display)
            is Action.Gesture -> return fingers(action, told, display)
            is Action.Scroll -> return moving { phone.scroll(snapshot, action.direction, element) }
            is Action.Sweep -> return Accepted {}
            is Action.Reveal -> return moving { element != null && phone.reveal(snapshot, element) }
            Action.Reload -> throw unsupported(message("portal.no-reload"))
            Action.Resume -> return launcher.resume()
            Action.Restart -> return launcher.restart()
            Action.Stop -> return launcher.stop()
            Action.Notifications -> return system.openNotifications()
            Action.HideKeyboard -> return system.hideKeyboard()
            is Action.Permission -> return system.answerPermission(action.allow)
            is Action.Rotate -> return system.rotate(action.orientation)
            is Action.Upload, is Action.Network, is Action.Location -> throw unsupported(message("portal.browser-only"))
            is Action.Swipe -> if (element == null) return playing(swipe(display, snapshot.middle, action.direction))
            else -> Unit
        }
        if (handle == null || element == null) return Declined(Refusal.GONE)
        refusal(handle, element, told)?.let { return Declined(it) }
        val point = snapshot.aimAt(element) ?: return Declined(Refusal.COVERED)
        return when (action) {
            is Action.Type -> Accepted {
                textInput.type(element, point, action.text)
                // A field that is no View, as in Compose, Flutter or a web page, raises the keyboard with its focus.
                if (element.raw?.drawingOrder == 0) awaitKeyboard(true)
            }

            is Action.Swipe -> playing(swipe(display, laneOf(element, snapshot), action.direction))

            is Action.LongPress -> playing(gesture(display) { press(point, holdMs = LONG_PRESS_MS) })

            is Action.DoubleTap -> playing(gesture(display) { for (atMs in listOf(0L, 120L)) press(point, atMs) })

            else -> {
                val tap = action as? Action.Tap
                val gestures = taps(display, point, tap?.count ?: 1, tap?.withinMs)
                Accepted {
                    inTime(tap?.withinMs, watcher.clock) { for (strokes in gestures) phone.play(strokes) }
                    if (element.node.role == Role.TEXTBOX) awaitKeyboard(true)
                }
            }
        }
    }

    private suspend fun fingers(action: Action.Gesture, told: Screen?, display: Rect): Plan {
        val phases = phasesOf(action.strokes, display)
        for (handle in action.nodes.orEmpty()) {
            val element = recheck(handle) ?: return Declined(Refusal.GONE)
            refusal(handle, element, told)?.let { return Declined(it) }
            if (!element.isVisible) return Declined(Refusal.COVERED)
        }
        return Accepted { inTime(action.withinMs, watcher.clock) { phone.playPhases(phases, watcher.clock) } }
    }

    /** The cached tree will do only if the node itself, refreshed, bears it out. */
    private suspend fun recheck(handle: NodeHandle): Element? {
        val cached = watcher.read(fresh = false)[handle.ref]
        val raw = cached?.raw?.copy(children = emptyList(), cutShort = false)
        if (raw != null && raw == phone.refresh(raw.source)) return watcher.snapshot[handle.ref]
        return watcher.read(fresh = true)[handle.ref]
    }

    private fun refusal(handle: NodeHandle, element: Element, told: Screen?): Refusal? {
        val node = element.node
        val disabled = watcher.snapshot.lineage(element).firstOrNull { it.node.state.disabled == true }?.node?.ref
        val newlyDisabled = told?.nodes?.any { it.ref == disabled && it.state.disabled != true } == true
        val (was, now) = handle.bounds.centre to node.bounds.centre
        return when {
            (handle.text != null && handle.text != node.text) || newlyDisabled -> Refusal.GONE
            abs(was.x - now.x) > node.bounds.width / 2 || abs(was.y - now.y) > node.bounds.height / 2 -> Refusal.MOVED
            else -> null
        }
    }

    private fun tapAt(point: Point, display: Rect): Accepted {
        if (point.x !in 0.0..display.right || point.y !in 0.0..display.bottom) {
            val size = arrayOf("width" to display.width.toInt(), "height" to display.height.toInt())
            throw unsupported(message("portal.off-display", "x" to point.x, "y" to point.y, *size))
        }
        return playing(gesture(display) { press(point) })
    }

    private suspend fun press(key: Key, snapshot: Snapshot): Accepted {
        val keyboard = snapshot.screen.keyboard
        return when (key) {
            Key.ENTER -> textInput.enter()

            Key.TAB -> textInput.tab()

            Key.BACKSPACE -> textInput.backspace()

            Key.HOME -> Accepted {
                launcher.leaving(snapshot.screen.app)
                global(GlobalAction.HOME)
            }

            Key.BACK, Key.ESCAPE -> Accepted {
                // Escape closes what is on top, and never leaves the page.
                val onTop = keyboard || (snapshot.floating - snapshot.snackbars).isNotEmpty()
                if (key == Key.BACK || onTop) global(GlobalAction.BACK)
                if (keyboard) awaitKeyboard(false)
            }
        }
    }

    private suspend fun global(action: GlobalAction) {
        if (!phone.perform(action)) throw unavailable(message("portal.key-refused"))
    }

    /** The page shifts as the keyboard comes or goes, and a tap meanwhile is lost. */
    private suspend fun awaitKeyboard(shown: Boolean) {
        watcher.await(watcher.clock() + if (shown) 600 else 1_500) { it.screen.keyboard == shown }
    }

    private fun playing(strokes: List<Stroke>) = Accepted { phone.play(strokes) }

    /** No reaction is due to a scroll, yet one that is missed would be taken for the end of the list. */
    private fun moving(start: suspend () -> Boolean) = Accepted {
        if (start()) watcher.await(watcher.clock() + SCROLL_STARTS_MS) { watcher.tracker.reacted }
    }

    /** A swipe on a short text is meant for the row or the slide that holds it. */
    private fun laneOf(element: Element, snapshot: Snapshot): Rect {
        val box = element.node.bounds
        val row = snapshot.lineage(element).map {
            it.node.bounds
        }.firstOrNull { it.width >= snapshot.display.width / 2 }
        return (row?.copy(y = box.y, height = box.height) ?: box) intersect snapshot.display
    }

    private companion object {
        /** Above Android's "medium" delay for touch and hold. */
        const val LONG_PRESS_MS = 1_100L
        const val SCROLL_STARTS_MS = 600
    }
}
