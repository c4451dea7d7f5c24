"""The real window as a screen reader meets it: through AT-SPI, on a bus of its own."""

import os
import sys
import unittest

import gi
from desktop import Desktop, wait_for

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

PROGRAM = sys.argv.pop(1)


def descendants(node):
    for index in range(node.get_child_count()):
        child = node.get_child_at_index(index)
        yield child
        yield from descendants(child)


class ScreenReader(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop(PROGRAM))
        cls.desktop.start_accessibility()
        os.environ.clear()
        os.environ.update(cls.desktop.environment)
        Atspi.init()
        Atspi.set_timeout(60_000, 60_000)
        cls.heard = []
        cls.listener = Atspi.EventListener.new(cls.listen)
        cls.listener.register("object:state-changed:showing")

    @classmethod
    def listen(cls, event):
        """Orca reads out a notification that appears."""
        event.source.clear_cache()
        if event.detail1 and event.source.get_role() == Atspi.Role.NOTIFICATION:
            cls.heard.append(event.source.get_name())

    def open(self, *arguments):
        self.desktop.open(*arguments)
        wait_for(self.application, "the window to join the bus")

    def application(self):
        while GLib.MainContext.default().iteration(False):
            pass
        screen = Atspi.get_desktop(0)
        screen.clear_cache()
        programs = (screen.get_child_at_index(index) for index in range(screen.get_child_count()))
        return next((one for one in programs if one and one.get_process_id() == self.desktop.game.pid), None)

    def showing(self):
        application = self.application()
        application.set_cache_mask(Atspi.Cache.NONE)
        nodes = descendants(application)
        return {node.get_name(): node for node in nodes if node.get_state_set().contains(Atspi.StateType.SHOWING)}

    def hear(self, words):
        wait_for(lambda: self.application() and any(words in said for said in self.heard), f"“{words}”")
        self.heard.clear()

    def test_a_game_is_heard_and_its_pegs_can_be_read_and_pressed(self):
        self.open("play", 3)
        self.assertIn("A has 3, 2 and 1.", self.showing())
        self.desktop.type("ac")
        self.hear("Disc 1 to C. A has 3 and 2.")
        self.desktop.type("ac")
        self.hear("Disc 2 can't go on disc 1: it is larger.")

        nodes = self.showing()
        board = nodes["Board. A has 3 and 2. B is empty. C has 1."]
        self.assertTrue(board.get_state_set().contains(Atspi.StateType.FOCUSED))
        nodes["C has 1. It is a goal."].do_action(0)
        self.hear("You are holding disc 1 from C.")
        nodes["B is empty."].do_action(0)
        self.hear("Disc 1 to B. C is empty.")

    def test_the_pages_are_tabs(self):
        def tabs():
            application = self.application()
            application.set_cache_mask(Atspi.Cache.NONE)
            (row,) = (node for node in descendants(application) if node.get_role() == Atspi.Role.PAGE_TAB_LIST)
            return list(descendants(row))

        def selected():
            return [tab.get_name() for tab in tabs() if tab.get_state_set().contains(Atspi.StateType.SELECTED)]

        self.open("play", 3)
        self.assertEqual([tab.get_role() for tab in tabs()], [Atspi.Role.PAGE_TAB] * 4)
        self.assertEqual(selected(), ["Play"])
        tabs()[3].do_action(0)
        wait_for(lambda: selected() == ["Records"], "the records")

    def test_the_lesson_is_heard(self):
        self.open("learn", 1)
        self.desktop.type("ac")
        self.hear("Disc 1 to C.")
        self.desktop.run("xdotool", "key", "Return")
        self.hear("Which move is allowed?")


unittest.main()
