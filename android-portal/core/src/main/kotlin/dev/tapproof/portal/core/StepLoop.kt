package dev.tapproof.portal.core

import dev.tapproof.portal.core.model.Action
import dev.tapproof.portal.core.model.ErrorCode
import dev.tapproof.portal.core.model.Message
import dev.tapproof.portal.core.model.Outcome
import dev.tapproof.portal.core.model.PortalException
import dev.tapproof.portal.core.model.ResetMode
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.Screen
import dev.tapproof.portal.core.model.Sighting
import dev.tapproof.portal.core.model.Transient
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.phone.Screenshot
import dev.tapproof.portal.core.step.Accepted
import dev.tapproof.portal.core.step.Actor
import dev.tapproof.portal.core.step.Declined
import dev.tapproof.portal.core.step.Launcher
import dev.tapproof.portal.core.step.Sweeper
import dev.tapproof.portal.core.step.SystemControls
import dev.tapproof.portal.core.step.TextInput
import dev.tapproof.portal.core.step.Watcher
import dev.tapproof.portal.core.step.requireService
import dev.tapproof.portal.core.step.settle
import dev.tapproof.portal.core.step.stillAt
import dev.tapproof.portal.core.step.unavailable
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.delay
import kotlinx.coroutines.plus
import kotlinx.coroutines.withContext
import kotlin.coroutines.ContinuationInterceptor

/** Milliseconds that start at 0 and never go back. */
fun monotonicClock(): () -> Long {
    val start = System.nanoTime()
    return { (System.nanoTime() - start) / 1_000_000 }
}

private val Action.touches: Int
    get() = when (this) {
        is Action.DoubleTap -> 2

        is Action.Tap -> count ?: 1

        // A figure may follow a moving finger from frame to frame.
        is Action.Gesture -> strokes.sumOf { if (it.size > 2) (it.last().atMs / 8).toInt() else 1 }

        else -> 1
    }

private val Action.scrolls: Boolean
    get() = this is Action.Scroll || this is Action.Sweep || this is Action.Reveal || this is Action.Swipe

