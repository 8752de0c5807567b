package dev.tapproof.portal.core.screen

import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.phone.RawNode

/** By the end of the class's name, so that subclasses such as `AppCompatButton` count. The first match wins. */
private val rolesByClass = listOf(
    "EditText" to Role.TEXTBOX,
    "AutoCompleteTextView" to Role.TEXTBOX,
    "RadioButton" to Role.RADIO,
    "CheckBox" to Role.CHECKBOX,
    "Switch" to Role.SWITCH,
    "SwitchCompat" to Role.SWITCH,
    "ToggleButton" to Role.SWITCH,
    "CheckedTextView" to Role.OPTION,
    "Spinner" to Role.SELECT,
    "SeekBar" to Role.SLIDER,
    "RatingBar" to Role.SLIDER,
    "ProgressBar" to Role.PROGRESS,
    "ActionBar\$Tab" to Role.TAB,
    "Button" to Role.BUTTON,
    "ImageView" to Role.IMAGE,
    ".Image" to Role.IMAGE,
    "RecyclerView" to Role.LIST,
    "ListView" to Role.LIST,
    "GridView" to Role.LIST,
    "SurfaceView" to Role.SURFACE,
    "TextureView" to Role.SURFACE,
    "app.Dialog" to Role.DIALOG,
)

/** Android gives these in the phone's language. */
private val rolesByDescription = mapOf("linkRole" to Role.LINK, "tabRole" to Role.TAB, "switchRole" to Role.SWITCH)
    .flatMap { (name, role) -> Vocabulary.phrases(name).map { it to role } }.toMap()

internal val RawNode.isWebView: Boolean get() = className.endsWith("WebView")

/** Its id without the package. */
internal val RawNode.shortId: String? get() = viewId?.substringAfter(":id/")?.ifEmpty { null }

internal val RawNode.isSnackbar: Boolean
    get() = live && (dismissable || children.any { box -> box.children.any { it.shortId == "snackbar_text" } })

/** A WebView builds its tree some time after it is first asked, and gives nothing or empty boxes until then. */
private fun isUnfilled(webView: RawNode): Boolean = webView.descendants().filterNot { it.isWebView }
    .all { it.text.isNullOrBlank() && it.description.isNullOrBlank() && !it.editable }

/** The role that its class or flags give it, if they give one. */
internal fun declaredRole(raw: RawNode): Role? {
    if (raw.editable) return Role.TEXTBOX
    if (raw.isWebView) return if (isUnfilled(raw)) Role.SURFACE else Role.GROUP
    val role = rolesByDescription[raw.roleDescription?.lowercase()]
        ?: rolesByClass.firstOrNull { (ending) -> raw.className.endsWith(ending) }?.second
    return when {
        role == Role.IMAGE && raw.clickable -> Role.BUTTON
        role != null -> role
        raw.checkable -> Role.CHECKBOX
        raw.collection && "ViewPager" !in raw.className -> Role.LIST
        else -> null
    }
}

/** In reading order. The walk keeps its own stack, so a deep tree costs no more than a wide one. */
internal fun RawNode.descendants(): Sequence<RawNode> = sequence {
    val waiting = arrayListOf(this@descendants)
    while (waiting.isNotEmpty()) {
        val node = waiting.removeAt(waiting.lastIndex)
        yield(node)
        waiting.addAll(node.children.asReversed())
    }
}
