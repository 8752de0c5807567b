package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.Action
import dev.tapproof.portal.core.model.Incident
import dev.tapproof.portal.core.model.IncidentKind
import dev.tapproof.portal.core.model.Message
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.screen.SYSTEM_UI
import dev.tapproof.portal.core.screen.Snapshot
import dev.tapproof.portal.core.screen.Vocabulary
import dev.tapproof.portal.core.screen.errorDialog
import dev.tapproof.portal.core.screen.isAskingPermission

/** What has gone wrong since the last action. */
internal class Incidents(private val phone: Phone) {
    /** The package under test, once a reset has named it. */
    var app: String? = null

    val found = LinkedHashSet<Incident>()
    val warnings = LinkedHashSet<Message>()

    /** The app was in front at the last action, and that action was not one to leave it by. */
    var shouldStay = false

    fun expect(action: Action, snapshot: Snapshot) {
        val name = snapshot[action.node?.ref]?.node?.let { it.text ?: it.label }.orEmpty()
        val leaves = action is Action.Press || action is Action.Open || action is Action.Notifications ||
            action is Action.Stop || action == Action.Permission(allow = false) ||
            Vocabulary.soundsLike("exitControl", name)
        // The notifications that a case opened stay in front while it works in them.
        val inFront = snapshot.screen.app == app && !(SYSTEM_UI in snapshot.packages && !shouldStay)
        shouldStay = action is Action.Resume || action is Action.Restart || (inFront && !leaves)
    }

    /** Android shows no dialog for an app's first crash: the home screen is simply there. */
    fun departure(snapshot: Snapshot): Incident? {
        val front = if (SYSTEM_UI in snapshot.packages) SYSTEM_UI else snapshot.screen.app
        return when {
            !shouldStay || app == null || (app in snapshot.packages && front != SYSTEM_UI) -> null
            snapshot.isAskingPermission && front != SYSTEM_UI -> null
            front == phone.homePackage() -> Incident(IncidentKind.CRASH, message("incident.closed"))
            else -> Incident(IncidentKind.DISPLACED, message("incident.displaced", "front" to front, "app" to app))
        }
    }

    fun clear() {
        found.clear()
        warnings.clear()
    }

    fun take(snapshot: Snapshot) {
        val dialog = snapshot.errorDialog() ?: return
        val title = dialog.title
        val label = app?.let(phone::appLabel)
        if (title != null && label != null && label !in title) {
            warnings.add(message("portal.other-apps-error", "title" to title))
            return
        }
        val what = message(if (dialog.kind == IncidentKind.CRASH) "incident.crashed" else "incident.not-responding")
        val titled = title?.let { message("incident.with-title", "incident" to what, "title" to it) }
        found.add(Incident(dialog.kind, titled ?: what))
    }
}
