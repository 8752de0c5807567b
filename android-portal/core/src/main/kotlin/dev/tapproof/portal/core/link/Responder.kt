package dev.tapproof.portal.core.link

import dev.tapproof.portal.core.Driver
import dev.tapproof.portal.core.model.ErrorCode
import dev.tapproof.portal.core.model.Message
import dev.tapproof.portal.core.model.Outcome
import dev.tapproof.portal.core.model.PortalException
import dev.tapproof.portal.core.model.message
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Job
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import okhttp3.WebSocket
import kotlin.time.Duration

/** Carries out each request once, however often it comes. It outlives connections, and so does its work. */
internal class Responder(
    private val driver: Driver,
    private val scope: CoroutineScope,
    private val runSilence: Duration,
) {
    private class Work(val id: String, var askedOn: WebSocket) {
        lateinit var job: Job
    }

    val driving = MutableStateFlow(false)

    private val answers = AnswerMemory()
    private val frames = FrameSender()

    /** Cancelled work takes a moment to unwind, and the driver takes one call at a time. */
    private val turn = Mutex()
    private var current: WebSocket? = null
    private var work: Work? = null
    private var silence: Job? = null

    @Synchronized
    fun connected(socket: WebSocket) {
        current = socket
        frames.sendAgain(socket)
    }

    @Synchronized
    fun disconnected(socket: WebSocket) {
        if (current === socket) current = null
    }

    @Synchronized
    fun request(socket: WebSocket, id: String, operation: Operation) {
        if (socket !== current) return
        answers[id]?.let { return send(socket, it, again = true) }
        work?.takeIf { it.id == id }?.let {
            it.askedOn = socket
            return
        }
        // Requests come one at a time, so the server has given up on any other. Its cancel was lost with the link.
        abandon(ErrorCode.LOST, message("portal.superseded"))
        silence?.cancel()
        if (operation != Operation.Release) driving.value = true
        val next = Work(id, socket)
        next.job = scope.launch(start = CoroutineStart.LAZY) {
            finish(next, turn.withLock { answer(id, operation) }, endsRun = operation == Operation.Release)
        }
        work = next
        next.job.start()
    }

    fun unsupported(socket: WebSocket, id: String, reason: Message) {
        socket.send(Answer.error(id, ErrorCode.UNSUPPORTED, reason).text)
    }

    @Synchronized
    fun cancel(socket: WebSocket, id: String) {
        val cancelled = work?.takeIf { it.id == id } ?: return
        cancelled.askedOn = socket
        abandon(ErrorCode.LOST, message("portal.cancelled"))
    }

    /** Takes the phone back from any run, with [why] as the answer to a request in flight. */
    @Synchronized
    fun stop(why: Message) {
        abandon(ErrorCode.UNAVAILABLE, why)
        current = null
        releasePhone()
    }

    private suspend fun answer(id: String, operation: Operation): Answer = try {
        Answer.of(id, carryOut(operation))
    } catch (error: PortalException) {
        Answer.error(id, error.code, error.reason)
    } catch (error: Throwable) {
        // This takes in our own cancellation, whose answer `finish` discards, and a timeout that escaped the driver.
        Answer.error(id, ErrorCode.UNAVAILABLE, message("portal.failed", "error" to error.toString().take(300)))
    }

    private suspend fun carryOut(operation: Operation): WireOutcome = when (operation) {
        is Operation.Reset -> forWire(driver.reset(operation.app, operation.mode))
        Operation.Observe -> forWire(driver.observe())
        is Operation.Act -> forWire(driver.act(operation.action, operation.reactionWindowMs))
        is Operation.Wait -> forWire(driver.waitForChange(operation.revision, operation.timeoutMs))
        Operation.Check -> WireOutcome.Ok.also { driver.check() }
        Operation.Release -> WireOutcome.Ok.also { driver.release() }
    }

    private fun forWire(outcome: Outcome): WireOutcome = when (outcome) {
        is Outcome.Seen -> WireOutcome.Seen(
            outcome.sighting,
            frames.number(outcome.frames),
            outcome.fieldHolds,
            outcome.reset,
        )

        is Outcome.Refused -> WireOutcome.Refused(outcome.reason)
    }

    @Synchronized
    private fun finish(done: Work, answer: Answer, endsRun: Boolean = false) {
        if (work !== done) return
        work = null
        answers[done.id] = answer
        if (endsRun) driving.value = false else watchForSilence()
        // On any other socket the server has yet to ask again, and will be answered then.
        if (done.askedOn === current) send(done.askedOn, answer, again = false)
    }

    private fun send(socket: WebSocket, answer: Answer, again: Boolean) {
        socket.send(answer.text)
        frames.send(socket, answer.frames, again)
    }

    private fun abandon(code: ErrorCode, reason: Message) {
        val abandoned = work ?: return
        finish(abandoned, Answer.error(abandoned.id, code, reason))
        abandoned.job.cancel()
    }

    /** A server that dies in mid-run sends no release, and the screen would stay lit for good. */
    private fun watchForSilence() {
        silence = scope.launch {
            delay(runSilence)
            synchronized(this@Responder) { if (silence === coroutineContext[Job] && work == null) releasePhone() }
        }
    }

    private fun releasePhone() {
        silence?.cancel()
        frames.forget()
        if (!driving.compareAndSet(expect = true, update = false)) return
        // Undispatched, to be in line before any later request, and to run even if the scope is cancelled next.
        scope.launch(start = CoroutineStart.UNDISPATCHED) {
            withContext(NonCancellable) { turn.withLock { answer("", Operation.Release) } }
        }
    }
}
