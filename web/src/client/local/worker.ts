// A worker's whole script: it passes messages to the engine, as the host or as a helper.
import createEngine, { type Engine } from "made:emscripten";
import { type Briefing, type FromWorker, messageOf, type Output } from "./messages";

const TICK_MS = 1000;

const tell = (message: FromWorker) => postMessage(message);

function exchange(engine: Engine, message: string): string {
  const pointer = engine.stringToNewUTF8(message);
  const reply = engine.UTF8ToString(engine._vedette_exchange(pointer));
  engine._free(pointer);
  if (reply.startsWith("!")) throw new Error(reply.slice(1));
  return reply;
}

/** Its ticks come from here, since a hidden page's timers are slowed. */
function asHost(engine: Engine): (message: string) => void {
  let goingOn = 0;
  setInterval(() => take(messageOf({ kind: "tick" })), TICK_MS);
  return (message) => {
    const output: Output = JSON.parse(exchange(engine, message));
    clearTimeout(goingOn);
    if (output.more) goingOn = setTimeout(() => take(messageOf({ kind: "go-on" })));
    if (Object.keys(output).length > 0) tell({ output });
  };
}

async function start({ compiled, opening }: Briefing): Promise<(message: string) => void> {
  const engine = await createEngine({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(compiled, imports)),
  });
  if (!opening) return (message) => tell({ answer: exchange(engine, message) });
  const pass = asHost(engine);
  for (const message of opening.splice(0)) pass(message);
  return pass;
}

let started: ReturnType<typeof start> | undefined;
const fail = (error: unknown) => tell({ failure: String(error) });

function take(message: string): void {
  started?.then((pass) => pass(message)).catch(fail);
}

addEventListener("message", ({ data }: MessageEvent<Briefing | string>) => {
  if (typeof data === "string") return take(data);
  started = start(data);
  started.catch(fail);
});
