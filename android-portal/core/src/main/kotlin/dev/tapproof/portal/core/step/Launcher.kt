package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.ResetDone
import dev.tapproof.portal.core.model.ResetMode
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.GlobalAction
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.screen.Snapshot
import dev.tapproof.portal.core.screen.errorDialog
import dev.tapproof.portal.core.screen.isAskingPermission

/** Opens apps and links. Android does not say when it has blocked a start, so each is checked on the screen. */
internal class Launcher(private val phone: Phone, private val watcher: Watcher, private val system: SystemControls) {
    private var left: String? = null

    /** A case that began on a link names no app, so the one that it leaves is the one to come back to. */
    fun leaving(app: String) {
        if (app != phone.homePackage()) left = app
    }

    fun resume() = Accepted {
        system.closeNotifications()
        val app = watcher.incidents.app ?: left
        if (app != null && app !in watcher.snapshot.packages) launch(app, afresh = false)
    }

    fun restart() = stopping("portal.no-app-to-restart", "portal.not-restarted") { app -> launch(app, afresh = true) }

    fun stop() = stopping("portal.no-app-to-stop", "portal.not-stopped") { goHome() }

    private fun stopping(noAppCode: String, failureCode: String, next: suspend (String) -> Unit): Accepted {
        val app = watcher.incidents.app ?: throw unsupported(message(noAppCode))
        return Accepted {
            system.closeNotifications()
            AppSettings(phone, watcher, failureCode).stop(app)
            // What Settings showed is no part of what the app did.
            watcher.forget()
            watcher.begin()
            next(app)
        }
    }

    fun open(target: String): Accepted {
        val name = target.trim()
        if (scheme.containsMatchIn(name)) return Accepted { openLink(name) }
        val app = packageOf(name)
        return Accepted { launch(app, afresh = false) }
    }

    suspend fun reset(target: String, mode: ResetMode): ResetDone {
        val name = target.trim()
        val app = if (scheme.containsMatchIn(name)) null else packageOf(name)
        if (mode == ResetMode.CLEAR && (app == null || app == PORTAL)) {
            throw unsupported(message(if (app == null) "portal.link-has-no-data" else "portal.own-data"))
        }
        watcher.read(fresh = true)
        watcher.begin()
        watcher.camera.pause()
        closeErrorDialogs()
        system.restore()
        left = null
        if (app == null) goHome()
        if (app != null && mode == ResetMode.CLEAR) AppSettings(phone, watcher, "portal.not-cleared").clear(app)

        watcher.incidents.app = app
        watcher.forget()
        watcher.begin()
        if (app != null) {
            launch(app, afresh = true)
        } else {
            if (!openLink(name)) throw unreachable(message("portal.link-opened-nothing"))
            watcher.incidents.warnings.add(message("portal.link-not-restarted"))
        }
        return if (mode == ResetMode.CLEAR) ResetDone.CLEARED else ResetDone.RELAUNCHED
    }

    /** Finds an app by its package, or by the name under its icon. */
    private fun packageOf(name: String): String {
        if (phone.appLabel(name) != null) return name
        val named = phone.launchableApps().distinct().filter { phone.appLabel(it)?.trim().equals(name, true) }
        if (named.size > 1) {
            val packages = named.reduce<Any, String> { one, other ->
                message("portal.either", "one" to one, "other" to other)
            }
            throw unreachable(
                message("portal.several-apps", "count" to named.size, "name" to name, "packages" to packages),
            )
        }
        return named.singleOrNull() ?: throw unreachable(message("portal.not-installed", "name" to name))
    }

    private suspend fun launch(app: String, afresh: Boolean) {
        val before = watcher.snapshot.pageId
        if (!phone.launch(app, afresh)) {
            throw unreachable(message("portal.no-launcher", "app" to app))
        }
        fun arrived(now: Snapshot): Boolean {
            // An app may at once ask for a permission, and Android then lists only that dialog.
            val asking = now.isAskingPermission && watcher.started.isNotEmpty()
            val restarted = !afresh || app in watcher.started || now.pageId != before
            return (app in now.packages && restarted) || asking || watcher.incidents.found.isNotEmpty()
        }
        if (watcher.await(watcher.clock() + START_MS, ::arrived)) return
        val front = watcher.snapshot.screen.app
        val seconds = "seconds" to START_MS / 1000
        throw unreachable(
            when {
                app in watcher.started -> message("portal.started-then-displaced", "app" to app, "front" to front)
                front == app -> message("portal.not-started-afresh", "app" to app, seconds)
                else -> message("portal.not-in-front", "app" to app, "front" to front, seconds)
            },
        )
    }

    /** Answers whether anything came of it. */
    private suspend fun openLink(url: String): Boolean {
        val before = watcher.snapshot
        if (!phone.openLink(url)) {
            throw unreachable(message("portal.no-app-for-link", "scheme" to url.substringBefore(':')))
        }
        val opened = watcher.await(watcher.clock() + LINK_MS) {
            it.pageId != before.pageId || it.floating != before.floating ||
                (it.screen.app == watcher.incidents.app && watcher.tracker.reacted)
        }
        val front = watcher.snapshot.screen.app
        if (!opened) {
            watcher.incidents.warnings.add(message("portal.link-changed-nothing", "front" to front))
        } else if (front != before.screen.app) {
            watcher.incidents.warnings.add(message("portal.link-opened-in", "front" to front))
        }
        return opened
    }

    private suspend fun goHome() {
        phone.perform(GlobalAction.HOME)
        watcher.settle(watcher.clock() + 500)
    }

    /** An error dialog left from the case before would hide the app, and fail this case too. */
    private suspend fun closeErrorDialogs(): Unit = repeat(3) {
        val dialog = watcher.snapshot.errorDialog() ?: return
        val point = dialog.close?.points?.firstOrNull()
        if (point == null) {
            phone.perform(GlobalAction.BACK)
        } else {
            phone.play(gesture(watcher.snapshot.display) { press(point) })
        }
        watcher.await(watcher.clock() + 2_000) { it.errorDialog() == null }
    }

    private companion object {
        const val PORTAL = "dev.tapproof.portal"
        const val START_MS = 15_000
        const val LINK_MS = 5_000
        val scheme = Regex("^[A-Za-z][A-Za-z0-9+.-]*:(?! )")
    }
}
