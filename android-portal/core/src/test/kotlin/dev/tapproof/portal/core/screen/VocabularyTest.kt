package dev.tapproof.portal.core.screen

import kotlinx.serialization.json.Json
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals

class VocabularyTest {
    @Test
    fun `each pattern takes its true examples, and none of its false ones`() {
        val file = File("../../packages/cases/fixtures/vocabulary.json").readText()
        for ((name, examples) in Json.decodeFromString<Map<String, Map<String, List<String>>>>(file)) {
            assertEquals(examples["yes"], examples.values.flatten().filter { Vocabulary.soundsLike(name, it) }, name)
        }
    }
}
