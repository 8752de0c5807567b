package dev.tapproof.portal.core.screen

/** The package that asks for permissions is Android's, Google's or Xiaomi's. */
internal fun asksPermissions(packageName: String): Boolean =
    packageName.endsWith(".permissioncontroller") || packageName == "com.lbe.security.miui"

internal val Snapshot.isAskingPermission: Boolean get() = packages.any(::asksPermissions)

// Ids hold in any language. Some vendors draw their own dialog, which is known by its words. The best answer is first.
private val allowIds = listOf("allow", "allow_foreground_only", "allow_always", "allow_all", "allow_one_time")
private val denyIds = listOf("deny", "deny_and_dont_ask_again", "no_upgrade", "no_upgrade_and_dont_ask_again")

/** The button that gives this answer in the system's dialog. An app's own "Allow" is never taken for it. */
internal fun Snapshot.permissionButton(allow: Boolean): Element? {
    val shown = elements.filter { it.isVisible && asksPermissions(it.raw?.packageName.orEmpty()) }
    val ids = if (allow) allowIds else denyIds
    val words = Vocabulary.phrases(if (allow) "permissionAllow" else "permissionDeny")
    return ids.firstNotNullOfOrNull { id -> shown.find { it.node.id == "permission_${id}_button" } }
        ?: words.firstNotNullOfOrNull { text -> shown.findLast { it.node.text.equals(text, ignoreCase = true) } }
}
