package dev.tapproof.portal.core.link

import dev.tapproof.portal.core.model.Action
import dev.tapproof.portal.core.model.ErrorCode
import dev.tapproof.portal.core.model.Message
import dev.tapproof.portal.core.model.Refusal
import dev.tapproof.portal.core.model.ResetDone
import dev.tapproof.portal.core.model.ResetMode
import dev.tapproof.portal.core.model.Sighting
import kotlinx.serialization.ExperimentalSerializationApi
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonClassDiscriminator

// These mirror the wire schemas in packages/protocol. docs/protocol.md says what each one means.

@Serializable
internal sealed interface DeviceMessage {
    @Serializable
    @SerialName("hello")
    data class Hello(
        val protocol: Int,
        val bootId: String,
        val deviceId: String,
        val name: String,
        val kind: DeviceKind,
        val model: String,
        val os: String,
        val version: String,
        val actions: List<String>,
    ) : DeviceMessage

    @Serializable
    @SerialName("status")
    data class Status(val battery: Battery? = null) : DeviceMessage

    @Serializable
    @SerialName("result")
    data class Result(val id: String, val outcome: WireOutcome) : DeviceMessage

    @Serializable
    @SerialName("no-frame")
    data class NoFrame(val frame: Int, val reason: String) : DeviceMessage
}

@Serializable
internal enum class DeviceKind {
    @SerialName("android")
    ANDROID,

    @SerialName("browser")
    BROWSER,
}

@OptIn(ExperimentalSerializationApi::class)
@Serializable
@JsonClassDiscriminator("kind")
internal sealed interface WireOutcome {
    @Serializable
    @SerialName("seen")
    data class Seen(
        val sighting: Sighting,
        val frames: FrameNumbers,
        val fieldHolds: String? = null,
        val reset: ResetDone? = null,
    ) : WireOutcome

    @Serializable
    @SerialName("refused")
    data class Refused(val reason: Refusal) : WireOutcome

    @Serializable
    @SerialName("ok")
    data object Ok : WireOutcome

    @Serializable
    @SerialName("error")
    data class Error(val code: ErrorCode, val message: String, val cause: Message? = null) : WireOutcome
}

@Serializable
internal data class FrameNumbers(val a: Int? = null, val b: Int? = null)

@Serializable
internal data class FrameHeader(val frame: Int, val width: Int, val height: Int, val rotation: Int, val atMs: Long)

internal sealed interface ServerMessage {
    @Serializable
    data class Welcome(val protocol: Int) : ServerMessage

    data class Request(val id: String, val operation: Operation) : ServerMessage

    /** A request that has an id to answer to, but that this version cannot carry out. */
    data class Unsupported(val id: String, val reason: Message) : ServerMessage

    @Serializable
    data class Cancel(val id: String) : ServerMessage

    /** A message of a type from a later version. */
    data object Unknown : ServerMessage

    data object Malformed : ServerMessage
}

@OptIn(ExperimentalSerializationApi::class)
@Serializable
@JsonClassDiscriminator("op")
internal sealed interface Operation {
    @Serializable
    @SerialName("reset")
    data class Reset(val app: String, val mode: ResetMode) : Operation

    @Serializable
    @SerialName("observe")
    data object Observe : Operation

    @Serializable
    @SerialName("act")
    data class Act(val action: Action, val reactionWindowMs: Long) : Operation

    @Serializable
    @SerialName("wait")
    data class Wait(val revision: Int, val timeoutMs: Long) : Operation

    @Serializable
    @SerialName("check")
    data object Check : Operation

    @Serializable
    @SerialName("release")
    data object Release : Operation
}
