package dev.tapproof.portal.core.link

import dev.tapproof.portal.core.model.Frame
import dev.tapproof.portal.core.model.Frames
import kotlinx.coroutines.Deferred
import kotlinx.coroutines.ExperimentalCoroutinesApi
import okhttp3.WebSocket

/** Numbers frames, and sends each one when it is ready, once on any one socket. */
internal class FrameSender {
    private class Entry(val number: Int, val frame: Deferred<Frame?>) {
        var sentOn: WebSocket? = null
        var dropped = false
    }

    private val kept = ArrayDeque<Entry>()
    private var count = 0

    @Synchronized
    fun number(frames: Frames) = FrameNumbers(frames.a?.let(::numberOf), frames.b?.let(::numberOf))

    @Synchronized
    fun send(socket: WebSocket, numbers: FrameNumbers, again: Boolean) {
        for (number in setOfNotNull(numbers.a, numbers.b)) {
            val entry = kept.find { it.number == number }
            when {
                entry == null -> refuse(socket, number, "The phone no longer has it.")
                again || entry.sentOn !== socket -> post(socket, entry)
            }
        }
    }

    /** Nothing says which frames the last socket delivered, and the server may be waiting for one. */
    @Synchronized
    fun sendAgain(socket: WebSocket) {
        kept.filter { it.sentOn != null && !it.dropped }.takeLast(2).forEach { post(socket, it) }
    }

    @Synchronized
    fun forget() = kept.clear()

    private fun numberOf(frame: Deferred<Frame?>): Int {
        // A frame that was dropped gets a new number, and so another chance.
        val entry = kept.find { it.frame === frame && !it.dropped } ?: Entry(++count, frame)
        kept.remove(entry)
        kept.addLast(entry)
        if (kept.size > KEPT) kept.removeFirst()
        return entry.number
    }

    @OptIn(ExperimentalCoroutinesApi::class)
    private fun post(socket: WebSocket, entry: Entry) {
        entry.sentOn = socket
        entry.frame.invokeOnCompletion { failure ->
            deliver(socket, entry, if (failure == null) entry.frame.getCompleted() else null)
        }
    }

    @Synchronized
    private fun deliver(socket: WebSocket, entry: Entry, frame: Frame?) {
        if (frame == null) return refuse(socket, entry.number, "The phone could not take a screenshot.")
        val header = FrameHeader(entry.number, frame.width, frame.height, frame.rotation, frame.atMs)
        val message = Wire.write(header, frame.image)
        when {
            message.size > Wire.MAX_BINARY_BYTES -> refuse(socket, entry.number, "The screenshot is over 2 MB.")

            // Whatever is queued holds up the next result, and the next ping.
            socket.queueSize() > MAX_BACKLOG_BYTES -> {
                if (entry.sentOn === socket) entry.dropped = true
                refuse(socket, entry.number, "The link is too slow for every screenshot.")
            }

            else -> socket.send(message)
        }
    }

    private fun refuse(socket: WebSocket, number: Int, reason: String) {
        socket.send(Wire.write(DeviceMessage.NoFrame(number, reason)))
    }

    companion object {
        const val KEPT = 4
        const val MAX_BACKLOG_BYTES = 512 * 1024
    }
}
