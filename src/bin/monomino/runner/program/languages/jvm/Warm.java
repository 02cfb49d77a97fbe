package monomino$support;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.jar.JarFile;

/**
 * A server of warm runs: runner/warm.rs has the protocol. Each run gets a new class loader, and so
 * fresh static fields. If one leaves anything else behind, such as a thread, the server exits.
 *
 * <p>The arguments are the solution's folder of classes and its main class, or just its jar.
 */
public class Warm {
    static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    static Warm server;
    /** Whether the solution opens the standard streams anew, and so would notice a real close. */
    static boolean usesDescriptors;
    private static BufferedReader console;

    final Map<String, byte[]> classes = new HashMap<>();
    private URLClassLoader files;
    private String mainClass;
    private volatile int status;
    private volatile Thread exited;

    public static void main(String[] args) throws Exception {
        new Warm().open(args).serve();
    }

    Warm open(String[] args) throws IOException {
        File code = new File(args[0]);
        files = new URLClassLoader(new URL[] {code.toURI().toURL()}, null);
        if (code.isFile()) {
            try (JarFile jar = new JarFile(code)) {
                mainClass = jar.getManifest().getMainAttributes().getValue("Main-Class");
            }
        } else {
            mainClass = args[1];
        }
        return server = this;
    }

    void serve() throws Exception {
        InputStream requests = new FileInputStream(FileDescriptor.err);
        Object clean = sharedState();
        for (int status = 0; sharedState().equals(clean); status = run()) {
            OUT.write(("\0end " + status + " " + peakBytes() + "\n").getBytes());
            if (requests.read() < 0) break;
        }
        Runtime.getRuntime().halt(0);
    }

