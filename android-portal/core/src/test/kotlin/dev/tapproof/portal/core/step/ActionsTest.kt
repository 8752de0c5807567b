package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.Action
import dev.tapproof.portal.core.model.Direction
import dev.tapproof.portal.core.model.ErrorCode
import dev.tapproof.portal.core.model.Key
import dev.tapproof.portal.core.model.Outcome
import dev.tapproof.portal.core.model.Point
import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Refusal
import dev.tapproof.portal.core.model.Visibility
import dev.tapproof.portal.core.phone.PhoneEvent
import dev.tapproof.portal.sim.SimulatedPhone
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.serialization.json.Json
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertTrue

class ActionsTest {
    @Test
    fun `a node that has gone, changed, moved or been covered is refused, and nothing is touched`() = onPhone {
        val add = handle("Add one")
        val stale = mapOf(
            add.copy(ref = 9_999) to Refusal.GONE,
            add.copy(text = "Add two") to Refusal.GONE,
            add.copy(bounds = add.bounds.copy(y = add.bounds.y + 150)) to Refusal.MOVED,
        )
        for ((node, reason) in stale) assertEquals(Outcome.Refused(reason), loop.act(Action.Tap(node), 0))
        tap("Delete")
        assertEquals(Outcome.Refused(Refusal.COVERED), loop.act(Action.Tap(add), 0))
        assertEquals(1, sim.inputs)
    }

    @Test
    fun `a control that was disabled behind Android's cache is refused, and then seen as disabled`() = onPhone {
        phone.quietly = { if (it.text == "Save") it.copy(enabled = false) else it }
        assertEquals(Outcome.Refused(Refusal.GONE), loop.act(Action.Tap(handle("Save")), 0))
        observe()
        assertEquals(true, node("Save").state.disabled)
    }

    @Test
    fun `timed taps are one gesture that ends in time`() = onPhone {
        act(Action.Tap(handle("Add one"), count = 7, withinMs = 500.0))
        assertTrue(phone.gestures.single().last().endMs <= 500)
        assertTrue("Count: 7" in shown)
    }

    @Test
    fun `more taps than a gesture holds are all made, and impossible ones are not begun`() = onPhone {
        assertFault(ErrorCode.UNSUPPORTED, "that fast") { act(Action.Tap(handle("Add one"), 50, 20.0)) }
        assertFault(ErrorCode.UNSUPPORTED, "1 to 200") { act(Action.Tap(handle("Add one"), Int.MAX_VALUE)) }
        act(Action.Tap(handle("Add one"), count = 45))
        assertEquals(listOf(20, 20, 5) to 45, phone.gestures.map { it.size } to sim.counted)
        assertNull(node("Count: 45").state.ticking)
    }

    @Test
    fun `a double tap, a long press and a tap at a point reach the app`() = onPhone {
        act(Action.DoubleTap(handle("Add one")))
        act(Action.TapAt(node("Add one").bounds.centre))
        act(Action.LongPress(handle("Hold")))
        assertTrue(shown.containsAll(listOf("Count: 3", "Held")))
        assertFault(ErrorCode.UNSUPPORTED, "1080 by 2400") { act(Action.TapAt(Point(1200, 5))) }
    }

    @Test
    fun `any script is typed at once, and read back`() = onPhone {
        for (text in listOf("Zoë", "张三 👍🏽", "")) {
            assertNull(type("Name", text).fieldHolds)
            assertEquals(text, node("Name").value)
        }
        assertEquals("1234", type("Code", "123456").fieldHolds)
        assertEquals("", type("Code", "验证码").fieldHolds)
    }

    @Test
    fun `a field that takes the focus late is waited for, and one that does not take it is tapped`() = onPhone {
        val focusAt = now + 100
        phone.quietly = { it.copy(focused = it.focused && now >= focusAt) }
        observe()
        launch {
            delay(100)
            sim.events.emit(PhoneEvent.ContentChanged())
        }
        assertNull(type("Name", "Li").fieldHolds)
        assertEquals(0, phone.gestures.size)
        phone.quietly = { it.copy(focused = it.focused && phone.gestures.isNotEmpty()) }
        observe()
        assertNull(type("Code", "12").fieldHolds)
        assertEquals(1, phone.gestures.size)
    }

