package dev.tapproof.portal.core.screen

import dev.tapproof.portal.core.model.NodeState
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.Visibility
import dev.tapproof.portal.core.phone.RawNode

/** A node that is worth listing, before it has a ref. */
internal data class SourceNode(
    val placed: Placed,
    val role: Role,
    val key: Any = placed.raw.source,
    val text: String? = null,
    val label: String? = null,
    val hint: String? = null,
    val value: String? = null,
    val state: NodeState = NodeState(),
    val children: List<SourceNode> = emptyList(),
)

/** What stands in a field. An empty one reports its hint as its text. */
internal val RawNode.contents: String get() = if (showingHint) "" else text.orEmpty()

internal fun masked(text: String): String = "•".repeat(text.length)

private fun String?.words(): String? = this?.trim()?.ifEmpty { null }

private fun Boolean.orAbsent(): Boolean? = if (this) true else null

private val markerRoles = setOf(Role.BUTTON, Role.CHECKBOX, Role.RADIO, Role.SWITCH, Role.TAB, Role.SELECT)
private val plainRoles = setOf(Role.GROUP, Role.IMAGE, Role.TEXT, Role.HEADING)

/** Turns one window's tree into what a person would say is in it. */
internal class TreeSimplifier(private val root: Placed, private val isPassword: (RawNode) -> Boolean) {
    private val texts: Set<String> by lazy { root.raw.descendants().mapNotNull { it.text.words() }.toSet() }

    fun simplify(): List<SourceNode> = simplify(root, emptyList())

    /** [secrets] are the contents of the password fields around the node, which its own words may repeat. */
    private fun simplify(node: Placed, secrets: List<String>): List<SourceNode> {
        val raw = node.raw
        val password = isPassword(raw)
        val hidden = if (password && raw.contents.isNotBlank()) secrets + raw.contents.trim() else secrets
        val marker = markerOf(node)
        val declared = marker?.let { declaredRole(it.raw) } ?: declaredRole(raw)
        val inner = node.children.filter { it !== marker }.flatMap { child ->
            simplify(child, hidden).let { if (declared == Role.LIST) asItem(child, it) else it }
        }
        if (node.visibility == null) return inner

        // The first letters of a password are in many a label, which does not give them away.
        fun safe(words: String?): String? =
            words.words()?.takeUnless { said -> hidden.any { it == said || (it.length >= 4 && it in said) } }
        val field = declared == Role.TEXTBOX || password
        val description = safe(raw.description)
        val text = when {
            field || raw.isWebView -> null
            else -> safe(raw.text) ?: description?.takeIf { speaksByDescription(node, declared) }
        }
        val role = declared ?: when {
            password -> Role.TEXTBOX
            inner.isNotEmpty() -> Role.GROUP
            raw.heading && text != null -> Role.HEADING
            text != null -> Role.TEXT
            raw.clickable -> Role.BUTTON
            else -> if (description == null) Role.GROUP else Role.IMAGE
        }
        val own = SourceNode(
            node,
            role,
            text = text.takeIf { inner.isEmpty() },
            label = description.takeIf { it != text },
            hint = (raw.hint.words() ?: raw.text.words().takeIf { raw.showingHint }).takeIf { field },
            value = if (password) masked(raw.contents) else valueOf(raw, role, text, inner),
            state = stateOf(node, role, password),
            children = if (text == null || inner.isEmpty()) inner else listOf(caption(node, "text", text)) + inner,
        )
        if (saysNothing(own) && own.children.size < 2) return own.children
        // A Material field also shows its error as a text of its own.
        val error = safe(raw.error)?.takeUnless { it in texts }
        return listOfNotNull(own, error?.let { caption(node, "error", it) })
    }

    private fun caption(node: Placed, part: String, text: String) =
        SourceNode(node, Role.TEXT, node.raw.source to part, text, state = NodeState(live = node.live.orAbsent()))

    /** Compose gives a control's role to an empty child. */
    private fun markerOf(node: Placed): Placed? = node.children.takeIf { node.inCompose }?.firstOrNull {
        with(it.raw) {
            children.isEmpty() && !clickable && !checkable && text.words() == null && description.words() == null &&
                declaredRole(this) in markerRoles
        }
    }

    /** Flutter has only descriptions for what it writes. Its nodes are in a plain `View`, which no real View can be. */
    private fun speaksByDescription(node: Placed, role: Role?): Boolean =
        node.parent?.raw?.className == "android.view.View" && !node.inWeb && !node.inCompose &&
            (role == null || role in markerRoles) && !node.raw.className.endsWith("ImageView")

    private fun valueOf(raw: RawNode, role: Role, text: String?, inner: List<SourceNode>): String? = when (role) {
        Role.TEXTBOX -> raw.contents
        Role.SELECT -> text ?: inner.firstNotNullOfOrNull { it.text }
        Role.SLIDER, Role.PROGRESS -> raw.rangeValue?.toString()?.removeSuffix(".0")
        else -> null
    }

    private fun stateOf(node: Placed, role: Role, password: Boolean): NodeState = with(node.raw) {
        val pressable = clickable || longClickable || role == Role.TEXTBOX
        NodeState(
            clickable = pressable.orAbsent(),
            focused = (focused && role != Role.GROUP).orAbsent(),
            checked = checked.takeIf { checkable },
            selected = selected.orAbsent(),
            // A disabled layout, such as one for pulling to refresh, does not disable what is in it.
            disabled = (!enabled && (pressable || (role != Role.GROUP && role != Role.LIST))).orAbsent(),
            password = password.orAbsent(),
            scrollable = (scrollable || (isWebView && role == Role.SURFACE)).orAbsent(),
            live = node.live.orAbsent(),
        )
    }

    private fun saysNothing(source: SourceNode): Boolean = with(source) {
        val leadsSelection = placed.raw.selected && placed.parent?.raw?.selected != true && children.isNotEmpty()
        role in plainRoles && text == null && label == null && !placed.raw.isSnackbar && !leadsSelection &&
            state.clickable == null && state.scrollable == null
    }

    private fun asItem(row: Placed, sources: List<SourceNode>): List<SourceNode> {
        val only = sources.singleOrNull()?.takeIf { it.role == Role.GROUP && it.state.scrollable == null }
        return when {
            only != null -> listOf(only.copy(role = Role.ITEM))
            sources.size < 2 || row.visibility == null -> sources
            else -> listOf(SourceNode(row, Role.ITEM, row.raw.source to "item", children = sources))
        }
    }
}

internal val SourceNode.visibility: Visibility get() = placed.visibility ?: Visibility.VISIBLE
