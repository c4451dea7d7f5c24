#include "window/system_theme.hpp"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusVariant>
#include <QFile>
#include <QGuiApplication>
#include <QPalette>
#include <QTimer>

namespace hanoi::window {

namespace {

constexpr const char* portal = "org.freedesktop.portal.Desktop";
constexpr const char* portalPath = "/org/freedesktop/portal/desktop";
constexpr const char* settings = "org.freedesktop.portal.Settings";

enum class Scheme : unsigned { noPreference, dark, light };

/// Without this check, D-Bus would launch a bus that outlives the game.
bool hasSessionBus() {
    return qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS") ||
           QFile::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus");
}

std::optional<bool> darkIn(const QDBusMessage& reply) {
    QVariant answer = reply.arguments().value(0);
    while (answer.canConvert<QDBusVariant>())
        answer = answer.value<QDBusVariant>().variant();
    const auto scheme = static_cast<Scheme>(answer.toUInt());
    if (scheme != Scheme::dark && scheme != Scheme::light)
        return std::nullopt;
    return scheme == Scheme::dark;
}

} // namespace

SystemTheme::SystemTheme(std::function<void()> answered) : answered_(std::move(answered)) {
    if (!hasSessionBus())
        return;
    // D-Bus connects only to a named slot. A timer has one, and also merges a burst of changes.
    auto* relay = new QTimer(this);
    relay->setSingleShot(true);
    connect(relay, &QTimer::timeout, this, [this] { ask(); });
    QDBusConnection::sessionBus().connect({}, portalPath, settings, "SettingChanged", relay, SLOT(start()));
    ask();
}

bool SystemTheme::dark() const {
    const QPalette palette = QGuiApplication::palette();
    return prefersDark_.value_or(palette.window().color().lightness() <
                                 palette.windowText().color().lightness());
}

void SystemTheme::ask() {
    auto call = QDBusMessage::createMethodCall(portal, portalPath, settings, "Read");
    call << "org.freedesktop.appearance" << "color-scheme";
    auto* pending = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(call), this);
    connect(pending, &QDBusPendingCallWatcher::finished, this, [this, pending] {
        prefersDark_ = darkIn(pending->reply());
        pending->deleteLater();
        answered_();
    });
}

} // namespace hanoi::window
