package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.ErrorCode
import dev.tapproof.portal.core.model.PortalException
import dev.tapproof.portal.core.model.Screen
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.phone.PhoneEvent
import dev.tapproof.portal.core.screen.LONGEST_TEXT
import dev.tapproof.portal.core.screen.ScreenBuilder
import dev.tapproof.portal.core.screen.Snapshot
import dev.tapproof.portal.core.screen.cutTo
import dev.tapproof.portal.core.screen.isApp
import dev.tapproof.portal.core.settling.Change
import dev.tapproof.portal.core.settling.Tracker
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Job
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.delay
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.math.max

/** Reads the screen at each event for as long as a run lasts, between requests too, so that nothing brief is missed. */
internal class Watcher(private val phone: Phone, private val scope: CoroutineScope, val clock: () -> Long) {
    var snapshot = Snapshot(Screen("", "", emptyList(), false, 0, 0, 0, emptyList()))
        private set
    val builder = ScreenBuilder()
    val tracker = Tracker(snapshot.screen)
    val camera = Camera(phone, scope, clock) { tracker.revision }
    val incidents = Incidents(phone)

    /** When a window or the keyboard last came or went. */
    var windowsChangedAt = Long.MIN_VALUE
        private set

    /** Since when the page, or a WebView on it, has given no tree. */
    var blindSince = Long.MIN_VALUE
        private set

    /** The packages that have shown an Activity since the action. */
    val started = HashSet<String>()

    val isWatching: Boolean get() = job != null

    private var job: Job? = null
    private var trail = emptyList<String>()
    private var snackbarsSince = emptyMap<List<String?>, Long>()
    private val stale = Channel<Unit>(Channel.CONFLATED)
    private val wakeups = MutableStateFlow(0L)
    private val reading = Mutex()

    fun start() {
        job = scope.launch(start = CoroutineStart.UNDISPATCHED) {
            launch(start = CoroutineStart.UNDISPATCHED) { phone.events.collect(::take) }
            while (true) {
                val expiry = snackbarsSince.values.map { it + SNACKBAR_MS - clock() }.filter { it > 0 }.minOrNull()
                if (expiry == null) stale.receive() else withTimeoutOrNull(expiry) { stale.receive() }
                val from = clock()
                // A read that fails here is made again, and reported, by whoever needs the screen.
                attempt(fresh = false, acceptBlind = snapshot.blind)
                // Each read runs on the app's main thread, which must have time left for the app.
                delay(max(LEAST_PAUSE_MS, clock() - from))
            }
        }
    }

    fun stop() {
        job?.cancel()
        job = null
        camera.stop()
        forget()
    }

    fun forget() {
        trail = emptyList()
        builder.forgetPage()
    }

    /** Called just before an action. A read that is under way still belongs to the action before. */
    suspend fun begin(scrolling: Boolean = false) = reading.withLock {
        camera.finish()
        tracker.begin(clock(), scrolling)
        camera.begin()
        incidents.clear()
        started.clear()
    }

    /** Reads the screen. [fresh] bypasses Android's cache, which misses the changes that raise no event. */
    suspend fun read(fresh: Boolean): Snapshot {
        val from = clock()
        var tries = 0
        while (true) {
            val result = attempt(fresh || tries > 0, acceptBlind = snapshot.blind || tries >= 3)
            result.getOrNull()?.let { return it }
            phone.requireService()
            if (++tries >= MOST_TRIES || clock() - from >= READ_MS) {
                val cause = result.exceptionOrNull()?.javaClass?.simpleName ?: message("portal.no-window")
                val reason = message("portal.unreadable", "tries" to tries, "why" to cause)
                throw PortalException(ErrorCode.UNREADABLE, reason, result.exceptionOrNull())
            }
            delay(25L shl tries)
        }
    }

