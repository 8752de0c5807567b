package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.Direction
import dev.tapproof.portal.core.model.Message
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.screen.Element
import dev.tapproof.portal.core.screen.Snapshot
import dev.tapproof.portal.core.screen.Vocabulary

/** A control in Settings. Ids such as `button1` are not used on a page: there, one of them is Uninstall. */
private class Control(phrases: String, private vararg val ids: String) {
    private val texts = Vocabulary.phrases(phrases)

    fun on(snapshot: Snapshot, inDialog: Boolean = false): Element? {
        val shown = snapshot.elements.filter { it.isVisible && (it.node.window != 0) == inDialog }
        val found = shown.filter { it.node.id in ids }
            .ifEmpty { shown.filter { (it.node.text ?: it.node.label)?.lowercase() in texts } }
        // A dialog's title or a page's heading may say the same as the button.
        return found.lastOrNull { snapshot.lineage(it).any { at -> at.node.state.clickable == true } }
            ?: found.lastOrNull { !snapshot.isEnabled(it) }
    }
}

private fun Snapshot.isEnabled(element: Element): Boolean = lineage(element).none { it.node.state.disabled == true }

private val forceStop = Control("forceStop", "force_stop_button")
private val storage = Control("storage")
private val clearData = Control("clearStorage", "clear_data_button")
private val clearAll = Control("clearAllData")
private val confirm = Control("confirmInSettings", "button1")
private val userData = Vocabulary.phrases("userData")

/** Stops an app and clears its data as a person would, since Android lets no app do either to another. */
internal class AppSettings(private val phone: Phone, private val watcher: Watcher, private val failureCode: String) {
    private val snapshot: Snapshot get() = watcher.snapshot

    private suspend fun open(app: String) {
        val label = phone.appLabel(app)
        val before = snapshot.pageId
        val opened = phone.openAppSettings(app) && await { now ->
            // The page that was there may be that of another app, whose data must not be touched.
            now.pageId != before && now.screen.app != app && now.screen.nodes.any { it.text == label } &&
                (forceStop.on(now) ?: storage.on(now)) != null
        }
        if (!opened) throw failure(message("portal.settings-not-opened"))
        watcher.settle(0)
    }

    suspend fun stop(app: String) {
        open(app)
        // The button is greyed out until Settings has learnt that the app is running.
        if (!await { now -> forceStop.on(now)?.let(now::isEnabled) == true }) {
            throw failure(message("portal.force-stop-disabled"))
        }
        tap(find(forceStop, message("portal.no-force-stop")))
        confirm()
    }

    suspend fun clear(app: String) {
        open(app)
        // Clearing stops the app as well, so a Force stop that is missing or greyed out is no obstacle.
        forceStop.on(snapshot)?.takeIf { snapshot.isEnabled(it) }?.let {
            tap(it)
            confirm()
        }
        if (clearData.on(snapshot) == null) {
            tap(find(storage, message("portal.no-storage")))
            await { clearData.on(it) != null }
        }
        find(clearData, message("portal.no-clear-storage"))
        // The button is greyed out while sizes are worked out, when there is no data, and when a policy forbids it.
        await { isClearable() || holdsNoData() }
        val button = find(clearData, message("portal.no-clear-storage"))
        if (!snapshot.isEnabled(button)) {
            if (holdsNoData()) return else throw failure(message("portal.clear-storage-disabled"))
        }
        tap(button)
        confirm()
        if (!await { !isClearable() || holdsNoData() }) throw failure(message("portal.data-remains"))
    }

    private fun isClearable(): Boolean = clearData.on(snapshot)?.let(snapshot::isEnabled) == true

    private fun holdsNoData(): Boolean = snapshot.screen.nodes.mapNotNull { it.text }.zipWithNext()
        .any { (name, size) -> name.lowercase() in userData && Vocabulary.soundsLike("noData", size) }

    private suspend fun confirm() {
        await { (clearAll.on(it, inDialog = true) ?: confirm.on(it, inDialog = true)) != null }
        // Some phones first ask whether to clear everything or only the cache.
        clearAll.on(snapshot, inDialog = true)?.let {
            tap(it)
            await { now -> confirm.on(now, inDialog = true) != null }
        }
        tap(confirm.on(snapshot, inDialog = true) ?: throw failure(message("portal.no-confirmation")))
        if (!await { confirm.on(it, inDialog = true) == null }) throw failure(message("portal.dialog-not-closed"))
    }

    private suspend fun find(control: Control, missing: Message): Element {
        repeat(4) {
            control.on(snapshot)?.let { return it }
            watcher.tracker.begin(watcher.clock(), scrolling = true)
            if (phone.scroll(snapshot, Direction.DOWN, null)) watcher.settle(watcher.clock() + 600)
        }
        throw failure(missing)
    }

    private suspend fun tap(element: Element) {
        watcher.settle(0)
        val point =
            snapshot[element.node.ref]?.let(snapshot::aimAt) ?: throw failure(message("portal.settings-changed"))
        watcher.tracker.begin(watcher.clock(), scrolling = false)
        phone.play(gesture(snapshot.display) { press(point) })
        watcher.settle(watcher.clock() + WAIT_MS)
    }

    private suspend fun await(condition: (Snapshot) -> Boolean) = watcher.await(watcher.clock() + WAIT_MS, condition)

    private fun failure(why: Message) = unsupported(message(failureCode, "why" to why))

    private companion object {
        const val WAIT_MS = 6_000
    }
}
