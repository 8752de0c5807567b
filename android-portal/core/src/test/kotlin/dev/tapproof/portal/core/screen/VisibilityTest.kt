package dev.tapproof.portal.core.screen

import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.model.Visibility.COVERED
import dev.tapproof.portal.core.model.Visibility.OFFSCREEN
import dev.tapproof.portal.core.model.Visibility.VISIBLE
import dev.tapproof.portal.core.phone.RawWindow
import dev.tapproof.portal.core.phone.WindowKind
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class VisibilityTest {
    private val shop = page(text("Top", row(0)), text("Low", row(20)))
    private val dialog = RawWindow(2, WindowKind.APPLICATION, whole, box(row(9), text("Sure?", row(9))), focused = true)

    private fun Snapshot.texts() = screen.nodes.filter { it.text != null }.associate { it.text to it.visibility }

    private fun systemUi(bounds: Rect, words: String) =
        RawWindow(7, WindowKind.SYSTEM, bounds, text(words, bounds).copy(packageName = "com.android.systemui"))

    @Test
    fun `a dialog covers the page, also where Android lists only the dialog`() {
        val builder = ScreenBuilder()
        val ref = builder.read(shop).node("Top").ref
        for (snapshot in listOf(builder.read(dialog, shop), builder.read(dialog))) {
            assertEquals(mapOf<String?, Any>("Top" to COVERED, "Low" to COVERED, "Sure?" to VISIBLE), snapshot.texts())
            assertEquals(ref to 0, snapshot.node("Top").let { it.ref to it.window })
            assertEquals(Role.DIALOG, snapshot[snapshot.node("Sure?").window]?.node?.role)
        }
    }

    @Test
    fun `a dialog in a web page covers what is under it`() {
        val modal = box(row(0), text("Settings", row(0))).copy(className = "android.app.Dialog")
        val web = box(
            whole,
            text("Chat", row(0)),
            text("Low", row(20)),
            modal,
        ).copy(className = "android.webkit.WebView")
        assertEquals(
            mapOf<String?, Any>("Chat" to COVERED, "Low" to VISIBLE, "Settings" to VISIBLE),
            read(page(web)).texts(),
        )
    }

    @Test
    fun `a popup without the focus covers only what is under it`() {
        val popup = RawWindow(2, WindowKind.APPLICATION, row(0), text("Tip", row(0)))
        assertEquals(listOf(COVERED, VISIBLE, VISIBLE), read(popup, shop).texts().values.toList())
    }

    @Test
    fun `the keyboard covers what is under it, and its keys are not listed`() {
        val keys = Rect(0, 1600, 1080, 800)
        val under = page(text("Top", row(0)), text("Low", row(20)).copy(visible = false))
        val snapshot = read(RawWindow(3, WindowKind.INPUT_METHOD, keys, text("q", keys)), under)
        assertEquals(mapOf<String?, Any>("Top" to VISIBLE, "Low" to COVERED), snapshot.texts())
        assertTrue(snapshot.screen.keyboard)
    }

    @Test
    fun `system bars and notifications are not the app's, and a finger avoids a bar`() {
        val bar = Rect(0, 2330, 1080, 70)
        val app = page(text("Pay", Rect(0, 2280, 1080, 120)))
        val snapshot =
            read(
                systemUi(Rect(0, 0, 1080, 80), "9:41"),
                systemUi(bar, "Back"),
                systemUi(Rect(20, 90, 1040, 300), "Hi"),
                app,
            )
        assertEquals(mapOf<String?, Any>("Pay" to VISIBLE), snapshot.texts())
        assertTrue(snapshot.elements.single().points.first() !in bar)
        assertEquals(2400, snapshot.screen.height)
    }

    @Test
    fun `a later box covers only if it takes touches, has words, and is known to be later`() {
        val bar = box(row(0), text("Bar", row(0))).copy(clickable = true, drawingOrder = 2)
        val overs =
            listOf(bar, bar.copy(clickable = false), bar.copy(children = emptyList()), bar.copy(drawingOrder = 1))
        assertEquals(
            listOf(COVERED, VISIBLE, VISIBLE, VISIBLE),
            overs.map { read(page(it, text("Row", row(0)).copy(drawingOrder = 1))).node("Row").visibility },
        )
    }

    @Test
    fun `an open drawer covers the page`() {
        val drawer = box(Rect(0, 0, 800, 2400), text("Account", row(3)))
        val layout = view("androidx.drawerlayout.widget.DrawerLayout", whole, box(whole, text("Top", row(0))), drawer)
        assertEquals(listOf(COVERED, VISIBLE), read(page(layout)).texts().values.toList())
    }

    @Test
    fun `a node of no size is offscreen in a WebView or past a list's edge, and otherwise hidden`() {
        val web = view("android.webkit.WebView", row(0), text("Web", Rect(0, 0, 0, 0)))
        val below = text("Below", Rect.between(0, 2600, 1080, 2400)).copy(visible = false)
        val list = box(whole, text("Collapsed", Rect(0, 500, 1080, 0)), below).copy(scrollable = true)
        val snapshot =
            read(page(web, list, text("Empty", Rect(0, 0, 0, 0)), text("Faded", row(2)).copy(visible = false)))
        assertEquals(mapOf<String?, Any>("Web" to OFFSCREEN, "Below" to OFFSCREEN), snapshot.texts())
    }

    @Test
    fun `a pager's other pages are hidden`() {
        val aside = Rect.between(1080, 0, 1080, 2400)
        val next = box(aside, text("Two", aside).copy(visible = false)).copy(visible = false, scrollable = true)
        val pager = view(
            "androidx.viewpager.widget.ViewPager",
            whole,
            text("One", row(0)),
            next,
        ).copy(scrollable = true)
        assertEquals(setOf<String?>("One"), read(page(pager)).texts().keys)
    }

    @Test
    fun `an app with no tree, an empty tree or one big view is a surface with a warning`() {
        val game = view("android.view.View", whole).copy(description = "Game view")
        for (window in listOf(page().copy(root = null), page(box(whole)), page(game))) {
            val snapshot = read(window)
            assertEquals(Role.SURFACE to whole, snapshot.screen.nodes.single().let { it.role to it.bounds })
            assertTrue("no accessibility tree" in snapshot.warnings.single().english)
        }
    }

    @Test
    fun `a dialog with no tree is a surface too`() {
        val builder = ScreenBuilder().apply { read(shop) }
        assertTrue(builder.read(dialog.copy(bounds = row(9), root = null)).blind)
    }

    @Test
    fun `the other windows are read when the active one has no root`() {
        val active = RawWindow(5, WindowKind.APPLICATION, whole, null, active = true)
        assertEquals(listOf(VISIBLE, VISIBLE), read(active, shop).texts().values.toList())
    }
}
