// Calls a learner's `solution` once for each line of arguments. judge/judge.ts has the protocol.
/* oxlint-disable typescript/explicit-function-return-type, typescript/no-unsafe-argument, typescript/no-unsafe-assignment, typescript/no-unsafe-call, typescript/no-unsafe-member-access, typescript/no-unsafe-return -- plain JavaScript has no types */
const { readFileSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { createInterface } = require('node:readline');
const { Writable } = require('node:stream');
const { inspect } = require('node:util');
const { compileFunction } = require('node:vm');

const [copy, filename, marker] = process.argv.slice(2);
const send = (message) => writeFileSync(1, `\n${marker}${JSON.stringify(message)}\n`);

function compile() {
  const source = readFileSync(copy, 'utf8').replace(
    /^export (default )?(?=function|const|let|var|class)/gm,
    '',
  );
  const parameters = ['module', 'exports', 'require', '__filename', '__dirname'];
  // Alone first, so that a syntax error never quotes the line that is added.
  compileFunction(source, parameters, { filename });
  const ending = "\n;return typeof solution === 'function' ? solution : module.exports.solution;";
  return compileFunction(source + ending, parameters, { filename });
}

/** Runs the whole file again, so that no variable keeps a value from an earlier call. */
function call(runFile, args) {
  const globals = new Set(Object.keys(globalThis));
  let solution;
  try {
    const module = { exports: {} };
    const file = path.resolve(filename);
    solution = runFile(module, module.exports, createRequire(file), file, path.dirname(file));
    return solution ? describe(solution(...args)) : { kind: 'noSolution' };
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
  let runFile;
  try {
    runFile = compile();
  } catch (error) {
    return send({ kind: 'uncompilable', text: ownPartOf(error) });
  }
  for await (const line of createInterface({ input: process.stdin })) {
    const args = JSON.parse(line);
    send({ kind: 'started' });
    send(call(runFile, args));
  }
}

void main();