/** Drives a phone: act, log, frame A, settle, frame B. It watches the screen in [scope] until [release]. */
class StepLoop(private val phone: Phone, scope: CoroutineScope, private val clock: () -> Long = monotonicClock()) :
    Driver {
    // All state is touched by one coroutine at a time, so none of it needs a lock.
    private val confined = (
        scope.coroutineContext[ContinuationInterceptor] as? CoroutineDispatcher
            ?: Dispatchers.Default
        )
        .limitedParallelism(1)
    private val watcher = Watcher(phone, scope + confined, clock)
    private val textInput = TextInput(phone, watcher)
    private val system = SystemControls(phone, watcher)
    private val launcher = Launcher(phone, watcher, system)
    private val actor = Actor(phone, watcher, textInput, launcher, system)
    private var told: Screen? = null

    override val actions: List<String> = listOf(
        "tap doubleTap longPress tapAt gesture type key swipe scroll sweep reveal open",
        "resume restart stop notifications hideKeyboard permission rotate",
    ).flatMap { it.split(" ") }

    override suspend fun reset(app: String, mode: ResetMode): Outcome.Seen = ready {
        val done = launcher.reset(app, mode)
        watcher.incidents.shouldStay = true
        seen(watcher.settle(0)).copy(reset = done)
    }

    override suspend fun observe(): Outcome.Seen = ready {
        watcher.read(fresh = true)
        // A colour can change with no event, and a visual check must see it.
        seen(clock() >= watcher.stillAt(), newFrame = true)
    }

    override suspend fun act(action: Action, reactionWindowMs: Long): Outcome = ready {
        // Before the node is checked, since this may take a while.
        watcher.camera.finish()
        when (val plan = actor.plan(action, told)) {
            is Declined -> Outcome.Refused(plan.reason)

            is Accepted -> {
                watcher.incidents.expect(action, watcher.snapshot)
                watcher.begin(action.scrolls)
                watcher.tracker.ambient.expectChanges(action.touches)
                plan.run()
                val swept = (action as? Action.Sweep)?.let { Sweeper(phone, watcher, it).run() }
                val settled = watcher.settle(after(reactionWindowMs), doneAt = clock())
                val fieldHolds = (action as? Action.Type)?.let { textInput.readBack(it.text) }
                seen(settled).run { copy(sighting = sighting.copy(swept = swept), fieldHolds = fieldHolds) }
            }
        }
    }

    override suspend fun waitForChange(revision: Int, timeoutMs: Long): Outcome.Seen = ready {
        watcher.await(after(timeoutMs)) { watcher.tracker.revision != revision }
        seen(watcher.settle(0))
    }

    override suspend fun check() {
        val inRun = withContext(confined) { watcher.isWatching }
        try {
            ready {
                watcher.read(fresh = true)
                watcher.camera.trial()?.let { throw PortalException(ErrorCode.UNREADABLE, explain(it)) }
            }
        } finally {
            if (!inRun) release()
        }
    }

    override suspend fun release() = withContext(confined + NonCancellable) {
        // The last step's frame is the one that a report most needs.
        watcher.camera.drain()
        watcher.stop()
        watcher.incidents.app = null
        phone.release()
    }

    private suspend fun <T> ready(work: suspend () -> T): T = withContext(confined) {
        phone.requireService()
        if (!watcher.isWatching || phone.isLocked()) wake()
        if (!watcher.isWatching) {
            watcher.start()
            // What is on the screen at the start has not "come".
            watcher.camera.pause()
            watcher.read(fresh = true)
            watcher.begin()
            watcher.camera.pause()
        }
        work()
    }

    private suspend fun wake() {
        phone.wake()
        val deadline = clock() + UNLOCK_MS
        // No event says that the keyguard has gone.
        while (phone.isLocked()) {
            if (clock() >= deadline) {
                if (!watcher.isWatching) phone.release()
                throw unavailable(message("portal.locked"))
            }
            delay(50)
        }
    }

    private fun after(ms: Long): Long = clock() + ms.coerceIn(0, Int.MAX_VALUE.toLong())

    private fun seen(settled: Boolean, newFrame: Boolean = false): Outcome.Seen = with(watcher) {
        val screen = tracker.screen.also { told = it }
        val warnings = snapshot.warnings + incidents.warnings + listOfNotNull(camera.failure?.let(::explain))
        val sighting = Sighting(
            screen,
            tracker.revision,
            clock() - tracker.actedAt,
            withinBudget(tracker.transients),
            tracker.reacted,
            settled,
            incidents = incidents.found.toList().ifEmpty { listOfNotNull(incidents.departure(snapshot)) },
            warnings = warnings.map { it.english }.ifEmpty { null },
            warningMessages = warnings.ifEmpty { null },
        )
        Outcome.Seen(sighting, camera.frames(anew = newFrame || screen.nodes.any { it.role == Role.SURFACE }))
    }

    /** A log of long texts must not make the result too large to send. Notices have room of their own. */
    private fun withinBudget(transients: List<Transient>): List<Transient> {
        val room = mutableMapOf(true to LOG_CHARACTERS, false to LOG_CHARACTERS)
        return transients.filter { entry ->
            (entry.text.length <= room.getValue(entry.notice)).also {
                if (it) room[entry.notice] = room.getValue(entry.notice) - entry.text.length
            }
        }
    }

    private fun explain(failure: Screenshot.Failed): Message = when (failure) {
        Screenshot.Failed.SECURE -> message("portal.secure-screen")
        Screenshot.Failed.TOO_SOON -> message("portal.screenshots-too-frequent")
        else -> message("portal.no-screenshot", "error" to failure.name.lowercase().replace('_', ' '))
    }

    private companion object {
        const val UNLOCK_MS = 3_000
        const val LOG_CHARACTERS = 80_000
    }
}
