// Calls a learner's `solution` once for each line of arguments. judge/harness.ts has the protocol.
/* oxlint-disable typescript/explicit-function-return-type, typescript/no-unsafe-argument, typescript/no-unsafe-assignment, typescript/no-unsafe-call, typescript/no-unsafe-member-access, typescript/no-unsafe-return -- plain JavaScript has no types */
const { readFileSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { createInterface } = require('node:readline');
const { Writable } = require('node:stream');
const { pathToFileURL } = require('node:url');
const { inspect } = require('node:util');
const { compileFunction, SourceTextModule, SyntheticModule } = require('node:vm');

const [copy, filename] = process.argv.slice(2);
const source = readFileSync(copy, 'utf8');
const file = path.resolve(filename);
const theirRequire = createRequire(file);
const OWN_SOLUTION = "typeof solution === 'function' ? solution : undefined";

/** Gives a function that runs the whole file again, and returns its `solution`. */
function compile() {
  try {
    return compileScript();
  } catch (scriptError) {
    try {
      new SourceTextModule(source);
    } catch {
      throw scriptError;
    }
    return runAsModule;
  }
}

function compileScript() {
  // A plain `export` does not make it a module, whose strict mode would refuse more.
  const script = source.replace(/^export (default )?(?=function \w|const|let|var|class)/gm, '');
  const parameters = ['module', 'exports', 'require', '__filename', '__dirname'];
  // Alone first, so that a syntax error never quotes the line that is added.
  compileFunction(script, parameters, { filename });
  const run = compileFunction(`${script}\n;return ${OWN_SOLUTION};`, parameters, { filename });
  return () => {
    const module = { exports: {} };
    const own = run(module, module.exports, theirRequire, file, path.dirname(file));
    return own ?? module.exports.solution ?? module.exports;
  };
}

async function runAsModule() {
  const module = new SourceTextModule(`${source}\n;export const $own = ${OWN_SOLUTION};`, {
    identifier: filename,
    initializeImportMeta: (meta) => (meta.url = pathToFileURL(file).href),
  });
  await module.link(async (specifier) => {
    const imported = await import(theirRequire.resolve(specifier));
    return new SyntheticModule(Object.keys(imported), function () {
      for (const [name, value] of Object.entries(imported)) this.setExport(name, value);
    });
  });
  await module.evaluate();
  return module.namespace.$own ?? module.namespace.solution ?? module.namespace.default;
}

/** Runs the whole file again, so that no variable keeps a value from an earlier call. */
async function call(runFile, args) {
  const globals = new Set(Object.keys(globalThis));
  let solution;
  try {
    solution = await runFile();
    return typeof solution === 'function' ? describe(solution(...args)) : { kind: 'noSolution' };
  } catch (error) {
    return { kind: solution ? 'threw' : 'unloadable', text: ownPartOf(error) };
  } finally {
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
  }
}

function describe(result) {
  try {
    return { kind: 'returned', value: plain(result) };
  } catch {
    return { kind: 'strange', text: inspect(result, { breakLength: Infinity }) };
  }
}

function plain(value) {
  if (typeof value === 'string' || Number.isFinite(value)) return value;
  if (typeof value === 'bigint') return Number(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value, plain);
  throw new TypeError('Not a value that any puzzle returns');
}

function ownPartOf(error) {
  return String(error?.stack ?? inspect(error))
    .split('\n')
    .filter((line) => !/^\s+at /.test(line) || line.includes(`${filename}:`))
    .join('\n');
}

/** Opening the real streams would make their pipes non-blocking, and a long write fail. */
function silence() {
  const value = Object.assign(new Writable(), { write: () => true });
  Object.defineProperties(process, { stdout: { value }, stderr: { value } });
  for (const name of Object.keys(console)) if (/^[a-z]/.test(name)) console[name] = () => {};
}

async function main() {
  silence();
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const { value: marker } = await lines.next();
  const send = (message) => writeFileSync(1, `\n${marker}${JSON.stringify(message)}\n`);
  let runFile;
  try {
    runFile = compile();
  } catch (error) {
    return send({ kind: 'uncompilable', text: ownPartOf(error) });
  }
  for await (const line of lines) {
    const args = JSON.parse(line);
    send({ kind: 'started' });
    send(await call(runFile, args));
  }
}

void main();
