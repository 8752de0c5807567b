package dev.tapproof.portal.core.link

import dev.tapproof.portal.core.model.Frame
import dev.tapproof.portal.core.model.Frames
import kotlinx.coroutines.CompletableDeferred
import kotlin.test.Test
import kotlin.test.assertEquals

class FrameSenderTest {
    private fun ready(bytes: Int = 100) = CompletableDeferred<Frame?>(frameOf(bytes))

    @Test
    fun `a result does not wait for its frames, nor one frame for the other`() = linkTest {
        val (a, b) = List(2) { CompletableDeferred<Frame?>() }
        driver.answer = { seen(Frames(a, b)) }
        val server = connect()
        server.say(pressBack("1"))
        assertEquals(FrameNumbers(1, 2), (server.results.single().outcome as WireOutcome.Seen).frames)
        b.complete(frameOf(100))
        a.complete(null)
        assertEquals(listOf("result 1", "frame 2", "no-frame 1"), server.log)
    }

    @Test
    fun `a frame that several results name is sent once`() = linkTest {
        val frame = ready()
        driver.answer = { seen(Frames(frame, frame)) }
        val server = connect()
        server.say(request("1"))
        server.say(request("2"))
        assertEquals(listOf("result 1", "frame 1", "result 2"), server.log)
    }

    @Test
    fun `frames that a cut may have lost are sent again unasked`() = linkTest {
        val late = CompletableDeferred<Frame?>()
        driver.answer = { seen(Frames(ready(), late)) }
        connect().apply { say(pressBack("1")) }.cut()
        val server = connect()
        late.complete(frameOf(100))
        assertEquals(listOf("frame 1", "frame 2"), server.log)
    }

    @Test
    fun `an answer from memory is followed by its frames, or by word that they are gone`() = linkTest {
        driver.answer = { seen(Frames(b = ready())) }
        val server = connect()
        (1..FrameSender.KEPT + 1).forEach { server.say(pressBack("$it")) }
        server.say(pressBack("1"))
        server.say(pressBack("2"))
        assertEquals(listOf("result 1", "no-frame 1", "result 2", "frame 2"), server.log.takeLast(4))
    }

    @Test
    fun `a slow link drops frames and not results, until it has caught up`() = linkTest {
        val frame = ready()
        driver.answer = { seen(Frames(b = frame)) }
        val server = connect()
        server.backlog = FrameSender.MAX_BACKLOG_BYTES + 1L
        server.say(request("1"))
        server.backlog = 0
        server.say(request("2"))
        assertEquals(listOf("result 1", "no-frame 1", "result 2", "frame 2"), server.log)
    }

    @Test
    fun `a frame that is too big, or whose capture was cancelled, is declined`() = linkTest {
        driver.answer = { seen(Frames(ready(Wire.MAX_BINARY_BYTES), CompletableDeferred<Frame?>().apply { cancel() })) }
        val server = connect()
        server.say(request("1"))
        assertEquals(listOf("result 1", "no-frame 1", "no-frame 2"), server.log)
    }
}
