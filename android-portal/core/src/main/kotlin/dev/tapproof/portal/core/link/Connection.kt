package dev.tapproof.portal.core.link

import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.filterNotNull
import kotlinx.coroutines.launch
import kotlinx.coroutines.withTimeoutOrNull
import okhttp3.Request
import okhttp3.Response
import okhttp3.WebSocket
import okhttp3.WebSocketListener
import okio.utf8Size
import java.net.UnknownHostException
import javax.net.ssl.SSLException
import kotlin.time.TimeMark
import kotlin.time.TimeSource

internal sealed interface Ending {
    data class Final(val reason: Rejection, val detail: String = "") : Ending

    data class Failed(val trouble: Trouble) : Ending
}

/** One attempt: a socket, from dialling to its end. */
internal class Connection(
    private val config: LinkConfig,
    private val hello: DeviceMessage.Hello,
    private val battery: Flow<Battery?>,
    private val responder: Responder,
    private val time: TimeSource,
    private val onWelcome: () -> Unit,
) : WebSocketListener() {
    private val ending = CompletableDeferred<Ending>()
    private val welcomeOrEnd = CompletableDeferred<Unit>()

    @Volatile private var opened = false

    @Volatile private var welcomed: TimeMark? = null

    @Volatile private var asked = false

    @Volatile private var closing = false

    /** Being welcomed is not enough: a server that then drops each connection would be redialled without end. */
    val wasGood: Boolean get() = asked || welcomed?.let { it.elapsedNow() >= config.goodAfter } == true

    suspend fun run(sockets: WebSocket.Factory): Ending {
        val request = Request.Builder()
            .url(config.pairing.server.httpUrl)
            .header("Authorization", "Bearer ${config.pairing.token.secret}")
            .build()
        val socket = sockets.newWebSocket(request, this)
        try {
            if (withTimeoutOrNull(config.connectTimeout) { welcomeOrEnd.await() } == null) {
                end(Ending.Failed(if (opened) Trouble.NOT_A_PORTAL else Trouble.UNREACHABLE))
            }
            return coroutineScope {
                val reporting = launch { if (!ending.isCompleted) report(socket) }
                ending.await().also { reporting.cancel() }
            }
        } finally {
            // With no ending yet, the owner has stopped the link, and the last answer should still get out.
            if (end(Ending.Failed(Trouble.DROPPED)) && opened) close(socket, NORMAL, "Stopped on the phone")
            responder.disconnected(socket)
            if (!closing) socket.cancel()
        }
    }

    override fun onOpen(webSocket: WebSocket, response: Response) {
        opened = true
        webSocket.send(Wire.write(hello))
    }

    override fun onMessage(webSocket: WebSocket, text: String) {
        if (ending.isCompleted) return
        if (text.utf8Size() > Wire.MAX_TEXT_BYTES) {
            close(webSocket, TOO_BIG, "A message was over 4 MB")
            end(Ending.Failed(Trouble.NOT_A_PORTAL))
            return
        }
        val message = Wire.read(text)
        if (welcomed == null) {
            if (message is ServerMessage.Welcome) welcome(webSocket, message)
            return
        }
        when (message) {
            is ServerMessage.Request -> {
                asked = true
                responder.request(webSocket, message.id, message.operation)
            }

            is ServerMessage.Unsupported -> responder.unsupported(webSocket, message.id, message.reason)

            is ServerMessage.Cancel -> responder.cancel(webSocket, message.id)

            is ServerMessage.Welcome, ServerMessage.Unknown, ServerMessage.Malformed -> Unit
        }
    }

    override fun onClosing(webSocket: WebSocket, code: Int, reason: String) {
        close(webSocket, NORMAL, null)
        end(finalCloses[code]?.let { Ending.Final(it, reason) } ?: Ending.Failed(troubleOnceOpen()))
    }

    override fun onFailure(webSocket: WebSocket, t: Throwable, response: Response?) {
        val rejection = finalStatuses[response?.code]
        val trouble = when {
            opened -> troubleOnceOpen()
            response != null -> Trouble.NOT_A_PORTAL
            t is UnknownHostException -> Trouble.UNKNOWN_HOST
            t is SSLException -> Trouble.TLS
            else -> Trouble.UNREACHABLE
        }
        end(if (rejection == null) Ending.Failed(trouble) else Ending.Final(rejection))
    }

    private suspend fun report(socket: WebSocket) {
        battery.filterNotNull().collect { socket.send(Wire.write(DeviceMessage.Status(it))) }
    }

    private fun welcome(socket: WebSocket, message: ServerMessage.Welcome) {
        if (message.protocol != Wire.PROTOCOL) {
            close(socket, WRONG_VERSION, "This app speaks protocol ${Wire.PROTOCOL}")
            end(Ending.Final(Rejection.VERSION))
            return
        }
        welcomed = time.markNow()
        responder.connected(socket)
        onWelcome()
        welcomeOrEnd.complete(Unit)
    }

    private fun troubleOnceOpen() = if (welcomed == null) Trouble.NOT_A_PORTAL else Trouble.DROPPED

    /** OkHttp cancels the socket itself if the other end does not answer the close. */
    private fun close(socket: WebSocket, code: Int, reason: String?) {
        closing = true
        socket.close(code, reason)
    }

    private fun end(how: Ending): Boolean = ending.complete(how).also { welcomeOrEnd.complete(Unit) }

    private companion object {
        const val NORMAL = 1000
        const val TOO_BIG = 1009
        const val WRONG_VERSION = 4400
        val finalStatuses = mapOf(401 to Rejection.BAD_TOKEN, 403 to Rejection.FORBIDDEN)
        val finalCloses = mapOf(
            WRONG_VERSION to Rejection.VERSION,
            4401 to Rejection.REVOKED,
            4409 to Rejection.REPLACED,
        )
    }
}
