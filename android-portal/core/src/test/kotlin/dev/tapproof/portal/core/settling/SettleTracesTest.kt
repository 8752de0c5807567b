package dev.tapproof.portal.core.settling

import dev.tapproof.portal.core.model.NodeState
import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.Screen
import dev.tapproof.portal.core.model.ScreenNode
import dev.tapproof.portal.core.model.Visibility
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import org.junit.runner.RunWith
import org.junit.runners.Parameterized
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** Plays the traces that packages/devices/test/settle-traces.test.ts plays to the TypeScript tracker. */
@RunWith(Parameterized::class)
class SettleTracesTest(private val file: File) {
    @Serializable
    class Trace(val name: String, val reactionWindowMs: Long, val quietMs: Long, val events: List<Event>)

    @Serializable
    class Event(
        val at: Long,
        val action: String? = null,
        val nodes: List<Node> = emptyList(),
        val activity: String = "",
        val floating: Set<Int> = emptySet(),
        val animated: Set<Int> = emptySet(),
        val rewritten: Set<Int> = emptySet(),
        val expect: Findings? = null,
    )

    @Serializable
    class Node(
        val ref: Int,
        val parent: Int? = null,
        val window: Int = 0,
        val role: Role = Role.TEXT,
        val text: String? = null,
        val label: String? = null,
        val hint: String? = null,
        val value: String? = null,
        val y: Int = 50 * ref,
        val bounds: Rect = Rect(0, y, 200, 40),
        val visibility: Visibility = Visibility.VISIBLE,
        val state: NodeState = NodeState(),
    ) {
        fun full() = ScreenNode(ref, parent, window, role, text, label, hint, value, null, bounds, visibility, state)
    }

    @Serializable
    data class Findings(
        val log: List<String>? = null,
        val reacted: Boolean,
        val settlesAt: Long,
        val ticking: List<Int> = emptyList(),
        val toasts: List<Int> = emptyList(),
    )

    @Test
    fun `the tracker finds what the trace expects`() {
        val trace = Json.decodeFromString<Trace>(file.readText())
        val blank = Screen("", "", emptyList(), false, 400, 800, 0, emptyList())
        val tracker = Tracker(blank)
        assertTrue(trace.events.any { it.expect != null })
        for (event in trace.events) {
            if (event.action != null) {
                tracker.begin(event.at, event.action == "scroll")
            } else {
                val screen = blank.copy(activity = event.activity, nodes = event.nodes.map { it.full() })
                tracker.record(Change(screen, event.floating, event.animated, event.rewritten), event.at)
            }
            val found = Findings(
                tracker.transients.map {
                    val marks = (if (it.notice) " notice" else "") + (if (it.joined == true) " joined" else "")
                    "${it.atMs} ${it.change.name.lowercase()}$marks: ${it.text}"
                },
                tracker.reacted,
                tracker.settlesAt(tracker.actedAt + trace.reactionWindowMs, trace.quietMs),
                tracker.screen.nodes.filter { it.state.ticking == true }.map { it.ref },
                tracker.screen.nodes.filter { it.state.toast == true }.map { it.ref },
            )
            val expected = event.expect?.run { copy(log = log ?: found.log) } ?: continue
            assertEquals(expected, found, "${trace.name} At ${event.at} ms")
        }
    }

    companion object {
        @JvmStatic
        @Parameterized.Parameters(name = "{0}")
        fun files(): List<File> = File("../../packages/protocol/fixtures/settling").listFiles()!!.sorted()
    }
}
