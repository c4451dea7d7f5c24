import type { Session } from "./session.ts";

const restAfterMs = 3000;
const fullScale = 2 ** 15;

/** Plays the engine's sounds. It has no AudioContext before the first gesture, and suspends it at rest. */
export class Speaker {
  private context: AudioContext | null = null;
  private readonly buffers = new Map<number, AudioBuffer>();
  private allowed = false;
  private voices = 0;
  private timer = 0;

  constructor(private readonly session: Session) {
    // Safari starts a context only during the gesture itself.
    for (const gesture of ["pointerup", "click", "keydown"])
      addEventListener(gesture, () => {
        this.allowed = true;
        this.wake();
      });
  }

  play(sound: number): void {
    const context = this.wake();
    if (!context || this.voices >= this.session.constants.sound.mostVoices) return;
    const source = new AudioBufferSourceNode(context, { buffer: this.bufferOf(sound, context) });
    source.onended = () => this.voices--;
    source.connect(context.destination);
    source.start();
    this.voices++;
  }

  private wake(): AudioContext | null {
    if (!this.allowed || this.session.update.view.muted) return null;
    const context = (this.context ??= new AudioContext({
      sampleRate: this.session.constants.sound.sampleRate,
    }));
    // A browser without a device may refuse, and the game is then silent.
    context.resume().catch(() => null);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void context.suspend().catch(() => null), restAfterMs);
    return context;
  }

  private bufferOf(sound: number, context: AudioContext): AudioBuffer {
    let buffer = this.buffers.get(sound);
    if (!buffer) {
      const samples = this.session.ask("samples", { sound });
      buffer = context.createBuffer(1, samples.length, context.sampleRate);
      buffer.getChannelData(0).set(samples.map((sample) => sample / fullScale));
      this.buffers.set(sound, buffer);
    }
    return buffer;
  }
}
