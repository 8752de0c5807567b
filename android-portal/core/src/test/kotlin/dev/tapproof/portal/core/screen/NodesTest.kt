package dev.tapproof.portal.core.screen

import dev.tapproof.portal.core.model.Rect
import dev.tapproof.portal.core.model.Role
import dev.tapproof.portal.core.phone.TreeCopier
import kotlinx.serialization.json.Json
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertNull
import kotlin.test.assertTrue

class NodesTest {
    private val field = view("android.widget.EditText", row(0)).copy(editable = true, hint = "Name")

    @Test
    fun `roles come from classes and flags`() {
        val roles = mapOf(
            "androidx.appcompat.widget.AppCompatButton" to Role.BUTTON,
            "android.widget.RadioButton" to Role.RADIO,
            "android.widget.ToggleButton" to Role.SWITCH,
            "android.widget.Spinner" to Role.SELECT,
            "android.widget.SeekBar" to Role.SLIDER,
            "android.widget.TextView" to Role.TEXT,
        )
        for ((name, role) in roles) {
            assertEquals(
                role,
                read(page(text("A", row(0)).copy(className = name))).node("A").role,
            )
        }
        val flagged = page(
            text("A", row(0)).copy(checkable = true),
            text("B", row(1)).copy(heading = true),
            text("C", row(2)).copy(roleDescription = "链接"),
        )
        assertEquals(listOf("group", "-checkbox A", "-heading B", "-link C"), read(flagged).outline())
        assertEquals(false, read(flagged).node("A").state.checked)
    }

    @Test
    fun `wrappers that say nothing are dropped, and rows are kept`() {
        val item =
            box(row(1), box(row(1), text("Soup", row(1)), text("$5", row(1))), view("android.widget.ImageView", row(1)))
        val tree = page(box(row(0), box(row(0), text("Menu", row(0)))), view("android.widget.ListView", row(1), item))
        assertEquals(
            listOf("group", "-text Menu", "-list", "--item", "---text Soup", "---text $5"),
            read(tree).outline(),
        )
    }

    @Test
    fun `a Compose button without an id is known by its role, label and place`() {
        val icon = view("android.view.View", row(0)).copy(description = "Send")
        val button = view(
            "android.view.View",
            row(0),
            icon,
            view("android.widget.Button", row(0)),
        ).copy(clickable = true)
        val snapshot = read(page(view("androidx.compose.ui.platform.ComposeView", whole, button)))
        assertEquals(listOf("button", "-image (Send)"), snapshot.outline())
        assertEquals(row(0), snapshot.node("Send").bounds)
    }

    @Test
    fun `Flutter's descriptions are its texts, and only leaves hold them`() {
        val more = view("android.widget.Button", row(0)).copy(description = "More", clickable = true)
        val file = view("android.view.View", row(0), more).copy(description = "notes.txt", clickable = true)
        assertEquals(
            listOf("group", "-text notes.txt", "-button More"),
            read(page(view("android.view.View", whole, file))).outline(),
        )
    }

    @Test
    fun `a showing hint is an empty value, and contents are no text`() {
        assertEquals("", read(page(field.copy(text = "Name", showingHint = true))).node("Name").value)
        val filled = read(page(field.copy(text = " Zoë "))).node("Name")
        assertEquals(" Zoë " to null, filled.value to filled.text)
    }

    @Test
    fun `a field's error is a text, once`() {
        val wrong = field.copy(error = "Required")
        assertEquals(Role.TEXT, read(page(wrong)).node("Required").role)
        assertEquals(row(1), read(page(wrong, text("Required", row(1)))).node("Required").bounds)
    }

    @Test
    fun `a password is masked wherever it is repeated, and after Show password`() {
        val builder = ScreenBuilder()
        val secret = field.copy(
            text = "hunter2",
            description = "Now hunter2",
            children = listOf(text("hunter2", row(0))),
        )
        for (hidden in listOf(true, false)) {
            val snapshot = builder.read(page(secret.copy(password = hidden)))
            assertEquals("•••••••", snapshot.node("Name").value)
            assertFalse("hunter2" in Json.encodeToString(snapshot.screen))
        }
    }

    @Test
    fun `a spinner has no value, and a progress bar has one`() {
        val bar = view("android.widget.ProgressBar", row(0))
        assertEquals(Role.PROGRESS to null, read(page(bar)).screen.nodes.single().let { it.role to it.value })
        assertEquals("40", read(page(bar.copy(rangeValue = 40f))).screen.nodes.single().value)
    }

    @Test
    fun `a disabled layout does not disable what is in it`() {
        val snapshot =
            read(page(box(whole, text("A", row(0)), text("B", row(1)).copy(enabled = false)).copy(enabled = false)))
        assertEquals(listOf(null, null, true), snapshot.screen.nodes.map { it.state.disabled })
    }

    @Test
    fun `a Snackbar is a live layer, and another live region is a part of the page`() {
        val snackbar = box(row(20), text("Archived", row(20))).copy(live = true, dismissable = true)
        val snapshot = read(page(text("3 results", row(0)).copy(live = true), snackbar))
        assertEquals(setOf(snapshot.node("Archived").window), snapshot.snackbars)
        assertEquals(true, snapshot.node("Archived").state.live)
        assertEquals(0, snapshot.node("3 results").window)
    }

    @Test
    fun `a ref lasts through a change of text or of place, but not through recycling`() {
        val builder = ScreenBuilder()
        fun refOf(words: String, place: Int) = builder
            .read(
                page(box(whole, text(words, row(place)).copy(source = "view")).copy(scrollable = true)),
            ).node(words).ref
        val first = refOf("Row 1", 5)
        assertEquals(first, refOf("Row 1", 0))
        assertEquals(first, refOf("Row 1 (read)", 0))
        assertNotEquals(first, refOf("Row 16", 20))
    }

    @Test
    fun `a tree that is too deep, too wide or too wordy is cut, with a warning`() {
        val deep = (1..3_000).fold(text("Core", row(0))) { inner, _ -> box(row(0), inner) }
        val wide = box(whole).copy(children = List(30_000) { text("$it" + "汉".repeat(200), row(it % 20)) })
        for (tree in listOf(deep, wide, text("😀".repeat(20_000), row(0)))) {
            val snapshot = read(page(text("Top", row(0)), tree))
            assertTrue(snapshot.screen.nodes.size <= TreeCopier.MOST_NODES)
            assertTrue(Json.encodeToString(snapshot.screen).toByteArray().size < 3_000_000)
            assertTrue("left out" in snapshot.warnings.single().english)
        }
    }

    @Test
    fun `copying stops on a circular tree and on an endless one`() {
        fun copier(childrenOf: (Int) -> Sequence<Int>) =
            TreeCopier({ box(Rect(0, 0, 1, 1)).copy(source = it) }, childrenOf)
        assertEquals(3, copier { sequenceOf((it + 1) % 3) }.copy(0).descendants().count())
        val endless = copier { if (it == 0) generateSequence(1, Int::inc) else emptySequence() }.copy(0)
        assertEquals(TreeCopier.MOST_NODES to true, endless.descendants().count() to endless.cutShort)
        assertNull(copier { sequenceOf(it + 1) }.copy(0).descendants().elementAtOrNull(TreeCopier.MOST_DEPTH))
    }
}
