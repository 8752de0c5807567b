package dev.tapproof.portal.phone

import android.accessibilityservice.AccessibilityService
import android.app.Notification
import android.content.Intent
import android.view.accessibility.AccessibilityEvent
import dev.tapproof.portal.core.link.LinkState
import dev.tapproof.portal.core.phone.PhoneEvent
import dev.tapproof.portal.link.LinkService
import dev.tapproof.portal.portal

/** Android decides when this lives, so it only lends itself to [AndroidPhone] and passes on events. */
class PortalAccessibilityService : AccessibilityService() {
    public override fun onServiceConnected() {
        portal.phone.bound.value = this
        // Android binds this again after killing the process, even where it does not restart the link's service.
        if (portal.status.value.state == LinkState.Stopped) LinkService.resume(this)
    }

    override fun onUnbind(intent: Intent?): Boolean {
        portal.phone.bound.compareAndSet(this, null)
        return false
    }

    override fun onDestroy() {
        portal.phone.bound.compareAndSet(this, null)
        super.onDestroy()
    }

    override fun onInterrupt() = Unit

    override fun onAccessibilityEvent(event: AccessibilityEvent) {
        val events = portal.phone.events
        // Between runs, what the owner does is not even looked at.
        if (events.subscriptionCount.value > 0) translate(event)?.let(events::tryEmit)
    }

    private fun translate(event: AccessibilityEvent): PhoneEvent? {
        val app = event.packageName?.toString()
        return when (event.eventType) {
            AccessibilityEvent.TYPE_NOTIFICATION_STATE_CHANGED -> toast(event, app.orEmpty())

            AccessibilityEvent.TYPE_VIEW_SCROLLED -> PhoneEvent.Scrolled(app)

            // An event with a change type is about a pane inside the window.
            AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED -> when (event.contentChangeTypes) {
                0 -> PhoneEvent.WindowState(app.orEmpty(), event.className?.toString().orEmpty())
                else -> PhoneEvent.ContentChanged(app)
            }

            AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED,
            AccessibilityEvent.TYPE_WINDOWS_CHANGED,
            AccessibilityEvent.TYPE_VIEW_TEXT_CHANGED,
            AccessibilityEvent.TYPE_VIEW_SELECTED,
            AccessibilityEvent.TYPE_VIEW_FOCUSED,
            AccessibilityEvent.TYPE_VIEW_CLICKED,
            -> PhoneEvent.ContentChanged(app)

            else -> null
        }
    }

    private fun toast(event: AccessibilityEvent, app: String): PhoneEvent? {
        val isNotification = event.parcelableData is Notification ||
            event.className?.toString() == Notification::class.java.name
        if (isNotification) return null
        val lines = event.text.filterNot { it.isNullOrBlank() }.map { it.toString() }
        // A toast that shows its app's icon may give the app's name as well, which nobody sees.
        val shown = if (lines.size > 1) lines - setOfNotNull(portal.phone.appLabel(app)) else lines
        return if (shown.isEmpty()) null else PhoneEvent.Toast(app, shown.joinToString("\n"))
    }
}
