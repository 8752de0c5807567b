package dev.tapproof.portal.core.model

import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.decodeFromJsonElement
import kotlinx.serialization.json.encodeToJsonElement

/** A JSON file that the build copies in from the TypeScript packages. */
internal fun sharedFile(name: String): String =
    checkNotNull(Message::class.java.getResourceAsStream("/tapproof/$name")).use { it.readBytes().decodeToString() }

private val templates = Json.decodeFromString<Map<String, String>>(sharedFile("portal.json"))
private val placeholder = Regex("\\{(\\w+)\\}")

/** Something to tell a person, as a code of portal.json in packages/messages. The server words it in any language. */
@Serializable
data class Message(val code: String, val params: Map<String, JsonElement>? = null) {
    val english: String
        get() = templates.getValue(code).replace(placeholder) {
            val param = params.orEmpty().getValue(it.groupValues[1])
            if (param is JsonPrimitive) param.content else Json.decodeFromJsonElement<Message>(param).english
        }
}

/** A parameter is another [Message], or else is sent as its text. */
fun message(code: String, vararg params: Pair<String, Any?>): Message = Message(
    code,
    params.toMap().ifEmpty { null }?.mapValues { (_, value) ->
        if (value is Message) Json.encodeToJsonElement(value) else JsonPrimitive("$value")
    },
)
