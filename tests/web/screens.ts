// Every screen of the page, each reached from the one before.
import type { Visitor } from "./browser.ts";

async function inMenu(visitor: Visitor, item: string): Promise<void> {
  await visitor.page.keyboard.press("Escape");
  await visitor.click("Menu", item);
}

function step(link: string): (visitor: Visitor) => Promise<void> {
  return (visitor) => visitor.go(`learn/${link}`);
}

export const screens: Record<string, (visitor: Visitor) => Promise<unknown>> = {
  "no-records": (visitor) => visitor.go("records"),
  hint: async (visitor) => {
    await visitor.go("play/5");
    await visitor.type("ac ab cb ac ba hh");
  },
  watch: async (visitor) => {
    await visitor.go("play/64");
    await visitor.type("w");
    await visitor.page.keyboard.press("End");
    await visitor.page.keyboard.press("ArrowLeft");
  },
  goals: (visitor) => visitor.go("play/cyclic/6/ABCDE/FEDCB,AABBC"),
  challenge: async (visitor) => {
    await visitor.go("challenge/1");
    await visitor.type("ba ac");
  },
  won: (visitor) => visitor.type("u bc ac ba cb ca ba"),
  review: async (visitor) => {
    await visitor.go("review/classic/3/AAAA/CCCC/ABACBCABCBBACBABACBCBACABCABACBC");
    await visitor.sees("Better:");
  },
  records: (visitor) => visitor.click("Menu", "Records"),
  stage: async (visitor) => {
    await visitor.go("journey/19");
    await visitor.sees("The detour");
  },
  "stage-won": (visitor) => visitor.type("ac bc ba ca cb"),
  journey: (visitor) => visitor.go("journey"),
  daily: (visitor) => visitor.click("Daily puzzle"),
  check: async (visitor) => {
    await visitor.go("check");
    const lists = {
      Ada: "A B\nA C\nB C",
      Bo: "A C\nA B\nC B",
      Cy: "A B\nA B",
      Di: "I could not do it.",
      Ed: "A B\nA C\nB C",
    };
    await visitor.choose(
      "Choose files or a zip",
      Object.entries(lists).map(([name, text]) => ({
        name: `${name}.txt`,
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      })),
    );
    await visitor.sees("In all");
  },
  menu: (visitor) => visitor.click("Menu"),
  "new-game": (visitor) => visitor.click("New…"),
  help: (visitor) => inMenu(visitor, "How to play"),
  print: (visitor) => inMenu(visitor, "Print…"),
  data: (visitor) => inMenu(visitor, "Your data…"),
  clear: (visitor) => visitor.click("Clear everything…"),
  share: (visitor) => visitor.click("Cancel", "Menu", "Share"),
  "lesson-board": step("1"),
  "lesson-words": step("2"),
  "lesson-calls": async (visitor) => {
    await step("secret/recursion")(visitor);
    await visitor.click("The pegs run out");
  },
  "code-stack": async (visitor) => {
    await step("code/stack")(visitor);
    await visitor.click("Java", "Into", "Into", "Into", "Into", "Into");
    await visitor.sees("Most frames: 3");
  },
  "code-build": async (visitor) => {
    await step("code/build")(visitor);
    await visitor.click("if…return", "hanoi(…)", "move(…)", "Line 4, peg 1: ?");
  },
  "code-bug": async (visitor) => {
    await step("code/bug-way")(visitor);
    await visitor.click("Run");
    await visitor.sees("Move 4 fails");
  },
  "code-own": async (visitor) => {
    await step("code/own")(visitor);
    await visitor.page.getByRole("textbox").fill("disc 1 from A to B\ndisc 2 from A to B");
    await visitor.click("Check");
    await visitor.seesBoard("A has 4, 3 and 2. B has 1. C is empty.");
  },
  "lesson-working": step("proof/step"),
  "lesson-table": step("4"),
  chapters: (visitor) => visitor.page.getByRole("button", { name: /^Chapter 4 of/ }).click(),
};
