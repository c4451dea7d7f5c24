"""The real window on other people's desktops: their keyboard layouts, and a slow answer about the theme."""

import itertools
import struct
import sys
import time
import unittest

from desktop import Desktop, wait_for
from gi.repository import Gio, GLib

PROGRAM = sys.argv.pop(1)

# X's numbers for the keys, named as on a US keyboard.
ONE, TWO, THREE, Q, A, C, B, Z, I_KEY, N, CTRL = 10, 11, 12, 24, 38, 54, 56, 52, 31, 57, 37

SETTINGS = """<node><interface name="org.freedesktop.portal.Settings"><method name="Read">
  <arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="v" direction="out"/>
</method></interface></node>"""


def positions(desktop):
    """Those that the game has been in since its start."""
    return [position for position, _ in itertools.groupby(event["position"] for event in desktop.events())][1:]


class Layouts(unittest.TestCase):
    def play(self, layout, keys, expected):
        with self.subTest(layout=layout), Desktop(PROGRAM, 640, 480) as desktop:
            desktop.run("setxkbmap", *layout.split())
            desktop.open("play", 3, "--log", desktop.log)
            desktop.run("xdotool", "key", *keys)
            wait_for(lambda: len(positions(desktop)) >= len(expected), "the moves")
            self.assertEqual(positions(desktop), expected)

    def test_other_scripts_go_by_position(self):
        for layout in "ru", "gr":
            self.play(layout, [A, C, f"{CTRL}+{Z}", A, B], ["AAC", "AAA", "AAB"])

    def test_quitting_goes_by_position(self):
        with Desktop(PROGRAM, 640, 480) as desktop:
            desktop.run("setxkbmap", "gr")
            desktop.open("play", 3)
            desktop.run("xdotool", "key", f"{CTRL}+{Q}")
            self.assertEqual(desktop.game.wait(60), 0)

    def test_digits_need_no_shift(self):
        for layout in "fr", "cz":
            self.play(layout, [ONE, THREE, ONE, TWO], ["AAC", "ABC"])

    def test_latin_layouts_keep_their_letters(self):
        self.play("fr", [A, Q, C], ["AAC"])
        self.play("us -variant dvorak", [A, B, I_KEY, A, N], ["AAC", "ABC"])


def brightness(desktop):
    """Of a pixel in the top bar, between its tabs and its buttons."""
    screen = desktop.pixels.read_bytes()
    header = struct.unpack(">25I", screen[:100])
    pixel = header[0] + 12 * header[19] + 2 * header[12] + 4 * desktop.width // 2
    return screen[pixel + 1]


class Theme(unittest.TestCase):
    def test_a_late_answer_is_followed_and_not_waited_for(self):
        with Desktop(PROGRAM) as desktop:
            desktop.start_accessibility()
            flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
            bus = Gio.DBusConnection.new_for_address_sync(desktop.environment["DBUS_SESSION_BUS_ADDRESS"], flags)
            interface = Gio.DBusNodeInfo.new_for_xml(SETTINGS).interfaces[0]
            dark = GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1))])
            bus.register_object("/org/freedesktop/portal/desktop", interface, lambda *call: call[-1].return_value(dark))
            name = GLib.Variant("(su)", ["org.freedesktop.portal.Desktop", 0])
            bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName", name, None, 0, -1)

            # The portal answers only while this thread runs its loop.
            desktop.open("play", 3)
            wait_for(lambda: brightness(desktop) > 200, "a light window")
            time.sleep(0.4)

            def turned_dark():
                GLib.MainContext.default().iteration(False)
                return brightness(desktop) < 100

            wait_for(turned_dark, "a dark window")


unittest.main()
