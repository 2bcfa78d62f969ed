package kotebot;

import java.lang.reflect.Array;
import java.util.*;

/** As much JSON as the puzzles need. The JDK has none. */
class Json {
    /** Reads lists, whole numbers, and strings without escapes. */
    static Object read(String text) {
        Deque<List<Object>> open = new ArrayDeque<>();
        open.push(new ArrayList<>());
        for (int at = 0; at < text.length(); at++) {
            char first = text.charAt(at);
            int start = at;
            if (first == '[') {
                List<Object> list = new ArrayList<>();
                open.peek().add(list);
                open.push(list);
            } else if (first == ']') {
                open.pop();
            } else if (first == '"') {
                at = text.indexOf('"', start + 1);
                open.peek().add(text.substring(start + 1, at));
            } else if (first != ',') {
                while (Character.isDigit(text.charAt(at + 1))) at++;
                open.peek().add(Long.valueOf(text.substring(start, at + 1)));
            }
        }
        return open.pop().get(0);
    }

    static StringBuilder write(Object value, StringBuilder text) {
        if (value instanceof List) value = ((List<?>) value).toArray();
        if (value instanceof Number && Double.isFinite(((Number) value).doubleValue())) return text.append(value);
        if (value instanceof String) {
            text.append('"');
            for (char one : ((String) value).toCharArray()) {
                if (one < ' ' || one == '"' || one == '\\') text.append(String.format("\\u%04x", (int) one));
                else text.append(one);
            }
            return text.append('"');
        }
        if (value == null || !value.getClass().isArray()) throw new IllegalArgumentException();
        text.append('[');
        for (int index = 0; index < Array.getLength(value); index++) {
            write(Array.get(value, index), text.append(index > 0 ? "," : ""));
        }
        return text.append(']');
    }
}
