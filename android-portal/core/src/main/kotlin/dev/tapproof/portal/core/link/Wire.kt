package dev.tapproof.portal.core.link

import dev.tapproof.portal.core.model.Action
import dev.tapproof.portal.core.model.message
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.decodeFromJsonElement
import okio.Buffer
import okio.ByteString

/** Turns messages into what the socket carries, and back. */
internal object Wire {
    const val PROTOCOL = 1
    const val MAX_TEXT_BYTES = 4 * 1024 * 1024
    const val MAX_BINARY_BYTES = 2 * 1024 * 1024
    const val MAX_NODES = 20_000
    const val MAX_LABEL_LENGTH = 200
    const val MAX_DEPTH = 64

    val json = Json { ignoreUnknownKeys = true }

    fun write(message: DeviceMessage): String = json.encodeToString(message)

    fun write(header: FrameHeader, image: ByteArray): ByteString {
        val head = json.encodeToString(header).encodeToByteArray()
        return Buffer().writeInt(head.size).write(head).write(image).readByteString()
    }

    fun read(text: String): ServerMessage {
        if (nestsTooDeep(text)) return ServerMessage.Malformed
        val message = orNull { json.parseToJsonElement(text) } as? JsonObject ?: return ServerMessage.Malformed
        return when (message.string("type")) {
            "welcome" -> orNull { json.decodeFromJsonElement<ServerMessage.Welcome>(message) }
            "cancel" -> message.string("id")?.let(ServerMessage::Cancel)
            "request" -> message.string("id")?.let { readRequest(it, message) }
            null -> null
            else -> ServerMessage.Unknown
        } ?: ServerMessage.Malformed
    }

    private fun readRequest(id: String, message: JsonObject): ServerMessage {
        val operation = orNull { json.decodeFromJsonElement<Operation>(message) }
        if (operation != null && inRange(operation)) return ServerMessage.Request(id, operation)
        // The decoder's own message quotes the request, which may hold a password.
        val action = (message["action"] as? JsonObject)?.string("kind")
        val op = message.string("op").orEmpty()
        return ServerMessage.Unsupported(
            id,
            action?.let { message("portal.unknown-action", "name" to it.take(40)) }
                ?: message("portal.unknown-request", "name" to op.take(40)),
        )
    }

    private fun inRange(operation: Operation): Boolean = when (operation) {
        is Operation.Wait -> operation.timeoutMs >= 0

        is Operation.Act -> {
            val tap = operation.action as? Action.Tap
            operation.reactionWindowMs >= 0 && (tap?.count ?: 1) >= 1 && (tap?.withinMs ?: 1.0) > 0
        }

        else -> true
    }

    /** The parser recurses, so it is not given what would overflow its stack. */
    private fun nestsTooDeep(text: String): Boolean {
        var depth = 0
        var quoted = false
        var escaped = false
        for (char in text) {
            when {
                escaped -> escaped = false
                quoted && char == '\\' -> escaped = true
                char == '"' -> quoted = !quoted
                quoted -> Unit
                char == '[' || char == '{' -> if (++depth > MAX_DEPTH) return true
                char == ']' || char == '}' -> depth--
            }
        }
        return false
    }

    private fun JsonObject.string(key: String) = (this[key] as? JsonPrimitive)?.takeIf { it.isString }?.content

    private inline fun <T> orNull(decode: () -> T): T? = try {
        decode()
    } catch (_: IllegalArgumentException) {
        null
    }
}
