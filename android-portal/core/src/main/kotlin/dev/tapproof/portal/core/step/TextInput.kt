package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.Point
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.Visibility
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.NodeAction
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.phone.RawNode
import dev.tapproof.portal.core.screen.Element
import dev.tapproof.portal.core.screen.LONGEST_TEXT
import dev.tapproof.portal.core.screen.Snapshot
import dev.tapproof.portal.core.screen.contents
import dev.tapproof.portal.core.screen.cutTo
import dev.tapproof.portal.core.screen.masked
import java.text.Normalizer

private val Element.isField: Boolean get() = node.role == Role.TEXTBOX

private val Snapshot.focusedField: Element?
    get() = elements.lastOrNull { it.isField && it.node.state.focused == true }

/** Text and keys. An accessibility service cannot send key events, so each key is the node action that it stands for. */
internal class TextInput(private val phone: Phone, private val watcher: Watcher) {
    private var lastField: RawNode? = null

    /** Sets the whole text at once, so that no letter is dropped or swapped, in any script. */
    suspend fun type(target: Element, point: Point, text: String) {
        val snapshot = watcher.snapshot
        var field = snapshot.lineage(target).firstOrNull { it.isField }?.raw
            ?: snapshot.inside(target).singleOrNull { it.isField }?.raw
        if (field == null || !focus(field)) {
            // Flutter takes text only after a tap, and many a search box is a button that opens the real one.
            val before = snapshot.focusedField?.node?.ref
            fun opened(now: Snapshot) = now.focusedField?.takeIf { it.node.ref != before }?.raw
            phone.play(gesture(snapshot.display) { press(point) })
            watcher.await(watcher.clock() + FOCUS_MS) { opened(it) != null }
            field = opened(watcher.snapshot) ?: field
        }
        lastField =
            field ?: throw unsupported(message("phone.takes-no-text"))
        demand(field, NodeAction.SetText(text), "portal.text-refused")
    }

    /** What the field holds, if that is not what was typed. A field that has gone, as a code's does when full, is fine. */
    suspend fun readBack(typed: String): String? {
        val field = lastField?.let { phone.refresh(it.source) } ?: return null
        val value = field.contents
        // Android gives a password as dots, so only its length can be checked.
        if (watcher.builder.isPassword(field)) return masked(value).takeIf { value.length != typed.length }
        return value.takeUnless { holdsTyped(it, typed) }?.cutTo(LONGEST_TEXT)
    }

    suspend fun enter(): Accepted {
        // The action answers true even on a field without the focus, where it does nothing.
        val snapshot = watcher.snapshot
        val field = snapshot.focusedField?.raw ?: lastField?.let { phone.refresh(it.source) }
        val button = snapshot.elements.lastOrNull { it.node.state.focused == true && it.node.state.clickable == true }
        return when {
            button?.raw != null && !button.isField -> Accepted {
                demand(button.raw, NodeAction.Click, "portal.click-refused")
            }

            field != null && focus(field) -> Accepted { demand(field, NodeAction.ImeEnter, "portal.enter-refused") }

            else -> throw noField("Enter")
        }
    }

    fun tab(): Accepted {
        val fields = watcher.snapshot.elements.filter {
            it.isField && it.node.visibility != Visibility.COVERED && it.node.state.disabled != true
        }
        if (fields.isEmpty()) throw unsupported(message("portal.no-field-for-tab"))
        val next = fields[(fields.indexOf(watcher.snapshot.focusedField) + 1) % fields.size]
        return Accepted { next.raw?.let { focus(it) } }
    }

    suspend fun backspace(): Accepted {
        val field = watcher.snapshot.focusedField?.raw?.let { phone.refresh(it.source) } ?: throw noField("Backspace")
        if (field.password) throw unsupported(message("portal.password-not-editable"))
        val text = field.contents
        val rest = if (text.isEmpty()) text else text.take(text.offsetByCodePoints(text.length, -1))
        return Accepted { demand(field, NodeAction.SetText(rest), "portal.text-refused") }
    }

    /** The app must not be blamed for what follows an action that never reached it. */
    private suspend fun demand(node: RawNode, action: NodeAction, refusedCode: String) {
        if (!phone.perform(node.source, action)) throw unsupported(message(refusedCode))
    }

    private suspend fun focus(field: RawNode): Boolean {
        if (phone.refresh(field.source)?.focused == true) return true
        if (!phone.perform(field.source, NodeAction.Focus)) return false
        // A WebView answers first, and moves the focus a moment later.
        return phone.refresh(field.source)?.focused == true ||
            watcher.await(watcher.clock() + LATE_FOCUS_MS) { it.focusedField?.raw?.source == field.source }
    }

    private fun noField(key: String) = unsupported(message("portal.no-field-for-key", "key" to key))

    private companion object {
        const val FOCUS_MS = 1_500
        const val LATE_FOCUS_MS = 400
    }
}

private val number = Regex("-?[0-9]+(\\.[0-9]+)?")

/** A field may format what is typed, as with the spaces in a card number, but must keep all of it. */
internal fun holdsTyped(value: String, typed: String): Boolean {
    val dressing = if (value.count { it == '.' } > 1 && '.' !in typed) "." else "()/,:-"
    fun bare(text: String): String =
        Normalizer.normalize(text, Normalizer.Form.NFKC).lowercase().filterNot { it.isWhitespace() || it in dressing }
    val amount = bare(value).filterNot { it.category == CharCategory.CURRENCY_SYMBOL }
    val sameAmount = number.matches(typed) && number.matches(amount) && '.' in amount &&
        amount.toBigDecimal().compareTo(typed.toBigDecimal().abs()) == 0
    return typed.startsWith("-") == value.startsWith("-") && (bare(value) == bare(typed) || sameAmount)
}
