package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.Action
import dev.tapproof.portal.core.model.ErrorCode
import dev.tapproof.portal.core.model.Incident
import dev.tapproof.portal.core.model.IncidentKind
import dev.tapproof.portal.core.model.Key
import dev.tapproof.portal.core.model.ResetDone
import dev.tapproof.portal.core.phone.GestureResult
import dev.tapproof.portal.core.phone.Screenshot
import dev.tapproof.portal.core.phone.ServiceHealth
import dev.tapproof.portal.sim.SimulatedPhone
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertTrue

class FaultsTest {
    @Test
    fun `a service that is off or unbound is named, with UiAutomator as a cause`() = onPhone {
        phone.health = ServiceHealth.OFF
        assertFault(ErrorCode.UNAVAILABLE, "switch it on") { observe() }
        phone.health = ServiceHealth.UNBOUND
        assertFault(ErrorCode.UNAVAILABLE, "UiAutomator") { loop.check() }
        phone.health = ServiceHealth.BOUND
        assertTrue(tap("Add one").sighting.reacted)
    }

    @Test
    fun `the check passes only with a tree and a screenshot, and leaves the phone asleep`() = onPhone(open = false) {
        repeat(2) { loop.check() }
        assertEquals(2, phone.screenshots.count { it is Screenshot.Taken })
        phone.onScreenshot = { Screenshot.Failed.NO_ACCESS }
        assertFault(ErrorCode.UNREADABLE, "no access") { loop.check() }
        phone.onWindows = { emptyList() }
        assertFault(ErrorCode.UNREADABLE, "listed no window") { loop.check() }
        assertFalse(sim.awake)
    }

    @Test
    fun `a failed read is tried again a few times, and then nothing is touched`() = onPhone {
        var failures = 3
        phone.onWindows = { if (failures-- > 0) error("The connection is gone") else it }
        tap("Add one")
        failures = 100
        assertFault(ErrorCode.UNREADABLE, "off and on again") { tap("Add one") }
        assertFault(ErrorCode.UNREADABLE, "6 tries") { act(Action.Press(Key.BACK)) }
        assertEquals(1 to 88, sim.inputs to failures)
    }

    @Test
    fun `a root that is null for a moment is no blank screen, but one that stays null is a surface`() = onPhone {
        var blanks = 2
        phone.onWindows = { windows -> if (blanks-- > 0) windows.map { it.copy(root = null) } else windows }
        assertNull(observe().sighting.warnings)
        blanks = Int.MAX_VALUE
        observe()
        assertWarned("${SimulatedPhone.APP} gives no accessibility tree")
    }

    @Test
    fun `a lock that goes by itself is waited for, and one that stays is an error`() = onPhone(open = false) {
        phone.locked = { true }
        assertFault(ErrorCode.UNAVAILABLE, "Unlock it") { reset() }
        assertFalse(sim.awake)
        val opensAt = now + 800
        phone.locked = { now < opensAt }
        assertEquals(ResetDone.RELAUNCHED, reset().reset)
    }

    @Test
    fun `a gesture that is cancelled, rejected or never answered is an error, and is not repeated`() = onPhone {
        phone.onGesture = { GestureResult.CANCELLED }
        assertFault(ErrorCode.UNAVAILABLE, "Leave the phone alone") { tap("Add one") }
        phone.onGesture = { GestureResult.REJECTED }
        assertFault(ErrorCode.UNAVAILABLE, "refused") { tap("Add one") }
        phone.onGesture = { awaitCancellation() }
        assertFault(ErrorCode.UNAVAILABLE, "in time") { tap("Add one") }
        assertEquals(3, phone.gestures.size)
    }

    @Test
    fun `a step can be cancelled at any moment, and the next one works`() = onPhone {
        for (afterMs in 1L..400 step 37) {
            withTimeoutOrNull(afterMs) { tap("Nothing") }
            assertTrue(tap("Add one").sighting.reacted)
        }
        assertEquals(11, sim.counted)
    }

    @Test
    fun `crash and ANR dialogs are incidents, and a reset clears them away`() = onPhone {
        val incidents = mapOf(
            "Crash" to Incident(IncidentKind.CRASH, "The app crashed: \"Demo keeps stopping\""),
            "Freeze" to Incident(IncidentKind.NOT_RESPONDING, "The app stopped responding: \"Demo isn't responding\""),
        )
        for ((button, incident) in incidents) {
            val (found) = tap(button).sighting.incidents.also { assertEquals(1, it.size) }
            assertEquals(incident to "incident.with-title", found.copy(cause = null) to found.cause?.code)
            assertEquals(emptyList(), reset().sighting.incidents)
            assertTrue("Ready" in shown)
        }
    }

    @Test
    fun `another app's error dialog is only a warning`() = onPhone {
        phone.quietly = { it.copy(text = it.text?.replace("Demo", "Launcher")) }
        observe()
        assertEquals(emptyList(), tap("Freeze").sighting.incidents)
        assertWarned("Launcher isn't responding")
    }

    @Test
    fun `an app that vanishes with no dialog has crashed`() = onPhone {
        replaceAppBy(SimulatedPhone.LAUNCHER)
        tap("Nothing")
        assertEquals(listOf(IncidentKind.CRASH), sighting.incidents.map { it.kind })
    }

    @Test
    fun `an app that a call comes in front of is displaced, and has not crashed`() = onPhone {
        replaceAppBy("com.android.dialer")
        tap("Nothing")
        assertEquals(listOf(IncidentKind.DISPLACED), sighting.incidents.map { it.kind })
    }

    private suspend fun StepRig.replaceAppBy(other: String) {
        val windows = sim.windows(true).map { it.copy(id = it.id + 50, root = it.root?.copy(packageName = other)) }
        phone.onWindows = { if (sim.inputs > 0) windows.takeLast(1) else it }
    }
}
