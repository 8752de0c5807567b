package dev.tapproof.portal.core.step

import dev.tapproof.portal.core.model.ErrorCode
import dev.tapproof.portal.core.model.Message
import dev.tapproof.portal.core.model.PortalException
import dev.tapproof.portal.core.model.message
import dev.tapproof.portal.core.phone.Phone
import dev.tapproof.portal.core.phone.ServiceHealth

internal fun unsupported(reason: Message) = PortalException(ErrorCode.UNSUPPORTED, reason)

internal fun unavailable(reason: Message) = PortalException(ErrorCode.UNAVAILABLE, reason)

internal fun unreachable(reason: Message) = PortalException(ErrorCode.UNREACHABLE, reason)

internal fun Phone.requireService() {
    when (health()) {
        ServiceHealth.BOUND -> Unit
        ServiceHealth.OFF -> throw unavailable(message("portal.service-off"))
        ServiceHealth.UNBOUND -> throw unavailable(message("portal.service-not-running"))
    }
}
