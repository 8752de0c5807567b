package dev.tapproof.portal.core.screen

import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.ScreenNode
import dev.tapproof.portal.core.model.Visibility
import java.text.Normalizer

// These mirror packages/protocol/src/sweep.ts and packages/cases/src/vocabulary/loading.ts.

private val notWordy = Regex("[^\\p{L}\\p{N}]")
private val symbols = Regex("[\\p{So}ℹ]")

private val greekAccents = Regex("[άέήίόύώ]")

private fun fold(text: String): String = Normalizer.normalize(text, Normalizer.Form.NFKC).uppercase().lowercase()
    .replace(greekAccents) { Normalizer.normalize(it.value, Normalizer.Form.NFD).take(1) }.replace('ς', 'σ').trim()

/** Its letters and digits, with symbols such as ™ both spelt out and left out. */
private fun skeletons(text: String): List<String> =
    setOf(text, text.replace(symbols, "")).map { fold(it).replace(notWordy, "") }.filter { it.isNotEmpty() }.distinct()

/** Whether whole lines of the nodes, in their order, spell [text]. With [partly], a line may also hold it. */
internal fun mayShow(nodes: List<ScreenNode>, text: String, partly: Boolean = false): Boolean {
    val pieces = nodes.flatMap { listOfNotNull(it.text, it.label, it.hint, it.value) }
        .flatMap { it.split("\n") }.flatMap(::skeletons)
    return skeletons(text).any { wanted ->
        val spelt = hashSetOf(0)
        for (piece in pieces) spelt += spelt.filter { wanted.startsWith(piece, it) }.map { it + piece.length }
        wanted.length in spelt || (partly && pieces.any { wanted in it })
    }
}

/** A spinner or "Loading…" that is in view. */
internal val ScreenNode.isLoadingSign: Boolean
    get() = visibility == Visibility.VISIBLE &&
        if (role == Role.PROGRESS) value == null else text?.let(::fold)?.let(::saysLoading) == true

private fun saysLoading(words: String): Boolean = words.length <= 40 && Vocabulary.soundsLike("loading", words)
