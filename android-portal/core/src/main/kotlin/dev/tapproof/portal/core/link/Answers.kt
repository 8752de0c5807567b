package dev.tapproof.portal.core.link

import dev.tapproof.portal.core.model.ErrorCode
import dev.tapproof.portal.core.model.Message
import dev.tapproof.portal.core.model.message
import okio.utf8Size

/** A result as it goes on the wire, and the frames that it promises. */
internal class Answer private constructor(val text: String, val frames: FrameNumbers) {
    companion object {
        fun of(id: String, outcome: WireOutcome): Answer {
            val seen = outcome as? WireOutcome.Seen
            if (seen != null && seen.sighting.screen.nodes.size > Wire.MAX_NODES) {
                return error(id, ErrorCode.UNREADABLE, message("portal.too-many-elements"))
            }
            val text = Wire.write(DeviceMessage.Result(id, outcome))
            if (seen != null && text.utf8Size() > Wire.MAX_TEXT_BYTES) {
                return error(id, ErrorCode.UNREADABLE, message("portal.too-much-text"))
            }
            return Answer(text, seen?.frames ?: FrameNumbers())
        }

        fun error(id: String, code: ErrorCode, reason: Message): Answer {
            val english = reason.english.take(2000)
            return of(id, WireOutcome.Error(code, english, reason.takeIf { english == it.english }))
        }
    }
}

/** The latest answers, so that a request that comes twice is done once. */
internal class AnswerMemory {
    private val answers = LinkedHashMap<String, Answer>()

    operator fun get(id: String): Answer? = answers[id]

    operator fun set(id: String, answer: Answer) {
        answers[id] = answer
        if (answers.size > KEPT) answers.remove(answers.keys.first())
        // Huge screens must not fill the heap. Their ids stay, since those are what prevents a second go.
        var length = answers.values.sumOf { it.text.length }
        for (entry in answers.entries) {
            if (length <= MAX_LENGTH) break
            length -= entry.value.text.length
            entry.setValue(
                Answer.error(entry.key, ErrorCode.LOST, message("portal.answer-forgotten")),
            )
        }
    }

    companion object {
        const val KEPT = 32
        const val MAX_LENGTH = 2 * Wire.MAX_TEXT_BYTES
    }
}
