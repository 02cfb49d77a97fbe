package monomino$support;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;

/**
 * Runs a solution, and prints what is in its variables: program/hook.rs has the format. Instrumenter
 * makes the solution call the three public methods. With -Donce it runs once, and else as a server.
 */
public final class Hook extends Warm {
    /** A board has about ten rows, or as one flat array about 150 cells. Longer arrays are cut. */
    private static final int MAX_ROWS = 32, MAX_CELLS = 256;
    /** Deep enough for game.lanes[1].cells[5][0].id, and an end to any cycle. */
    private static final int MAX_DEPTH = 7, MAX_TEXT = 1 << 19;
    /** The inputs are short, so a run that makes this many jumps is in an endless loop. */
    private static final int MAX_JUMPS = 5_000_000;

    private static final Map<String, Class<?>> types = new LinkedHashMap<>();
    private static final Map<String, Object> locals = new LinkedHashMap<>();
    private static final Set<String> watched = new HashSet<>(), onTheWay = new HashSet<>();
    private static final Set<StackTraceElement> linesSinceChange = new HashSet<>();
    private static final Map<String, List<int[]>> inlined = new HashMap<>();
    private static String lastValues;
    private static boolean isReading, hasStopped;
    private static int jumps;

    public static void main(String[] args) throws Exception {
        Warm hook = new Hook().open(args);
        if (System.getProperty("once") != null) Runtime.getRuntime().halt(hook.run());
        hook.serve();
    }

    @Override
    int run() throws Exception {
        for (Collection<?> old : Arrays.asList(types.keySet(), locals.keySet(), watched, onTheWay, linesSinceChange)) old.clear();
        lastValues = "";
        hasStopped = false;
        jumps = 0;
        Path list = Paths.get(System.getenv("MONOMINO_WATCH"));
        if (Files.exists(list)) watched.addAll(Files.readAllLines(list));
        for (String path : watched) {
            for (int end = 0; end <= path.length(); end++) onTheWay.add(path.substring(0, end));
        }
        int status = super.run();
        if (!hasStopped) report("end", null, memory());
        return status;
    }

    @Override
    byte[] body(ClassFile file) throws IOException {
        return new Instrumenter(file).body();
    }

    @Override
    void loaded(Class<?> type) {
        types.put(type.getName(), type);
    }

    @Override
    void created(Object ownerOfMain) {
        local(ownerOfMain, "this");
    }

    /** The hook judges nothing, so a close that does not happen is no harm. */
    @Override
    void closed() {}

    @Override
    void crashed(Throwable error) {
        while (error.getCause() != null) error = error.getCause();
        stop("crash", error);
    }

    private static void stop(String occasion, Throwable here) {
        hasStopped = true;
        report(occasion, here, memory());
    }

    /** Follows whatever may have written to a board. */
    public static void wrote() {
        if (watched.isEmpty() || isReading) return;
        String values = memory();
        noteLine();
        if (values.equals(lastValues)) return;
        report("change", new Throwable(), lastValues = values);
        linesSinceChange.clear();
    }

    /** Comes before each jump. */
    public static void jump() {
        if (!watched.isEmpty() && !isReading) noteLine();
        if (++jumps == MAX_JUMPS) {
            stop("hang", new Throwable());
            exit(1);
        }
    }

    private static void noteLine() {
        Throwable here = new Throwable();
        // This method and the one that called it come first.
        if (linesSinceChange.add(here.getStackTrace()[2])) report("line", here, "");
    }

    /** Hears of each object that is put in a local variable, as nothing else can read those. */
    public static void local(Object value, String path) {
        locals.put(path, value);
    }

