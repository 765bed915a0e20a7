// The worker: it unpacks Python and mubc from the page, and then answers one job at a time.
//
// It makes no Blob: in a worker that starts from a data: address, WebKit cannot read one.

const SITE = "site/";
// The first answer waits on imports. Writing bytecode and looking for garbage only slow them.
const PREPARATION = `
import gc, sys
sys.path.insert(0, "/${SITE}")
sys.dont_write_bytecode = True
gc.freeze()
gc.set_threshold(50_000)
`;

/** @type {(job: string, values: string) => string} */
let answer;

self.onmessage = async ({ data }) => {
  try {
    if (data.pack) {
      answer = await start(await unpack(data.pack, data.index));
      postMessage({ isReady: true });
    } else {
      postMessage({ answer: answer(data.job, data.values) });
    }
  } catch (error) {
    postMessage({ fault: `${error}` });
  }
};

/**
 * @param {string} pack
 * @param {[string, number][]} index
 */
async function unpack(pack, index) {
  const packed = await fetch(`data:application/gzip;base64,${pack}`);
  const unpacked = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unpacked.arrayBuffer());
  let end = 0;
  return new Map(index.map(([name, size]) => [name, bytes.subarray(end, (end += size))]));
}

/** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
async function start(files) {
  /** @param {string} name */
  const text = (name) => new TextDecoder().decode(files.get(name));
  /** @param {string} name */
  const load = (name) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  // Pyodide fetches its other files by name, from a folder that does not exist.
  self.fetch = async (address) =>
    new Response(files.get(`${address}`.replace(/.*\//, "")), {
      headers: { "Content-Type": "application/wasm" },
    });

  /** @type {[typeof import("pyodide"), any]} */
  const [{ loadPyodide }, runtime] = await Promise.all([
    load("pyodide.mjs"),
    load("pyodide.asm.mjs"),
  ]);
  const python = await loadPyodide({
    indexURL: "https://studio.invalid/",
    createPyodideModule: runtime.default,
    lockFileContents: text("pyodide-lock.json"),
  });
  postMessage({ mark: "pyodide" });

  /** @type {Promise<typeof import("@viz-js/viz")> | null} */
  const viz = files.has("viz.js") ? load("viz.js") : null;
  for (const [name, content] of files) {
    if (!name.startsWith(SITE)) continue;
    python.FS.mkdirTree(`/${name.replace(/\/[^/]*$/, "")}`);
    python.FS.writeFile(`/${name}`, content);
  }
  python.runPython(PREPARATION);
  const graphviz = await (await viz)?.instance();
  const bridge = python.pyimport("mubc.studio.bridge");
  bridge.connect(
    (/** @type {string} */ dot) => graphviz?.renderString(dot, { format: "json0" }),
    (/** @type {string} */ progress) => postMessage({ progress }),
    (/** @type {string} */ soFar) => postMessage({ soFar }),
  );
  return bridge.answer;
}
