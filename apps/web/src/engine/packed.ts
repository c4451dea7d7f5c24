// The compressed blocks that build.js puts into the page.

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  // Uint8Array.from with a function takes many times as long.
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

function unpacked(id: string): ReadableStream<Uint8Array> | undefined {
  const base64 = document.getElementById(id)?.textContent ?? "";
  return new Response(bytesOf(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
}

export function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(
    new Response(unpacked("module"), { headers: { "Content-Type": "application/wasm" } }),
  );
}

/** What the program's speak() takes: the code on a line of its own, and then the table. */
export async function speechIn(code: string): Promise<Uint8Array> {
  if (code === "en") return new TextEncoder().encode(code);
  // The tables come last in the file, and may still be on their way.
  if (document.readyState === "loading")
    await new Promise((resolve) => {
      addEventListener("DOMContentLoaded", resolve);
    });
  return new Uint8Array(await new Response(unpacked(`language-${code}`)).arrayBuffer());
}
