// What bridge/view_json.cpp writes. Fields named html hold markup that the engine has escaped.

export type Tone = "plain" | "warning" | "success";

export interface Message {
  headline: string;
  detail: string;
  tone: Tone;
}

export interface Button {
  id: number;
  label: string;
  enabled: boolean;
  detail: string;
  key: string;
  primary: boolean;
  chosen: boolean;
}

export interface Stepper {
  label: string;
  less: Button;
  more: Button;
}

export interface Film {
  back: Button;
  play: Button;
  forward: Button;
  speed: Button;
  playing: boolean;
  notch: number;
  notches: number;
  place: string;
  briefPlace: string;
}

export interface Result {
  verdict: Message;
  stars: number;
  starsName: string;
  streak: string;
  buttons: Button[];
}

export interface PlayView {
  kind: "play";
  goal: string;
  goals: { count: number; caption: string; name: string } | null;
  rule: Message;
  scores: { value: string; caption: string }[];
  message: Message;
  buttons: Button[];
  watch: Film | null;
  result: Result | null;
  freeSide: "left" | "right";
  kindLabel: string;
  kinds: Button[];
  size: Stepper;
  starGoals: { stars: number; moves: string; open: boolean }[];
  starRule: string;
  challenge: boolean;
  undoBringsBack: boolean;
}

export interface ReviewView {
  kind: "review";
  summary: Message;
  notes: string[];
  message: Message;
  slips: Button[];
  hasMap: boolean;
  back: Button;
  forward: Button;
  nextSlip: Button;
  takeOver: Button;
  close: Button;
}

export interface Paragraph {
  kind: "prose" | "formula" | "numbered" | "bullet";
  html: string;
  number: number;
}

export interface Task {
  heading: string;
  open: boolean;
  promptHtml: string;
  choices: { id: number; html: string }[];
  example: string | null;
  buttons: Button[];
  replyHtml: string;
  tone: Tone;
  replyComesFirst: boolean;
}

export interface CodePart {
  text: string;
  keyword: boolean;
  slot: Button | null;
}

export interface CodeLine {
  indent: number;
  parts: CodePart[];
  mark: "none" | "running" | "failed";
}

export interface Stack {
  title: string;
  columns: string[];
  frames: string[][];
}

export interface Code {
  title: string;
  languages: Button[];
  lines: CodeLine[];
  stack: Stack | null;
  tally: string;
  pieces: Button[];
  status: Message;
  steps: Button[];
  output: string | null;
}

export interface LessonView {
  kind: "lesson";
  id: string;
  chapterTitle: string;
  title: string;
  body: Paragraph[];
  litItem: number;
  stageFirst: boolean;
  idleBoard: boolean;
  figure: string | null;
  film: Film | null;
  code: Code | null;
  task: Task | null;
  remark: Message | null;
  chapter: string;
  chapters: Button[];
  resets: Button[];
  step: string;
  steps: Button[];
  finished: boolean[];
  back: Button;
  next: Button;
}

export interface Land {
  name: string;
  stages: { title: string; idea: string; play: Button }[];
}

export interface JourneyView {
  kind: "journey";
  message: Message;
  lands: Land[];
  next: Button;
}

export interface Day {
  stars: number;
  onTheDay: boolean;
  play: Button;
}

export interface DailyView {
  kind: "daily";
  message: Message;
  date: string;
  about: string;
  stars: number;
  starsName: string;
  buttons: Button[];
  month: Stepper;
  weekdays: string[];
  blanks: number;
  days: Day[];
}

export interface RecordTile {
  stars: number;
  starsName: string;
  play: Button;
}

export interface PuzzleRecords {
  title: string;
  play: Button | null;
  rows: { stars: number; starsName: string; cells: string[] }[];
  progress: string;
}

export interface RecordsView {
  kind: "records";
  message: Message;
  quests: Button[];
  towers: RecordTile[];
  variants: RecordTile[];
  puzzles: PuzzleRecords[];
  more: Button | null;
}

export interface ClassRow {
  student: string;
  file: string;
  verdict: "optimal" | "solved" | "unfinished" | "illegal" | "unreadable";
  verdictWord: string;
  moves: string;
  puzzle: string;
  finding: string;
  replay: Button;
}

export interface CheckView {
  kind: "check";
  message: Message;
  columns: Button[];
  descending: boolean;
  rows: ClassRow[];
  exportCsv: Button;
}

export interface StudyView {
  kind: "study";
  message: Message;
}

export interface NewGameView {
  kind: "newGame";
  kinds: Button[];
  discs: Stepper;
  pegs: Stepper;
  code: string;
  challenge: boolean;
  note: Message;
  cancel: Button;
  start: Button;
}

export interface HelpView {
  kind: "help";
  rules: string[];
  controls: { input: string; effect: string }[];
  close: Button;
}

export type Action =
  | "undo"
  | "redo"
  | "restart"
  | "hint"
  | "watch"
  | "review"
  | "new"
  | "code"
  | "records"
  | "journey"
  | "daily"
  | "save"
  | "open"
  | "help"
  | "quit";

export interface View {
  page: StudyView | PlayView | ReviewView | LessonView | RecordsView | CheckView | JourneyView | DailyView;
  sheet: NewGameView | HelpView | null;
  tabs: Button[];
  actions: Record<Action, Button>;
  themes: Button[];
  /** The detail of each is its code. */
  languages: Button[];
  motion: Button;
  mute: Button;
  muted: boolean;
  textSizes: Button[];
  textPercent: number;
  name: string;
}
