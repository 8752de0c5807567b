package dev.tapproof.portal.core.model

import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
enum class ErrorCode {
    @SerialName("unavailable")
    UNAVAILABLE,

    @SerialName("lost")
    LOST,

    @SerialName("unreachable")
    UNREACHABLE,

    @SerialName("unsupported")
    UNSUPPORTED,

    @SerialName("unreadable")
    UNREADABLE,
}

/** Trouble of ours, never of the app under test. The message ends in its remedy. */
class PortalException(val code: ErrorCode, val reason: Message, cause: Throwable? = null) : Exception(cause) {
    override val message: String = reason.english
}
