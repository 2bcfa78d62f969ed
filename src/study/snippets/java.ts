import type { Shape, Value } from '../../input/signature.js';
import { isRecipe, type Recipe } from '../../puzzles/mistake.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { CASE_SECONDS, opening, PLAIN_CELL } from '../cases.js';

export const java = { name: 'Java', extension: 'java', command: 'java Solution.java', write };

/** In Java's usual 1 MiB, a search down 10,000 rooms overflows or not as the JIT compiler decides. */
const STACK_MEGABYTES = 4;

/**
 * It goes inside the class, where it can import nothing, and starts from a static block, since the
 * judge calls no `main` of the learner's. Each case loads the class anew, so statics start afresh.
 */
function write(puzzle: Puzzle): string {
  const types = puzzle.signature.parameters.map(({ shape }) => typeOf(shape));
  const cases = puzzle.mistakes.map(
    ({ args }) => `{${args.map((value, index) => spell(value, types[index])).join(', ')}},`,
  );
  return `static { if (System.setProperty("kotebot", "") == null) Kotebot.run(); }
static class Kotebot {
  static void run() {
    Object[][] cases = {
      ${cases.join('\n      ')}
    };
    var out = System.out;
    System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
    String line = String.join("|", ${JSON.stringify(opening(puzzle)).slice(1, -1)});
    for (Object[] args : cases) {
      String[] cell = {"T"};
      Thread thread = new Thread(null, () -> {
        try {
          String text = show(call(args));
          cell[0] = text.matches("${PLAIN_CELL}") ? text : "#" + Integer.toUnsignedString(text.hashCode());
        } catch (Throwable e) { cell[0] = "!" + (e.getCause() == null ? e : e.getCause()).getClass().getSimpleName(); }
      }, "case", ${STACK_MEGABYTES} << 20);
      thread.setDaemon(true);
      thread.start();
      try { thread.join(${CASE_SECONDS * 1000}); } catch (Exception e) {}
      line += "|" + cell[0];
      if (line.endsWith("|T")) break;
    }
    out.println(line + "|END");
    if (!line.endsWith("|T")) System.setOut(out);
  }
  static Object call(Object[] args) throws Exception {
    Class<?> type = new ClassLoader(null) {
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (var in = Solution.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
          byte[] code = in.readAllBytes();
          return defineClass(name, code, 0, code.length);
        } catch (Exception e) { throw new ClassNotFoundException(name); }
      }
    }.loadClass(Solution.class.getName());
    var make = type.getDeclaredConstructor();
    var method = type.getDeclaredMethod("solution", ${types.map((type) => `${type}.class`).join(', ')});
    make.setAccessible(true);
    method.setAccessible(true);
    return method.invoke(make.newInstance(), args);
  }
  static String show(Object v) {
    if (v instanceof java.util.List) v = ((java.util.List<?>) v).toArray();
    if (v instanceof String) return "\\"" + v + "\\"";
    if (v == null || !v.getClass().isArray()) return ("" + v).replace(".0", "");
    var list = new java.util.StringJoiner(",", "[", "]");
    for (int i = 0; i < java.lang.reflect.Array.getLength(v); i++) list.add(show(java.lang.reflect.Array.get(v, i)));
    return "" + list;
  }
}
public static void main(String[] args) {}`;
}

function typeOf(shape: Shape): string {
  if (shape.kind === 'list') return `${typeOf(shape.of)}[]`;
  if (shape.kind === 'integer') return shape.max < 2 ** 31 ? 'int' : 'long';
  return shape.kind === 'word' ? 'String' : 'String[]';
}

function spell(value: Value | Recipe, type: string): string {
  if (!isRecipe(value)) {
    const json = JSON.stringify(value).replaceAll('[', '{').replaceAll(']', '}');
    const text = type.startsWith('long') ? json.replace(/\d+/g, '$&L') : json;
    return typeof value === 'object' ? `new ${type}${text}` : text;
  }
  const each = (count: number, item: string): string => {
    const map = { 'int[]': 'map', 'long[]': 'mapToLong' }[type] ?? 'mapToObj';
    const array = map === 'mapToObj' ? `${type}::new` : '';
    return `java.util.stream.IntStream.range(0, ${count}).${map}(i -> ${item}).toArray(${array})`;
  };
  if (value.kind === 'lap') return each(value.last + 1, `i % ${value.last} + 1`);
  if (value.kind === 'chain') {
    return each(value.rooms, `new int[]{i < ${value.rooms - 1} ? i + 1 : -1, -1}`);
  }
  const { items, times } = value;
  const item =
    items.length === 1 ? JSON.stringify(items[0]) : `${spell(items, type)}[i % ${items.length}]`;
  return each(items.length * times, item);
}
