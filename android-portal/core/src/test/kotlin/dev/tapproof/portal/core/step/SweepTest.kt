package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.link.Wire
import dev.tapproof.portal.core.model.Action
import dev.tapproof.portal.core.model.Direction
import dev.tapproof.portal.core.model.NodeHandle
import dev.tapproof.portal.core.model.NodeState
import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.ScreenNode
import dev.tapproof.portal.core.model.Swept
import dev.tapproof.portal.core.model.Visibility
import dev.tapproof.portal.core.model.Way
import dev.tapproof.portal.core.screen.isLoadingSign
import dev.tapproof.portal.core.screen.mayShow
import kotlinx.serialization.Serializable
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class SweepTest {
    @Serializable
    private class Words(val text: String? = null, val label: String? = null, val hint: String? = null)

    @Serializable
    private class SweepStop(
        val name: String,
        val nodes: List<Words>,
        val text: String,
        val partly: Boolean = false,
        val sighted: Boolean,
    )

    private val base =
        ScreenNode(
            1,
            null,
            0,
            Role.TEXT,
            bounds = Rect(0, 0, 9, 9),
            visibility = Visibility.VISIBLE,
            state = NodeState(),
        )

    /** Along the last list on the screen, or the first if the way is sideways. */
    private suspend fun StepRig.sweep(
        text: String,
        vararg directions: Direction = arrayOf(Direction.DOWN),
        screens: Int = 300,
        patienceMs: Long = 10_000,
        withinMs: Long = 60_000,
    ): Swept? {
        val lists = sighting.screen.nodes.filter { it.state.scrollable == true }.map { NodeHandle(it.ref, it.bounds) }
        val ways = directions.map { Way(it, if (it.isVertical) lists.last() else lists.first(), screens) }
        return act(Action.Sweep(ways, text, null, patienceMs, withinMs), windowMs = 0).sighting.swept
    }

    @Test
    fun `it takes the same words for loading as the browser`() {
        val signs = mapOf("Saving…" to true, "加载中，请稍候" to true, "正在热映：流浪地球…" to false)
        for ((text, loading) in signs) assertEquals(loading, base.copy(text = text).isLoadingSign, text)
    }

    @Test
    fun `it stops at the same texts as the browser`() {
        val file = File("../../packages/protocol/fixtures/sweep-stops.json").readText()
        for (case in Wire.json.decodeFromString<List<SweepStop>>(file)) {
            val nodes = case.nodes.map { base.copy(text = it.text, label = it.label, hint = it.hint) }
            assertEquals(case.sighted, mayShow(nodes, case.text, case.partly), case.name)
        }
    }

    @Test
    fun `no recycled row is skipped, down or up, and none is logged or taken for a clock`() = onPhone {
        tap("Long list")
        for (row in (15..200 step 15) + (170 downTo 1 step 17)) {
            sweep("Row $row", Direction.DOWN, Direction.UP)
            assertTrue("Row $row" in shown, "Row $row")
            assertTrue(sighting.transients.isEmpty() && sighting.screen.nodes.none { it.state.ticking == true })
        }
    }

    @Test
    fun `a list that loads more is followed to its true end, with a spinner or without`() = onPhone {
        for (link in listOf("demo://feed", "demo://quiet-feed")) {
            act(Action.Open(link))
            assertEquals(Swept(1, 0), sweep("Post 101"), link)
            assertTrue(sighting.screen.nodes.any { it.text == "Post 100" }, link)
        }
    }

    @Test
    fun `a spent budget and a list that is still loading are not its end`() = onPhone {
        act(Action.Open("demo://endless-feed"))
        assertEquals(Swept(0, 3, loading = true), sweep("Nothing", patienceMs = 100))
        assertEquals(Swept(0, 7), sweep("Nothing", screens = 7))
        assertEquals(0, sweep("Nothing", withinMs = 5_000)?.ended)
    }

    @Test
    fun `a shelf is swept sideways, and a list is never dragged across`() = onPhone {
        act(Action.Open("demo://feed"))
        sweep("Card 18", Direction.LEFT, Direction.RIGHT)
        assertTrue("Card 18" in shown && "Post 1" in shown)
        reset()
        tap("Long list")
        val inputs = sim.inputs
        assertEquals(Swept(2, 0) to inputs, sweep("Row 99", Direction.RIGHT, Direction.LEFT) to sim.inputs)
    }

    @Test
    fun `a row that comes to rest under a button is moved clear`() = onPhone {
        act(Action.Open("demo://feed"))
        sweep("Post 20")
        assertTrue("Post 20" in shown)
    }

    @Test
    fun `a WebView beside the app's own views is waited for, and is a surface until it fills in`() = onPhone {
        act(Action.Open("demo://help"))
        assertTrue("Refunds take 5 days" in shown && sighting.elapsedMs < 1_600)
        phone.quietly = { if (it.text == "Refunds take 5 days") it.copy(text = null) else it }
        observe()
        assertEquals(Role.SURFACE, sighting.screen.nodes.last().role)
    }
}