    /** Waits until [condition] holds, but not past [deadline], and answers whether it does. */
    suspend fun await(deadline: Long, condition: (Snapshot) -> Boolean): Boolean {
        var lookAt = clock() + LOOK_AGAIN_MS
        while (!condition(snapshot)) {
            if (clock() >= deadline) return false
            if (clock() >= lookAt) {
                read(fresh = true)
                lookAt = clock() + LOOK_AGAIN_MS
            } else {
                val seen = wakeups.value
                withTimeoutOrNull(minOf(deadline, lookAt) - clock()) { wakeups.first { it != seen } }
            }
        }
        return true
    }

    private fun take(event: PhoneEvent) {
        if (event is PhoneEvent.Toast) {
            // Another app's toast must not pass for this one's.
            val ours = event.packageName in snapshot.packages || event.packageName in started ||
                event.packageName == incidents.app
            if (!ours || event.text.isBlank()) return
            tracker.announce(event.text.trim().cutTo(LONGEST_TEXT), clock())
            camera.sawNotice()
            wakeups.value++
            return
        }
        // Dialogs, keyboards and panes send this event too.
        if (event is PhoneEvent.WindowState && phone.isActivity(event.packageName, event.className)) {
            val name = "${event.packageName}/${event.className.removePrefix(event.packageName)}"
            if (name != trail.lastOrNull()) trail = (trail + name).takeLast(5)
            started.add(event.packageName)
        }
        stale.trySend(Unit)
    }

    /** A page's root is often null for a moment, so that is believed only with [acceptBlind]. */
    private suspend fun attempt(fresh: Boolean, acceptBlind: Boolean): Result<Snapshot?> = reading.withLock {
        val result = runCatching { withTimeoutOrNull(READ_MS) { phone.windows(fresh) }.orEmpty() }
        currentCoroutineContext().ensureActive()
        result.mapCatching { windows ->
            val doubtful = !acceptBlind && windows.any { it.isApp && it.root == null } &&
                windows.none { it.root != null && (it.isApp || it.focused) }
            if (doubtful) null else builder.build(windows, phone.display(), trail)?.also(::record)
        }
    }

    private fun record(next: Snapshot) {
        val now = clock()
        val before = snapshot
        snapshot = next
        if (next.blind && !(before.blind && before.pageId == next.pageId)) blindSince = now
        if (!before.unfilled.containsAll(next.unfilled)) blindSince = now
        val noticed = tracker.record(Change(next.screen, next.floating, passingSnackbars(next, now)), now)
        if (before.pageId != next.pageId || before.screen.keyboard != next.screen.keyboard) {
            tracker.react(now)
            windowsChangedAt = now
        }
        if ((before.floating - before.snackbars) != (next.floating - next.snackbars)) windowsChangedAt = now
        incidents.take(next)
        if (noticed) camera.sawNotice()
        if (tracker.reacted) camera.sawReaction()
        wakeups.value++
    }

    /** Android does not say how long a Snackbar will stay. One that outlives the longest is a part of the page. */
    private fun passingSnackbars(next: Snapshot, now: Long): Set<Int> {
        val words = next.snackbars.associateWith { ref ->
            next.screen.nodes.filter { it.window == ref }.map { it.text } + "$ref"
        }
        val known = snackbarsSince
        snackbarsSince = words.values.associateWith { known[it] ?: now }
        // The reader must wake when this one's time is up.
        if (!known.keys.containsAll(snackbarsSince.keys)) stale.trySend(Unit)
        return words.filterValues { now < snackbarsSince.getValue(it) + SNACKBAR_MS }.keys
    }

    private companion object {
        const val LEAST_PAUSE_MS = 20L
        const val LOOK_AGAIN_MS = 500L
        const val MOST_TRIES = 6

        /** Android gives a frozen app 5 s to answer for each of its windows. */
        const val READ_MS = 12_000L

        /** Compose's long Snackbar stays for 10 s. */
        const val SNACKBAR_MS = 10_500L
    }
}
