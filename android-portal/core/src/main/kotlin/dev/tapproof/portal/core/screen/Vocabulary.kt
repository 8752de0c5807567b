package dev.tapproof.portal.core.screen

import dev.tapproof.portal.core.model.sharedFile
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import java.util.concurrent.ConcurrentHashMap

/** The words by which a text's meaning is guessed. packages/cases/src/vocabulary has them, and says how they match. */
internal object Vocabulary {
    @Serializable
    private class Entry(
        val about: String? = null,
        val words: String? = null,
        val whole: String? = null,
        val anywhere: String? = null,
        val phrases: List<String> = emptyList(),
    )

    @Serializable
    private class Language(val patterns: Map<String, Entry>, val lists: Map<String, Entry>)

    private val languages =
        listOf("en", "zh").map { Json.decodeFromString<Language>(sharedFile("vocabulary/$it.json")) }
    private val compiled = ConcurrentHashMap<String, Regex>()

    fun soundsLike(name: String, text: String): Boolean = compiled.getOrPut(name) {
        val sources = languages.map { it.patterns.getValue(name) }.flatMap { entry ->
            listOfNotNull(entry.words?.let { "\\b(?:$it)\\b" }, entry.whole?.let { "^(?:$it)$" }, entry.anywhere)
        }
        Regex(sources.joinToString("|"), RegexOption.IGNORE_CASE)
    }.containsMatchIn(text)

    /** In lower case, and in the order of the files. */
    fun phrases(name: String): List<String> = languages.flatMap { it.lists.getValue(name).phrases }
}
