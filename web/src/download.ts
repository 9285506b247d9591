/**
 * Fetches and unpacks a file. The page unpacks it itself since many hosts compress nothing, and its name does not
 * end in .gz since others would then unpack it first.
 */
export async function download(file: Download, progress: (bytes: number) => void = () => {}): Promise<Response> {
  const response = await fetch(file.url);
  if (!response.ok || !response.body) throw new Error(`${file.url}: ${response.status}`);
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, next) {
      progress(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" }, // which compileStreaming insists on, and nothing else reads
  });
}

export async function bytesOf(source: Response | Blob): Promise<Bytes> {
  return new Uint8Array(await source.arrayBuffer());
}

export interface Program {
  module: WebAssembly.Module;
  base: Bytes;
}

/** Downloads all that the title screen needs, and compiles as it comes. `progress` is given a share from 0 to 1. */
export async function downloadProgram(progress: (share: number) => void): Promise<Program> {
  let done = 0;
  const count = (bytes: number) => {
    done += bytes;
    progress(done / (SITE.program.size + SITE.base.size));
  };
  const [module, base] = await Promise.all([
    WebAssembly.compileStreaming(download(SITE.program, count)),
    download(SITE.base, count).then(bytesOf),
  ]);
  return { module, base };
}

/** Hands over the sounds pack by pack, and tries again while the network is down. It stops once `wanted` is false. */
export async function downloadSounds(take: (pack: Bytes) => void, wanted: () => boolean): Promise<void> {
  const waiting = [...SITE.sounds];
  for (let next = waiting.shift(); next && wanted(); next = waiting.shift()) {
    const pack = await download(next)
      .then(bytesOf)
      .catch(() => undefined);
    if (!pack) {
      waiting.push(next);
      await new Promise((resume) => setTimeout(resume, 10_000));
    } else if (wanted()) {
      take(pack);
    }
  }
}