    @Test
    fun `a field may dress what is typed, but must keep all of it`() {
        val dressed = listOf("4111 1111" to "41111111", "(555) 12-3" to "555123", "\$5.00" to "5", "ABC" to "abc")
        for ((value, typed) in dressed) assertTrue(holdsTyped(value, typed), value)
        for ((value, typed) in listOf(
            "5" to "-5",
            "15" to "1.5",
            "Zoe" to "Zoë",
            "" to "张",
        )) {
            assertFalse(holdsTyped(value, typed), value)
        }
    }

    @Test
    fun `a password works, and is in no result`() = onPhone {
        type("Name", "Li")
        assertNull(type("Password", "secret").fieldHolds)
        assertFalse("secret" in Json.encodeToString(sighting))
        act(Action.Press(Key.ENTER))
        assertTrue("Welcome, Li" in shown)
        phone.quietly = { if (it.password) it.copy(text = "sec") else it }
        assertEquals("•••", type("Password", "secret").fieldHolds)
    }

    @Test
    fun `Enter with no field, and typing into what is no field, are errors`() = onPhone {
        assertFault(ErrorCode.UNSUPPORTED, "No field has the focus") { act(Action.Press(Key.ENTER)) }
        assertFault(ErrorCode.UNSUPPORTED, "takes no text") { type("Ready", "x") }
    }

    @Test
    fun `Backspace, Tab, Escape and Home do what the keys do`() = onPhone {
        type("Name", "a😀")
        act(Action.Press(Key.BACKSPACE))
        assertEquals("a", node("Name").value)
        act(Action.Press(Key.TAB), windowMs = 0)
        assertEquals(true, node("Password").state.focused)
        tap("Delete")
        repeat(2) { act(Action.Press(Key.ESCAPE)) }
        assertTrue("Ready" in shown)
        act(Action.Press(Key.HOME))
        assertEquals(SimulatedPhone.LAUNCHER to null, sighting.screen.app to sighting.warnings)
    }

    @Test
    fun `scrolling shows every row of a recycled list, logs nothing, and stops reacting at the end`() = onPhone {
        tap("Long list")
        val rows = shown.toMutableSet()
        do {
            act(Action.Scroll(Direction.DOWN), windowMs = 0)
            assertEquals(emptyList(), sighting.transients)
            rows += shown
        } while (sighting.reacted)
        assertEquals(200, rows.size)
        tap("Row 200")
        assertEquals(listOf("Picked row 200"), notices)
    }

    @Test
    fun `a swipe goes where the finger goes, and a list that cannot be asked is dragged`() = onPhone {
        tap("Long list")
        act(Action.Swipe(Direction.UP))
        val top = shown.first()
        assertEquals("Row 6", top)
        phone.quietly = { it.copy(scrollable = false) }
        observe()
        act(Action.Scroll(Direction.UP), windowMs = 0)
        assertEquals("Row 1", shown.first())
    }

    @Test
    fun `a page with nothing to scroll is not dragged down, which would refresh it`() = onPhone {
        phone.quietly = { it.copy(scrollable = false) }
        observe()
        act(Action.Scroll(Direction.UP), windowMs = 0)
        assertEquals(0, sim.inputs)
    }

    @Test
    fun `an offscreen node is revealed by asking its view`() = onPhone {
        tap("Long list")
        val asked = sim.inputs
        phone.quietly =
            { if (it.text == "Row 3" && sim.inputs == asked) it.copy(bounds = Rect(40, 2400, 400, 0)) else it }
        observe()
        assertEquals(Visibility.OFFSCREEN, node("Row 3").visibility)
        act(Action.Reveal(handle("Row 3")), windowMs = 0)
        assertTrue("Row 3" in shown)
    }

    @Test
    fun `a gesture may have several fingers and any path, within Android's limits`() {
        val display = Rect(0, 0, 100, 200)
        val strokes = gesture(display) {
            pinch(Point(50, 50), from = 20.0, to = 300.0)
            path(listOf(Point(1, 1), Point(9, 4), Point(2, 8)), atMs = 500, durationMs = 50)
        }
        assertEquals(listOf(Point(0, 50), Point(99, 50), Point(2, 8)), strokes.map { it.path.last() })
        assertEquals(listOf(0L, 0L, 500L), strokes.map { it.startMs })
        assertFault(ErrorCode.UNSUPPORTED, "20 strokes") { gesture(display) { repeat(21) { press(Point(1, 1)) } } }
        assertFault(ErrorCode.UNSUPPORTED, "60 s") { gesture(display) { press(Point(1, 1), holdMs = 60_001) } }
        assertFault(ErrorCode.UNSUPPORTED, "needs a point") { gesture(display) { path(emptyList(), durationMs = 5) } }
    }
}
