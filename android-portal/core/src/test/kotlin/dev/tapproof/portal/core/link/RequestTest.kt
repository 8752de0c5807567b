package dev.tapproof.portal.core.link

import dev.tapproof.portal.core.model.ErrorCode
import dev.tapproof.portal.core.model.NodeState
import dev.tapproof.portal.core.model.Outcome
import dev.tapproof.portal.core.model.PortalException
import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Refusal
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.ScreenNode
import dev.tapproof.portal.core.model.Visibility
import dev.tapproof.portal.core.model.message
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.delay
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeout
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertTrue
import kotlin.time.Duration
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

class RequestTest {
    private val node =
        ScreenNode(
            1,
            null,
            0,
            Role.TEXT,
            bounds = Rect(0, 0, 1, 1),
            visibility = Visibility.VISIBLE,
            state = NodeState(),
        )

    private fun LinkRig.answerAfter(time: Duration) {
        driver.answer = {
            delay(time)
            seen()
        }
    }

    @Test
    fun `each request reaches the driver with its arguments`() = linkTest {
        val server = connect()
        server.say("""{"type":"request","id":"1","op":"reset","app":"com.shop","mode":"clear"}""")
        server.say("""{"type":"request","id":"2","op":"wait","revision":7,"timeoutMs":900}""")
        server.say(request("3", "check"))
        driver.answer = { Outcome.Refused(Refusal.MOVED) }
        server.say(pressBack("4"))
        assertEquals(listOf("reset com.shop CLEAR", "wait 7 900", "check", "act 2000"), driver.calls)
        assertEquals(
            listOf(WireOutcome.Ok, WireOutcome.Refused(Refusal.MOVED)),
            server.results.drop(2).map {
                it.outcome
            },
        )
    }

    @Test
    fun `wherever the link is cut, an action is done once and answered`() = linkTest {
        val random = Random(7)
        answerAfter(300.milliseconds)
        var server = connect()
        repeat(300) { index ->
            server.say(pressBack("r$index"))
            repeat(random.nextInt(4)) {
                pass(random.nextInt(400).milliseconds)
                server.cut()
                pass(random.nextInt(400).milliseconds)
                server = connect()
                pass(random.nextInt(100).milliseconds)
                server.say(pressBack("r$index"))
            }
            pass(300.milliseconds)
            assertIs<WireOutcome.Seen>(server.results.single { it.id == "r$index" }.outcome)
            assertEquals(index + 1, driver.calls.size)
        }
    }

    @Test
    fun `the last 32 answers are remembered`() = linkTest {
        val server = connect()
        repeat(2) { repeat(32) { server.say(pressBack("r$it")) } }
        assertEquals(32, driver.calls.size)
        assertEquals(server.results.take(32), server.results.drop(32))
    }

    @Test
    fun `a huge answer that had to be forgotten is an error, and not done again`() = linkTest {
        driver.answer = { seen(nodes = listOf(node.copy(text = "x".repeat(3_000_000)))) }
        val server = connect()
        listOf("1", "2", "3", "1").forEach { server.say(pressBack(it)) }
        assertEquals(3, driver.calls.size)
        assertEquals(ErrorCode.LOST, server.error.code)
    }

    @Test
    fun `a screen past the caps is an error that names the cap`() = linkTest {
        val server = connect()
        val screens =
            mapOf("20,000" to List(20_001) { node }, "4 MB" to listOf(node.copy(text = "汉".repeat(1_400_000))))
        for ((cap, nodes) in screens) {
            driver.answer = { seen(nodes = nodes) }
            server.say(request(cap))
            assertEquals(ErrorCode.UNREADABLE, server.error.code)
            assertContains(server.error.message, cap)
        }
    }