    private static void report(String occasion, Throwable here, String values) {
        StringBuilder text = new StringBuilder("\1").append(occasion);
        for (StackTraceElement call : here == null ? new StackTraceElement[0] : here.getStackTrace()) {
            if (types.containsKey(call.getClassName())) {
                text.append('\t').append(line(call)).append(' ').append(function(call));
            }
        }
        try {
            OUT.write(text.append('\n').append(values).toString().getBytes("UTF-8"));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** A lambda, which javac calls lambda$main$0, counts as part of its method. */
    private static String function(StackTraceElement call) {
        String name = call.getMethodName();
        return name.startsWith("lambda$") ? name.split("\\$")[1] : name;
    }

    /** Kotlin numbers inlined code past the end of the file, and its class has a map back (JSR 45). */
    private static int line(StackTraceElement call) {
        for (int[] range : inlined.computeIfAbsent(call.getClassName(), Hook::inlinedRanges)) {
            int past = call.getLineNumber() - range[2];
            if (past >= 0 && past < range[1] * range[3]) return range[0] + past / range[3];
        }
        return call.getLineNumber();
    }

    /** Each has its first line in the source, their count, its first number, and the numbers for a line. */
    private static List<int[]> inlinedRanges(String type) {
        String bytes = new String(server.classes.get(type), java.nio.charset.StandardCharsets.ISO_8859_1);
        List<int[]> ranges = new ArrayList<>();
        for (Matcher it = Pattern.compile("\n(\\d+)#1(?:,(\\d+))?:(\\d+)(?:,(\\d+))?").matcher(bytes); it.find(); ) {
            int[] range = new int[4];
            for (int at = 0; at < 4; at++) range[at] = it.group(at + 1) == null ? 1 : Integer.parseInt(it.group(at + 1));
            ranges.add(range);
        }
        return ranges;
    }

    private static String memory() {
        isReading = true;
        StringBuilder found = new StringBuilder();
        for (Class<?> type : new ArrayList<>(types.values())) {
            fields(type.getName().concat(":"), type, null, 0, found);
        }
        for (String path : new ArrayList<>(locals.keySet())) walk(path, locals.get(path), 0, found);
        isReading = false;
        return found.toString();
    }

    /** Walks the fields of an object, or for null the static ones of its class. */
    private static void fields(String prefix, Class<?> type, Object owner, int depth, StringBuilder found) {
        if (!watched.isEmpty() && !onTheWay.contains(prefix)) return;
        for (Field field : type.getDeclaredFields()) {
            if (field.isSynthetic() || Modifier.isStatic(field.getModifiers()) != (owner == null)) continue;
            try {
                field.setAccessible(true);
                walk(prefix.concat(field.getName()), field.get(owner), depth, found);
            } catch (IllegalAccessException | LinkageError unreadable) {
                // Its class failed to start, so it holds no board.
            }
        }
    }

    private static void walk(String path, Object value, int depth, StringBuilder found) {
        if (value == null || depth > MAX_DEPTH || found.length() > MAX_TEXT) return;
        if (!watched.isEmpty() && !onTheWay.contains(path)) return;
        long number = number(value);
        if (number != 0 && (watched.isEmpty() || watched.contains(path))) {
            found.append("\1=").append(number).append(' ').append(path).append('\n');
        }
        if ((value instanceof List || value.getClass().isArray()) && (watched.isEmpty() || watched.contains(path.concat("@")))) {
            found.append("\1=").append(System.identityHashCode(value)).append(' ').append(path).append("@\n");
        }
        if (value instanceof Flushable) flush((Flushable) value);
        if (value instanceof CharSequence) value = value.toString().toCharArray();
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                walk(index(path, entry.getKey()), entry.getValue(), depth + 1, found);
            }
        } else if (value.getClass().isArray()) {
            int length = Math.min(Array.getLength(value), value instanceof Object[][] ? MAX_ROWS : MAX_CELLS);
            for (int at = 0; at < length; at++) walk(index(path, at), Array.get(value, at), depth + 1, found);
        } else {
            for (Class<?> type = value.getClass(); types.containsKey(type.getName()); type = type.getSuperclass()) {
                fields(path.concat("."), type, value, depth + 1, found);
            }
        }
    }

    private static void flush(Flushable stream) {
        try {
            stream.flush();
        } catch (IOException closed) {
            // Closing has flushed it.
        }
    }

    private static String index(String path, Object at) {
        return new StringBuilder(path).append('[').append(at).append(']').toString();
    }

    private static long number(Object value) {
        if (value instanceof Number) return ((Number) value).longValue();
        if (value instanceof Character) return (Character) value;
        if (value instanceof Boolean) return (Boolean) value ? 1 : 0;
        if (value instanceof Enum) return 1 + ((Enum<?>) value).ordinal();
        if (value instanceof Collection) return ((Collection<?>) value).size();
        return value instanceof String ? value.hashCode() : 1;
    }
}
