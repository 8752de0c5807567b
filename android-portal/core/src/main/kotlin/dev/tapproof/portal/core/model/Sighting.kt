package dev.tapproof.portal.core.model

import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

// These mirror packages/protocol/src/observation.ts, which says what each field means.

@Serializable
enum class TextChange {
    @SerialName("came")
    CAME,

    @SerialName("went")
    WENT,
}

@Serializable
data class Transient(
    val change: TextChange,
    val text: String,
    val atMs: Long,
    val notice: Boolean,
    val joined: Boolean? = null,
)

@Serializable
enum class IncidentKind {
    @SerialName("crash")
    CRASH,

    @SerialName("not-responding")
    NOT_RESPONDING,

    @SerialName("network")
    NETWORK,

    @SerialName("script-error")
    SCRIPT_ERROR,

    @SerialName("displaced")
    DISPLACED,
}

@Serializable
data class Incident(val kind: IncidentKind, val message: String, val cause: Message? = null) {
    constructor(kind: IncidentKind, cause: Message) : this(kind, cause.english, cause)
}

@Serializable
data class Swept(val ended: Int, val screens: Int, val loading: Boolean? = null)

@Serializable
data class Sighting(
    val screen: Screen,
    val revision: Int,
    val elapsedMs: Long,
    val transients: List<Transient>,
    val reacted: Boolean,
    val settled: Boolean,
    val pending: String? = null,
    val incidents: List<Incident>,
    val warnings: List<String>? = null,
    val warningMessages: List<Message>? = null,
    val swept: Swept? = null,
)

/** A JPEG of the whole display, [width] by [height] in its own pixels, taken [atMs] after the action. */
class Frame(val image: ByteArray, val width: Int, val height: Int, val rotation: Int, val atMs: Long)