    /** Runs the solution, and returns the status that a fresh JVM would exit with. */
    int run() throws Exception {
        // The streams are buffered as the real ones are, and once closed they stay so for this run.
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override public void close() { closed(); }
        }));
        System.setOut(new PrintStream(new BufferedOutputStream(OUT) {
            @Override public void close() throws IOException { flush(); closed(); }
        }, true));
        console = null;
        System.setErr(new PrintStream(new OutputStream() {
            @Override public void write(int ignored) {}
        }));
        status = 0;
        exited = null;
        ThreadGroup group = new ThreadGroup("solution") {
            // The death of a thread of its own leaves a JVM's status at 0.
            @Override public void uncaughtException(Thread thread, Throwable error) { crashed(error); }
        };
        new Thread(group, this::callMain, "main").start();
        for (Thread[] live = new Thread[2]; group.enumerate(live) > 0; live = new Thread[2]) {
            // A fresh JVM would stop these threads, which we cannot.
            boolean mustStop = exited == null ? live[0].isDaemon() : live[1] != null;
            if (mustStop) Runtime.getRuntime().halt(status);
            if (exited != null) break;
            live[0].join(1);
        }
        return status;
    }

    /** The next run needs the streams, so they stay open. If this run could tell, it must be the last. */
    void closed() {
        if (usesDescriptors) Runtime.getRuntime().halt(0);
    }

    private void callMain() {
        try {
            ClassLoader loader = new Loader();
            Thread.currentThread().setContextClassLoader(loader);
            Class<?> type = loader.loadClass(mainClass);
            Method main = findMain(type);
            Object owner = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                created(owner = constructor.newInstance());
            }
            main.setAccessible(true);
            main.invoke(owner, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
        } catch (Throwable error) {
            status = 1;
            crashed(error);
        }
    }

    /** From Java 25 on, main may lack its array. */
    private static Method findMain(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException lacksIt) {
            return type.getDeclaredMethod("main");
        }
    }

    /** Replaces Java 25's IO.readln, whose buffer would outlast the run. */
    public static String readln() throws IOException {
        if (console == null) console = new BufferedReader(new InputStreamReader(System.in));
        return console.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }

    /** Replaces System.exit, and like it never returns. */
    public static void exit(int status) {
        server.status = File.separatorChar == '/' ? status & 0xFF : status;
        server.exited = Thread.currentThread();
        while (true) java.util.concurrent.locks.LockSupport.park();
    }

    void crashed(Throwable error) {}

    void loaded(Class<?> type) {}

    void created(Object ownerOfMain) {}

    /** The part of a class file that follows its constants. */
    byte[] body(ClassFile file) throws IOException {
        return Arrays.copyOfRange(file.in.array(), file.bodyStart, file.in.limit());
    }

    private static Object sharedState() {
        return Arrays.asList(new HashMap<>(System.getProperties()), Locale.getDefault(),
            FileDescriptor.in.valid(), Thread.getDefaultUncaughtExceptionHandler());
    }

    /** The most resident memory so far, where the system tells, and else the size of the heap. */
    private static long peakBytes() {
        try (BufferedReader status = new BufferedReader(new FileReader("/proc/self/status"))) {
            for (String line; (line = status.readLine()) != null; ) {
                if (line.startsWith("VmHWM:")) {
                    return 1024 * Long.parseLong(line.substring(6, line.length() - 2).trim());
                }
            }
        } catch (IOException notLinux) {
            // The heap will do.
        }
        return Runtime.getRuntime().totalMemory();
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(Warm.class.getClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith("monomino$support.")) return Class.forName(name);
            boolean isOwn = !name.startsWith("kotlin.");
            if (!classes.containsKey(name)) {
                try (InputStream in = files.getResourceAsStream(name.replace('.', '/') + ".class")) {
                    if (in == null) throw new ClassNotFoundException(name);
                    ByteArrayOutputStream read = new ByteArrayOutputStream();
                    byte[] buffer = new byte[8192];
                    for (int count; (count = in.read(buffer)) > 0; ) read.write(buffer, 0, count);
                    byte[] bytes = read.toByteArray();
                    classes.put(name, isOwn ? new ClassFile(bytes).rewritten() : bytes);
                } catch (IOException | RuntimeException unreadable) {
                    // A newer JDK may write what ClassFile cannot read. A fresh JVM then takes over.
                    Runtime.getRuntime().halt(1);
                }
            }
            Class<?> type = defineClass(name, classes.get(name), 0, classes.get(name).length);
            if (isOwn) loaded(type);
            return type;
        }
    }

    /** A class file's table of constants, to which more can be added. See JVMS chapter 4. */
    static final class ClassFile {
        static final int UTF8 = 1, CLASS = 7, STRING = 8, METHOD = 10, NAME_AND_TYPE = 12;
        /** The bytes that follow each tag, except for the text of a UTF8. */
        private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

        final ByteBuffer in;
        final int bodyStart;
        private final int[] starts;
        private final ByteArrayOutputStream added = new ByteArrayOutputStream();
        private int count;

        ClassFile(byte[] bytes) {
            in = ByteBuffer.wrap(bytes);
            starts = new int[count = in.getChar(8)];
            int at = 10;
            for (int index = 1; index < count; index++) {
                int tag = bytes[starts[index] = at];
                at += 1 + SIZES[tag] + (tag == UTF8 ? in.getChar(at + 1) : 0);
                if (SIZES[tag] == 8) index++; // A long or a double takes two places.
            }
            bodyStart = at;
        }

        String text(int index) throws IOException {
            int at = starts[index] + 1;
            return new DataInputStream(new ByteArrayInputStream(in.array(), at, in.limit())).readUTF();
        }

        /** The constant that the first or second half of another points to. */
        private int part(int index, int half) {
            return in.getChar(starts[index] + 1 + 2 * half);
        }

        int add(String text) throws IOException {
            added.write(UTF8);
            new DataOutputStream(added).writeUTF(text);
            return count++;
        }

        int add(int tag, int... parts) throws IOException {
            added.write(tag);
            for (int part : parts) new DataOutputStream(added).writeShort(part);
            return count++;
        }

        /** The class, with each call of a method that Warm replaces turned into one of Warm's. */
        byte[] rewritten() throws IOException {
            for (int index = 1; index < starts.length; index++) {
                int tag = starts[index] == 0 ? 0 : in.get(starts[index]);
                usesDescriptors |= tag == CLASS && text(part(index, 0)).equals("java/io/FileDescriptor");
                if (tag != METHOD) continue;
                String method = text(part(part(index, 0), 0)) + "." + text(part(part(index, 1), 0));
                if (method.equals("java/lang/System.exit") || method.equals("java/lang/IO.readln")) {
                    in.putChar(starts[index] + 1, (char) add(CLASS, add("monomino$support/Warm")));
                } else if (method.equals("java/lang/Runtime.addShutdownHook")) {
                    throw new IOException("only a fresh JVM runs a shutdown hook");
                }
            }
            byte[] body = server.body(this);
            return ByteBuffer.allocate(bodyStart + added.size() + body.length)
                .put(in.array(), 0, bodyStart).putChar(8, (char) count)
                .put(added.toByteArray()).put(body).array();
        }
    }
}
