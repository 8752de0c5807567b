package dev.tapproof.portal.phone

import android.content.ActivityNotFoundException
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.provider.Settings
import dev.tapproof.portal.core.model.ErrorCode
import dev.tapproof.portal.core.model.PortalException
import dev.tapproof.portal.core.model.message

// These name components, files or scripts rather than places in an app, or lead to the portal itself.
private val refusedSchemes = setOf("intent", "android-app", "file", "content", "javascript", "data", "tapproof")

internal fun Context.launchIntent(app: String, afresh: Boolean): Intent? {
    refuseOwn(app)
    // With no package, it is the launcher's own intent, and so returns to a task that the launcher began.
    return packageManager.getLaunchIntentForPackage(app)?.setPackage(null)
        ?.addFlags(if (afresh) Intent.FLAG_ACTIVITY_CLEAR_TASK else Intent.FLAG_ACTIVITY_RESET_TASK_IF_NEEDED)
}

/** Reaches only what a link on a web page could. */
internal fun linkIntent(url: String): Intent {
    val uri = Uri.parse(url).normalizeScheme()
    if (uri.scheme in refusedSchemes) {
        throw PortalException(ErrorCode.UNSUPPORTED, message("portal.barred-scheme", "scheme" to uri.scheme))
    }
    return Intent(Intent.ACTION_VIEW, uri).addCategory(Intent.CATEGORY_BROWSABLE)
}

internal fun appSettingsIntent(app: String): Intent =
    Intent(Settings.ACTION_APPLICATION_DETAILS_SETTINGS, Uri.fromParts("package", app, null))

internal fun Context.refuseOwn(app: String) {
    if (app == packageName) {
        throw PortalException(ErrorCode.UNSUPPORTED, message("portal.own-app"))
    }
}

/** False if nothing takes [intent], or what does is closed to other apps. */
internal fun Context.tryToStart(intent: Intent): Boolean = try {
    startActivity(intent)
    true
} catch (_: ActivityNotFoundException) {
    false
} catch (_: SecurityException) {
    false
}