    @Test
    fun `whatever the driver throws is a typed error, and the next request is served`() = linkTest {
        val server = connect()
        val failures = listOf<Pair<ErrorCode, suspend () -> Outcome>>(
            ErrorCode.UNREADABLE to { throw PortalException(ErrorCode.UNREADABLE, message("portal.locked")) },
            ErrorCode.UNAVAILABLE to { throw SecurityException("denied") },
            ErrorCode.UNAVAILABLE to { throw StackOverflowError() },
            ErrorCode.UNAVAILABLE to { withTimeout(10) { awaitCancellation() } },
            ErrorCode.UNAVAILABLE to { seen(nodes = listOf(node.copy(bounds = Rect(Double.NaN, 0.0, 0.0, 0.0)))) },
        )
        failures.forEachIndexed { index, (code, failure) ->
            driver.answer = failure
            server.say(request("r$index"))
            pass(1.seconds)
            assertEquals("r$index" to code, server.results.last().id to server.error.code)
        }
    }

    @Test
    fun `a cancelled request is answered at once, and the next waits until the driver has let go`() = linkTest {
        driver.answer = { withContext(NonCancellable) { delay(1.seconds) }.let { seen() } }
        val server = connect()
        server.say(pressBack("1"))
        server.say("""{"type":"cancel","id":"other"}""")
        assertEquals(emptyList(), server.log)
        server.say("""{"type":"cancel","id":"1"}""")
        assertEquals(ErrorCode.LOST, server.error.code)
        server.say(request("2"))
        assertEquals(listOf("act 2000"), driver.calls)
        pass(2.seconds)
        assertEquals(listOf("result 1", "result 2"), server.log)
    }

    @Test
    fun `a new request takes the place of one whose cancel was lost with the link`() = linkTest {
        answerAfter(1.hours)
        connect().apply { say(pressBack("1")) }.cut()
        answerAfter(Duration.ZERO)
        val server = connect()
        server.say(request("2"))
        assertEquals(listOf("result 2"), server.log)
    }

    @Test
    fun `nothing is done before the welcome, and noise does not end the link`() = linkTest {
        link.start()
        pass()
        val server = sockets.last().apply { open() }
        server.say(pressBack("early"))
        server.say(WELCOME)
        listOf("", "{", "null", "[".repeat(100_000), """{"type":"later"}""", WELCOME).forEach(server::say)
        server.say(request("1"))
        assertEquals(listOf("observe"), driver.calls)
    }

    @Test
    fun `a request that cannot be read is unsupported, and its text is not echoed`() = linkTest {
        val server = connect()
        server.say("""{"type":"request","id":"1","op":"act","action":{"kind":"type","text":"hunter2"}}""")
        assertEquals(ErrorCode.UNSUPPORTED, server.error.code)
        assertContains(server.error.message, "\"type\" action")
        assertFalse("hunter2" in server.error.message)
    }

    @Test
    fun `a message over 4 MB closes the connection`() = linkTest {
        val server = connect()
        server.say(request("x".repeat(Wire.MAX_TEXT_BYTES)))
        assertEquals(1009, server.closeCode)
        assertEquals(emptyList(), driver.calls)
    }

    @Test
    fun `the phone is being driven from the first request to the release, across a cut`() = linkTest {
        val first = connect()
        assertFalse(link.driving.value)
        first.say(request("1"))
        first.cut()
        assertTrue(link.driving.value)
        connect().say(request("2", "release"))
        assertFalse(link.driving.value)
        pass(1.hours)
        assertEquals(listOf("observe", "release"), driver.calls)
    }

    @Test
    fun `a run that falls silent lets the phone go, and a long wait is not silence`() = linkTest {
        val server = connect()
        server.say(request("1"))
        answerAfter(1.hours)
        server.say(request("2"))
        pass(1.hours + config.runSilence - 1.seconds)
        assertTrue(link.driving.value)
        pass(1.seconds)
        assertFalse(link.driving.value)
        assertEquals("release", driver.calls.last())
    }

    @Test
    fun `stopping answers the request in flight, lets the phone go, and takes no more`() = linkTest {
        answerAfter(1.hours)
        val server = connect()
        server.say(pressBack("1"))
        link.stop()
        server.say(pressBack("2"))
        assertContains(server.error.message, "stopped on the phone")
        assertFalse(link.driving.value)
        connect().say(pressBack("1"))
        assertEquals(listOf("act 2000", "release"), driver.calls)
    }
}
