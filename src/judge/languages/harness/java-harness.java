package kotebot;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Calls a learner's `solution` once for each line of arguments. judge/harness.ts has the protocol. */
// This file's name is one that no class can have, so that it never clashes with theirs.
class Harness {
    /** Takes the folder of their classes, and then any libraries. */
    public static void main(String[] paths) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        System.setIn(new ByteArrayInputStream(new byte[0]));
        String marker = requests.readLine();

        URL[] urls = new URL[paths.length];
        for (int index = 0; index < paths.length; index++) urls[index] = new File(paths[index]).toURI().toURL();
        ClassLoader libraries = new URLClassLoader(Arrays.copyOfRange(urls, 1, urls.length), Harness.class.getClassLoader().getParent());
        Loader loader = new Loader(urls[0], libraries);
        String className = solutionClass(classesIn(new File(paths[0]), ""), new Loader(urls[0], libraries));
        for (String line; (line = requests.readLine()) != null; ) {
            List<?> args = (List<?>) Json.read(line);
            System.setOut(new Silence());
            System.setErr(new Silence());
            replies.print("\n" + marker + "{\"kind\":\"started\"}\n");
            replies.print("\n" + marker + call(loader, className, args) + "\n");
            if (loader.holdsState()) loader = new Loader(urls[0], libraries);
        }
    }

    static List<String> classesIn(File folder, String prefix) {
        List<String> names = new ArrayList<>();
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) names.addAll(classesIn(file, name + "."));
            else if (name.endsWith(".class")) names.add(name.substring(0, name.lastIndexOf('.')));
        }
        return names;
    }

    /** Of the classes that have a method `solution`: the one called Solution, or else the only one. */
    static String solutionClass(List<String> names, ClassLoader loader) throws ClassNotFoundException {
        Set<String> found = new HashSet<>();
        for (String name : names) {
            if (name.startsWith("kotebot.Harness") || name.equals("kotebot.Json")) continue;
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (!isSolution(method)) continue;
                if (name.matches("(.*[.$])?Solution")) return name;
                found.add(name);
            }
        }
        return found.size() == 1 ? found.iterator().next() : "";
    }

    /** Kotlin adds its module's name to an `internal` function's. */
    static boolean isSolution(Method method) {
        String name = method.getName();
        return (name.equals("solution") || name.equals("solution$main")) && !Modifier.isAbstract(method.getModifiers());
    }

    static String call(ClassLoader loader, String className, List<?> args) {
        Object result;
        try {
            result = invoke(loader.loadClass(className), args);
        } catch (ClassNotFoundException | NoSuchMethodException | InstantiationException error) {
            return "{\"kind\":\"noSolution\"}";
        } catch (Throwable error) {
            return message("threw", "text", ownPartOf(error.getCause() == null ? error : error.getCause()));
        }
        try {
            return message("returned", "value", result);
        } catch (IllegalArgumentException error) {
            return message("strange", "text", result instanceof Object[] ? Arrays.deepToString((Object[]) result) : String.valueOf(result));
        }
    }

    /** Of the overloads that fit the arguments, a public one is preferred. */
    static Object invoke(Class<?> type, List<?> args) throws ReflectiveOperationException {
        List<Method> overloads = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            if (!isSolution(method) || method.getParameterCount() != args.size()) continue;
            overloads.add(Modifier.isPublic(method.getModifiers()) ? 0 : overloads.size(), method);
        }
        for (Method method : overloads) {
            try {
                Object[] values = new Object[args.size()];
                for (int index = 0; index < values.length; index++) {
                    values[index] = convert(args.get(index), method.getGenericParameterTypes()[index]);
                }
                method.setAccessible(true);
                return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instanceOf(type), values);
            } catch (IllegalArgumentException | ClassCastException misfit) {
                // Their own errors come wrapped, so this one is about the parameters' types.
            }
        }
        throw new NoSuchMethodException();
    }

    static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instanceOf(type.getEnclosingClass())) : constructor.newInstance();
    }

    static Object convert(Object value, Type type) {
        if (value instanceof String) return value;
        if (value instanceof Long) {
            long number = (Long) value;
            if (type != int.class && type != Integer.class) return value;
            if (number != (int) number) throw new ArithmeticException(number + " does not fit in an int parameter");
            return (int) number;
        }
        List<?> items = (List<?>) value;
        if (type instanceof ParameterizedType) {
            List<Object> list = new ArrayList<>();
            for (Object item : items) list.add(convert(item, ((ParameterizedType) type).getActualTypeArguments()[0]));
            return list;
        }
        Class<?> itemType = ((Class<?>) type).getComponentType();
        if (itemType == null) throw new IllegalArgumentException();
        Object array = Array.newInstance(itemType, items.size());
        for (int index = 0; index < items.size(); index++) Array.set(array, index, convert(items.get(index), itemType));
        return array;
    }

    static String ownPartOf(Throwable error) {
        StringBuilder text = new StringBuilder(error.toString());
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getClassName().matches("(kotebot|jdk\\.internal\\.reflect|sun\\.reflect)\\..*")) break;
            text.append("\n    at ").append(frame);
        }
        return text.toString();
    }

    static String message(String kind, String key, Object value) {
        return "{\"kind\":\"" + kind + "\",\"" + key + "\":" + Json.write(value, new StringBuilder()) + "}";
    }

    /** Loading anew resets static fields. It is slow, so classes that have none are kept. */
    static class Loader extends URLClassLoader {
        final List<Class<?>> loaded = new ArrayList<>();

        Loader(URL classes, ClassLoader libraries) { super(new URL[] {classes}, libraries); }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            Class<?> type = super.findClass(name);
            loaded.add(type);
            return type;
        }

        boolean holdsState() {
            for (int index = 0; index < loaded.size(); index++) {
                for (Field field : loaded.get(index).getDeclaredFields()) {
                    boolean isConstant = Modifier.isFinal(field.getModifiers()) && (field.getType().isPrimitive() || field.getType() == String.class);
                    if (Modifier.isStatic(field.getModifiers()) && !isConstant) return true;
                }
            }
            return false;
        }
    }

    /** Skips even the formatting, so that a print in a loop costs no time. */
    static class Silence extends PrintStream {
        Silence() { super(new ByteArrayOutputStream()); }
        @Override public void write(int one) {}
        @Override public void write(byte[] bytes, int start, int length) {}
        @Override public void print(String text) {}
        @Override public void println(String text) {}
        @Override public void println(Object value) {}
        @Override public PrintStream format(String format, Object... values) { return this; }
    }
}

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
