// What the shell sends to bridge/study_bridge.cpp and bridge/study_desk.cpp, and what it gets back.
import type { BoardInput, FileFault, Update } from "../messages.ts";
import type { Message, PlayView } from "../view.ts";

export interface StudyButton {
  action: string;
  label: string;
  enabled: boolean;
  primary: boolean;
}

export interface ParticipantView {
  screen: "welcome" | "between" | "trial" | "end";
  label: string;
  title: string;
  paragraphs: string[];
  message: Message;
  buttons: StudyButton[];
  goals: PlayView["goals"];
  limits: PlayView["scores"];
  question: { message: Message; buttons: StudyButton[] } | null;
  idLabel: string;
  enterLabel: string;
}

export interface StudyUpdate extends Pick<
  Update,
  "board" | "colours" | "dark" | "reducedMotion" | "spoken" | "wakeMs"
> {
  view: ParticipantView;
  product: string;
  language: string;
  underWay: boolean;
  download: { text: string; file: string } | null;
}

/** Each goes with its time, and is answered with a StudyUpdate, or with null if it has changed no view. */
export type StudyCommand =
  | { type: "advance" | "shown" }
  | { type: "system"; dark: boolean; reducedMotion: boolean }
  | { type: "enter" | "press"; name: string }
  | { type: "note"; name: "focus-lost" | "focus-back" | "hidden" | "shown" }
  | ({ type: "board" } & BoardInput);

export interface Decoded {
  file: string;
  fault: FileFault | null;
  size: number;
  /** Its first bytes. */
  head: number[];
  text: string;
}

export interface PlanPreview {
  message: Message;
  trials: number;
  previews: { title: string; facts: string[]; instructions: string; warning: string }[];
  forPage: string;
}

export interface Collected {
  message: Message;
  problems: string[];
  trials: string;
  moves: string;
}

export interface DeskQuestions {
  plan: [Decoded & { stopAfter: string; shuffle: string; first: number; count: number }, PlanPreview];
  collect: [{ files: Decoded[] }, Collected];
}
