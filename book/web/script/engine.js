// Calls the WebAssembly module. The pages' worker and Node both use this.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} malloc
 * @property {(address: number) => void} free
 * @property {(request: number, length: number) => number} answer_web_request
 */

/**
 * The engine asks the system for random seeds and for nothing else. The C
 * library is given an empty environment, and no files or clock.
 * @param {WebAssembly.Module} module
 * @param {(bytes: Uint8Array<ArrayBuffer>) => unknown} randomise
 * @returns {Exports}
 */
function instantiate(module, randomise) {
  const NOT_SUPPORTED = 52;
  /** @type {WebAssembly.ModuleImports} */
  const imports = {};
  for (const { name } of WebAssembly.Module.imports(module)) imports[name] = () => NOT_SUPPORTED;
  imports.random_get = (/** @type {number} */ address, /** @type {number} */ size) => {
    randomise(new Uint8Array(instantiated.memory.buffer, address >>> 0, size));
    return 0;
  };
  imports.environ_sizes_get = (/** @type {number[]} */ ...addresses) => {
    for (const address of addresses) new DataView(instantiated.memory.buffer).setUint32(address >>> 0, 0);
    return 0;
  };
  const instantiated = /** @type {Exports} */ (
    new WebAssembly.Instance(module, { wasi_snapshot_preview1: imports }).exports
  );
  instantiated._initialize();
  return instantiated;
}

/**
 * @param {Exports} engine
 * @param {Uint8Array} request
 */
function exchangeRequest(engine, request) {
  const address = engine.malloc(request.length + 1) >>> 0;
  if (address) new Uint8Array(engine.memory.buffer).set(request, address);
  const reply = address && engine.answer_web_request(address, request.length) >>> 0;
  if (!reply) throw new RangeError("The engine has run out of memory.");
  const bytes = new Uint8Array(engine.memory.buffer, reply);
  const text = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0) - 1));
  engine.free(reply);
  engine.free(address);
  return text;
}

/**
 * Returns a function from a JSON request line to its reply line.
 * @param {WebAssembly.Module} module
 * @param {(bytes: Uint8Array<ArrayBuffer>) => unknown} randomise
 * @returns {(line: string) => string}
 */
export function createRequestHandler(module, randomise) {
  let engine = instantiate(module, randomise);
  return (line) => {
    try {
      return exchangeRequest(engine, new TextEncoder().encode(line));
    } catch (fault) {
      engine = instantiate(module, randomise); // its memory is in an unknown state
      throw fault;
    }
  };
}
