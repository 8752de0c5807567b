package dev.tapproof.portal.core.phone

import dev.tapproof.portal.core.model.Orientation
import kotlinx.coroutines.flow.Flow

/**
 * A phone, as raw as Android gives it: no retries, waits or judgement. Calls may come from any thread, and a
 * screenshot may overlap the others. While the service is not bound, calls answer with nothing, false or a failure.
 */
interface Phone {
    val apiLevel: Int

    /** Hot, and buffered so that the service never waits. It is collected only during a run. */
    val events: Flow<PhoneEvent>

    fun health(): ServiceHealth

    /** The whole display as it is now turned, system bars included. */
    fun display(): Display

    /** Whether `PackageManager.getActivityInfo` knows this class. */
    fun isActivity(packageName: String, className: String): Boolean

    /** The name that the launcher shows, or null if the app is not installed. */
    fun appLabel(packageName: String): String?

    /** The package of the home screen. */
    fun homePackage(): String?

    /** The packages that have a launcher entry. */
    fun launchableApps(): List<String>

    /**
     * All windows, topmost first; if `getWindows()` is empty, one for the active root. With [fresh], the node cache
     * is dropped first. May throw.
     */
    suspend fun windows(fresh: Boolean): List<RawWindow>

    /** The node of this [RawNode.source] after `refresh()`, without children, or null if it has gone. */
    suspend fun refresh(source: Any): RawNode?

    /** What `performAction` answered. */
    suspend fun perform(source: Any, action: NodeAction): Boolean

    /** What `performGlobalAction` answered. */
    suspend fun perform(action: GlobalAction): Boolean

    /** Returns when Android calls back, which may be never: the caller cancels it. */
    suspend fun gesture(strokes: List<Stroke>): GestureResult

    /** Tries once to take a screenshot. The JPEG may be scaled down. */
    suspend fun screenshot(): Screenshot

    /** Starts the launcher Activity, in a cleared task if [afresh]. False if there is none. */
    suspend fun launch(packageName: String, afresh: Boolean): Boolean

    /** Starts `ACTION_VIEW`. False if no app takes the link. */
    suspend fun openLink(url: String): Boolean

    /** Starts `ACTION_APPLICATION_DETAILS_SETTINGS` in a cleared task. */
    suspend fun openAppSettings(packageName: String): Boolean

    /** Asks for the display to be held this way, until null or [release]. Need not wait for it to turn. */
    suspend fun holdOrientation(orientation: Orientation?): Boolean

    /** Whether the screen is off or the keyguard is showing. */
    fun isLocked(): Boolean

    /** Turns the screen on, keeps it on until [release], and asks the keyguard to go. Need not wait for that. */
    suspend fun wake()

    suspend fun release()
}

enum class ServiceHealth {
    BOUND,

    /** Not switched on in Settings. */
    OFF,

    /** Switched on in Settings, but not running. */
    UNBOUND,
}

/** [rotation] is in degrees. */
data class Display(val width: Int, val height: Int, val rotation: Int = 0)

sealed interface PhoneEvent {
    /** Content, text, selection, focus or the list of windows changed. It carries no text, so no password. */
    data class ContentChanged(val packageName: String? = null) : PhoneEvent

    data class Scrolled(val packageName: String? = null) : PhoneEvent

    /** `TYPE_WINDOW_STATE_CHANGED`. */
    data class WindowState(val packageName: String, val className: String) : PhoneEvent

    /** `TYPE_NOTIFICATION_STATE_CHANGED` that is not a notification. */
    data class Toast(val packageName: String, val text: String) : PhoneEvent
}

sealed interface NodeAction {
    /** Not a data class, so that the text is never printed. */
    class SetText(val text: String) : NodeAction

    data object Focus : NodeAction

    data object Click : NodeAction

    data object ImeEnter : NodeAction

    data object ShowOnScreen : NodeAction

    data object ScrollForward : NodeAction

    data object ScrollBackward : NodeAction
}

enum class GlobalAction { BACK, HOME, NOTIFICATIONS }

enum class GestureResult {
    COMPLETED,
    CANCELLED,

    /** `dispatchGesture` answered false. */
    REJECTED,
}

sealed interface Screenshot {
    /** [width] and [height] are those of the JPEG. */
    class Taken(val jpeg: ByteArray, val width: Int, val height: Int) : Screenshot

    enum class Failed : Screenshot { TOO_SOON, SECURE, NO_ACCESS, INVALID_DISPLAY, INTERNAL }
}
