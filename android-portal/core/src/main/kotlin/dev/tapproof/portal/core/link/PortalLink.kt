package dev.tapproof.portal.core.link

import dev.tapproof.portal.core.Driver
import dev.tapproof.portal.core.model.message
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Job
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.job
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withTimeoutOrNull
import okhttp3.OkHttpClient
import okhttp3.WebSocket
import java.util.UUID
import java.util.concurrent.TimeUnit
import kotlin.random.Random
import kotlin.time.TimeSource

/**
 * Keeps a WebSocket open to the server, and has the driver carry out what comes over it. Any thread may call it.
 *
 * Each instance has its own memory of answers, and so its own boot id. For another server, stop it and make another.
 */
class PortalLink(
    private val config: LinkConfig,
    identity: Identity,
    driver: Driver,
    private val scope: CoroutineScope,
    private val sockets: WebSocket.Factory = portalClient(config),
    private val time: TimeSource = TimeSource.Monotonic,
    private val random: Random = Random.Default,
) {
    private val hello = DeviceMessage.Hello(
        protocol = Wire.PROTOCOL,
        bootId = UUID(random.nextLong(), random.nextLong()).toString(),
        deviceId = identity.deviceId,
        name = identity.name.take(Wire.MAX_LABEL_LENGTH),
        kind = DeviceKind.ANDROID,
        model = identity.model.take(Wire.MAX_LABEL_LENGTH),
        os = identity.os.take(Wire.MAX_LABEL_LENGTH),
        version = identity.version,
        actions = driver.actions,
    )
    private val responder = Responder(driver, scope, config.runSilence)
    private val mutableState = MutableStateFlow<LinkState>(LinkState.Stopped)
    private val retryNow = Channel<Unit>(Channel.CONFLATED)
    private val oneAttempt = Mutex()
    private var loop: Job? = null

    val state: StateFlow<LinkState> = mutableState.asStateFlow()

    /** True from a run's first request until it lets the phone go, or has long been silent. */
    val driving: StateFlow<Boolean> = responder.driving.asStateFlow()

    /** The server is told of each new value, and of the last one after every connect. */
    val battery = MutableStateFlow<Battery?>(null)

    /** Connects, or cuts short the pause before the next attempt. */
    @Synchronized
    fun start() {
        if (loop != null) return networkChanged()
        mutableState.value = LinkState.Connecting
        val job = scope.launch(start = CoroutineStart.LAZY) {
            oneAttempt.withLock { keepConnected(coroutineContext.job) }
        }
        loop = job
        job.start()
    }

    /** Ends any run, and disconnects. */
    @Synchronized
    fun stop() {
        responder.stop(message("portal.stopped"))
        loop?.cancel()
        loop = null
        mutableState.value = LinkState.Stopped
    }

    /** Tries now, with a new budget, even after giving up. A link that is up, stopped or refused stays so. */
    @Synchronized
    fun networkChanged() {
        when (state.value) {
            is LinkState.GaveUp -> start()
            LinkState.Connecting, is LinkState.Retrying -> retryNow.trySend(Unit)
            LinkState.Connected, LinkState.Stopped, is LinkState.Refused -> Unit
        }
    }

    private suspend fun keepConnected(self: Job) {
        val backoff = Backoff(config, time, random)
        while (true) {
            retryNow.tryReceive()
            publish(self, LinkState.Connecting)
            val connection = Connection(config, hello, battery, responder, time) {
                retryNow.tryReceive()
                publish(self, LinkState.Connected)
            }
            val trouble = when (val ending = connection.run(sockets)) {
                is Ending.Final -> return end(self, LinkState.Refused(ending.reason, ending.detail))
                is Ending.Failed -> ending.trouble
            }
            if (connection.wasGood) backoff.reset()
            val pause = backoff.failed() ?: return end(self, LinkState.GaveUp(trouble))
            publish(self, LinkState.Retrying(trouble, backoff.failures, pause))
            if (withTimeoutOrNull(pause) { retryNow.receive() } != null) backoff.reset()
        }
    }

    /** A loop that has been stopped may still be unwinding, and has no say. */
    @Synchronized
    private fun publish(from: Job, state: LinkState) {
        if (loop === from) mutableState.value = state
    }

    @Synchronized
    private fun end(from: Job, state: LinkState) {
        if (loop !== from) return
        loop = null
        if (state is LinkState.GaveUp && retryNow.tryReceive().isSuccess) return start()
        responder.stop(message("portal.link-lost"))
        mutableState.value = state
    }
}

/** [base] is for its trust in certificates, its proxy and its threads. */
fun portalClient(config: LinkConfig, base: OkHttpClient = OkHttpClient()): OkHttpClient = base.newBuilder()
    .pingInterval(config.pingInterval.inWholeMilliseconds, TimeUnit.MILLISECONDS)
    // The owner agreed to one server. A redirect would hand the token, or the phone, to another.
    .followRedirects(false)
    .build()
