package dev.tapproof.portal.link

import android.app.Notification
import android.app.NotificationChannel
import android.app.NotificationManager
import android.app.PendingIntent
import android.content.Context
import android.content.Intent
import android.graphics.drawable.Icon
import dev.tapproof.portal.R
import dev.tapproof.portal.owner.MainActivity

internal const val STATUS_CHANNEL = "status"

internal fun Context.statusNotification(status: LinkStatus): Notification {
    // A more important notification would slide down over the app under test.
    val channel = NotificationChannel(STATUS_CHANNEL, getString(R.string.channel), NotificationManager.IMPORTANCE_LOW)
    getSystemService(NotificationManager::class.java).createNotificationChannel(channel)
    val open = PendingIntent.getActivity(this, 0, Intent(this, MainActivity::class.java), PendingIntent.FLAG_IMMUTABLE)
    val stop = PendingIntent.getService(this, 0, LinkService.stopIntent(this), PendingIntent.FLAG_IMMUTABLE)
    val icon = Icon.createWithResource(this, R.drawable.mark)
    val note = status.note(this)
    return Notification.Builder(this, STATUS_CHANNEL)
        .setSmallIcon(icon)
        .setContentTitle(status.headline(this))
        .setContentText(note)
        .setStyle(Notification.BigTextStyle().bigText(note))
        .setColor(getColor(R.color.brand))
        .setColorized(status.driving)
        .setCategory(Notification.CATEGORY_SERVICE)
        .setOngoing(true)
        .setOnlyAlertOnce(true)
        .setContentIntent(open)
        .addAction(Notification.Action.Builder(icon, getString(R.string.stop), stop).build())
        .build()
}
