import { type Host, Instance } from "./instance";
import { compile, speechIn } from "./packed";
import { announceCleared, onClearedElsewhere, storageHost } from "./storage";
import { Workers } from "./workers";

/** After a trap, all but restart() throw. */
export interface Engine {
  /**
   * Gives a message to the Bridge, and returns its answer. The Blobs of its `content` are the files that its job
   * reads: in a Worker, so their size costs the page nothing.
   */
  call(message: object, to?: "handle" | "handleStudy"): unknown;
  /** Unpacks the language, and words everything in it from then on. */
  speak(code: string): Promise<void>;
  exportData(): string;
  /** Restarts and gives null, or changes nothing and gives the cause. */
  importData(text: string): string | null;
  /** Restarts too. */
  clearData(): void;
  /** Ends the application as on leaving the page. The next message launches a new one. */
  restart(): void;
}

interface Listener {
  jobDone(): void;
  /** Another tab has cleared the data. Nothing is stored until restart(). */
  storeChanged(): void;
  /** The program has trapped, and a fresh one is ready for restart(). */
  crashed(): void;
}

const clockHost: Host = {
  steadyMs: (): number => performance.now(),
  calendarMs: (): number => Date.now(),
  minutesBehindUtc: (time: number): number => new Date(time).getTimezoneOffset(),
  random: (): unknown => crypto.getRandomValues(new Uint32Array(1))[0],
};

export async function loadEngine(listener: Listener): Promise<Engine> {
  const module = await compile();
  let answer = "";
  let files: Blob[] = [];
  let speech: Uint8Array = new Uint8Array();

  const workers = new Workers((kind, result) => {
    run((instance) => {
      if (result === null) {
        instance.exports.failJob(kind);
      } else {
        instance.give(result);
        instance.exports.finishJob(kind);
      }
    });
    listener.jobDone();
  });

  const instantiate = (): Promise<Instance> =>
    Instance.of(module, (instance) => ({
      ...clockHost,
      ...storageHost(instance),
      answer(address: number, size: number): void {
        answer = instance.text(address, size);
      },
      startJob(kind: number, address: number, size: number): void {
        workers.start(kind, { module, job: instance.bytes(address, size).slice(), files, speech });
      },
      endJob(kind: number): void {
        workers.end(kind);
      },
    }));

  let running: Instance | null = await instantiate();
  let spare: Instance | null = null;

  /** What a trap leaves of an instance is never used again. */
  function run<Value>(use: (instance: Instance) => Value): Value {
    if (running === null) throw new WebAssembly.RuntimeError("trapped");
    try {
      return use(running);
    } catch (error) {
      running = null;
      workers.endAll();
      void instantiate().then((fresh) => {
        spare = fresh;
        listener.crashed();
      });
      throw error;
    }
  }

  onClearedElsewhere(() => {
    running?.exports.clearedElsewhere();
    listener.storeChanged();
  });

  return {
    call(message: object, to = "handle"): unknown {
      const json = JSON.stringify(message);
      files = "content" in message ? (message.content as Blob[]) : [];
      run((instance) => {
        instance.give(json);
        instance.exports[to]();
      });
      return JSON.parse(answer);
    },
    async speak(code: string): Promise<void> {
      speech = await speechIn(code);
      run((instance) => {
        instance.give(speech);
        instance.exports.speak();
      });
    },
    exportData: (): string =>
      run((instance) => {
        instance.exports.exportData();
        return answer;
      }),
    importData: (text: string): string | null =>
      run((instance) => {
        // One character too many is enough to be refused.
        instance.give(text.slice(0, instance.exports.mostImportedBytes() + 1));
        return instance.exports.importData() ? null : answer;
      }),
    clearData(): void {
      run((instance) => {
        instance.exports.clearData();
      });
      announceCleared();
    },
    restart(): void {
      if (running === null) {
        [running, spare] = [spare, null];
      } else {
        run((instance) => {
          instance.exports.restart();
        });
      }
    },
  };
}
