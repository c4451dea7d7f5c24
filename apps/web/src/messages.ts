// What the shell sends to bridge/bridge.cpp, and what it gets back.
import type { DeskQuestions } from "./study/messages.ts";
import type { Action, View } from "./view.ts";

export type Caption =
  | "checkTitle"
  | "aboutChecking"
  | "dropWork"
  | "chooseFiles"
  | "chooseFolder"
  | "pasteMoves"
  | "pastedText"
  | "classTask"
  | "classPegs"
  | "commonestTask"
  | "readingList"
  | "studyTitle"
  | "aboutStudy"
  | "planStep"
  | "aboutPlan"
  | "choosePlan"
  | "stopAfter"
  | "shuffle"
  | "downloadPage"
  | "earlierTrials"
  | "laterTrials"
  | "resultsStep"
  | "aboutResults"
  | "downloadTrials"
  | "downloadMoves"
  | "examplePlan"
  | "product"
  | "language"
  | "menu"
  | "close"
  | "copy"
  | "cancel"
  | "kindOfGame"
  | "howToPlay"
  | "controls"
  | "fullScreen"
  | "scrubber"
  | "goToMove"
  | "wastedMoves"
  | "newGame"
  | "puzzleCode"
  | "yourName"
  | "nameAdvice"
  | "yourAnswer"
  | "checkAnswer"
  | "rightAnswer"
  | "wrongAnswer"
  | "classicTowers"
  | "variants"
  | "aboutCalendar"
  | "shareResult"
  | "bestGames"
  | "noRecordsYet"
  | "howToEarnStars"
  | "share"
  | "shareLink"
  | "shareCode"
  | "copied"
  | "print"
  | "paper"
  | "printLesson"
  | "printWithoutAnswers"
  | "whatToPrint"
  | "upToChapter"
  | "wholeLesson"
  | "lecture"
  | "copies"
  | "printWorksheet"
  | "printAnswers"
  | "sheetNumber"
  | "aboutWorksheets"
  | "yourData"
  | "yourDataTitle"
  | "aboutYourData"
  | "exportData"
  | "importData"
  | "clearData"
  | "aboutClearing"
  | "confirmClearing"
  | "dataImported"
  | "dataCleared"
  | "startedAgain";

export interface Constants {
  captions: Record<Caption, string>;
  language: string;
  sound: { sampleRate: number; mostVoices: number };
  archives: { members: number; bytes: number; depth: number };
}

export type FileFault =
  | "damaged"
  | "memberDamaged"
  | "locked"
  | "method"
  | "noFiles"
  | "unreadable"
  | "tooMany"
  | "tooLarge"
  | "tooDeep";

export interface HandedIn {
  student: string;
  file: string;
  fault: FileFault | null;
}

export interface Update {
  view: View;
  board: { name: string; pegs: string[]; playable: boolean; holding: boolean } | null;
  colours: Record<string, string>;
  dark: boolean;
  reducedMotion: boolean;
  link: string;
  spoken: string;
  wakeMs: number | null;
  request: { action: Action; text: string; file: string } | null;
}

export interface Paint {
  fill?: string[];
  sideways?: boolean;
  pen?: { colour: string; width: number; dashed: boolean };
}

export type Point = [x: number, y: number];

export interface Label {
  text: string;
  at: Point;
  size: number;
  colour: string;
  align: "left" | "center" | "right";
  bold: boolean;
}

export type Shape =
  | (Paint & { box: [x: number, y: number, width: number, height: number, radius: number] })
  | (Paint & { path: Point[] })
  | Label;

export interface Frame {
  width: number;
  height: number;
  unit: number;
}

export type PictureName =
  | "trial-start"
  | "trial-goal"
  | "logo"
  | "goal"
  | "chart"
  | "map"
  | "figure"
  | "record"
  | "kind"
  | "trend"
  | "land"
  | "daily";

export type BoardInput =
  | { name: "press" | "move" | "release"; x: number; y: number; finger: boolean }
  | { name: "leave" | "letGo" }
  | { name: "pick"; peg?: number }
  | { name: "aim"; by: number };

/** Each is answered with an Update, or with null if it has changed no view. */
export type Command =
  | { type: "advance" | "close" }
  | { type: "press"; id: number }
  | { type: "language"; name: string }
  | ({ type: "board" } & BoardInput)
  | { type: "steer"; name: "forward" | "back" | "start" | "end" }
  | { type: "turn"; name: "retract" | "present" }
  | { type: "scrub"; notch: number; notches: number }
  | ({ type: "chart"; x: number; y: number } & Frame)
  | { type: "seek" | "propose" | "link" | "answer" | "rename"; text: string }
  | { type: "open"; name: string; text?: string; content?: Blob[] }
  | { type: "check"; text: string; pegNames: string; files: HandedIn[]; content: Blob[] }
  | { type: "cover"; name: "menu" | "hiding"; covered: boolean }
  | { type: "report"; name: "saved" | "copied" | "unreadable" | "said"; text: string };

/** The handout with its key and without, and the worksheet without its key and with. */
export type Paper = "lesson" | "questions" | "worksheet" | "answers";

export interface Questions extends DeskQuestions {
  system: [{ dark: boolean; reducedMotion: boolean }, Constants];
  frame: [
    Frame & { nowMs: number; passedMs: number; focused: boolean },
    { scene: Shape[]; animating: boolean; cursor: string; sounds: number[] },
  ];
  /** At 16 bits. */
  samples: [{ sound: number }, number[]];
  picture: [
    Frame & { name: PictureName; index: number },
    { scene: Shape[]; wantedHeight?: number; places?: number[][] },
  ];
  paper: [{ name: Paper; chapters: string; seed: string; copies: string }, string | null];
  /** Their titles. Not a constant, so that the first board does not wait for the lesson to be read. */
  chapters: [object, string[]];
  share: [object, string];
  /** Its code. `preferred` has the browser's languages, with colons between them. */
  wantedLanguage: [{ asked: string; preferred: string }, string];
}
