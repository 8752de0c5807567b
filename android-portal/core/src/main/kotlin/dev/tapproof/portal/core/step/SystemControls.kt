package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.ErrorCode
import dev.tapproof.portal.core.model.Orientation
import dev.tapproof.portal.core.model.PortalException
import dev.tapproof.portal.core.model.Refusal
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.GlobalAction
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.screen.SYSTEM_UI
import dev.tapproof.portal.core.screen.Snapshot
import dev.tapproof.portal.core.screen.isAskingPermission
import dev.tapproof.portal.core.screen.permissionButton

/** Works the parts of the phone that belong to no app. Android does not say when it ignores one, so each is checked. */
internal class SystemControls(private val phone: Phone, private val watcher: Watcher) {
    private var turned = false

    fun rotate(orientation: Orientation) = Accepted {
        val wide = orientation == Orientation.LANDSCAPE
        turned = true
        if (!phone.holdOrientation(orientation) || !await { (it.screen.width > it.screen.height) == wide }) {
            throw unsupported(message("portal.not-rotated"))
        }
    }

    fun openNotifications() = Accepted {
        if (!phone.perform(GlobalAction.NOTIFICATIONS) || !await { SYSTEM_UI in it.packages }) {
            throw unavailable(message("portal.notifications-not-opened"))
        }
    }

    /** Without a keyboard, Back would leave the page. */
    suspend fun hideKeyboard(): Accepted {
        val shown = watcher.read(fresh = true).screen.keyboard
        return Accepted {
            if (shown && !(phone.perform(GlobalAction.BACK) && await { !it.screen.keyboard })) {
                throw unavailable(message("portal.keyboard-not-closed"))
            }
        }
    }

    suspend fun answerPermission(allow: Boolean): Plan {
        val snapshot = watcher.read(fresh = true)
        if (!snapshot.isAskingPermission) return Declined(Refusal.GONE)
        val point = snapshot.permissionButton(allow)?.let(snapshot::aimAt) ?: throw PortalException(
            ErrorCode.UNREADABLE,
            message("portal.unknown-permission-dialog"),
        )
        return Accepted { phone.play(gesture(snapshot.display) { press(point) }) }
    }

    /** Android 11 has no action for this, but Back does it: once for the quick settings, and once for the rest. */
    suspend fun closeNotifications(): Unit = repeat(2) {
        if (SYSTEM_UI !in watcher.snapshot.packages) return
        phone.perform(GlobalAction.BACK)
        await { SYSTEM_UI !in it.packages }
    }

    /** Undoes what the case before did to the phone. */
    suspend fun restore() {
        closeNotifications()
        if (!turned) return
        turned = false
        phone.holdOrientation(null)
        watcher.settle(watcher.clock() + 500)
    }

    private suspend fun await(condition: (Snapshot) -> Boolean) = watcher.await(watcher.clock() + 3_000, condition)
}
