package monomino;

import java.io.*;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.*;
import java.util.jar.JarFile;

/**
 * Runs a solution on many inputs in one JVM. Each gets a new class loader, and so fresh static
 * fields. If a run leaves anything else behind, such as a thread or a file, the rest are not run.
 */
public final class Warm {
    private static final int MAX_OUTPUT = 4096;

    public static void main(String[] args) throws Exception {
        File code = new File(args[0]);
        String name = code.isFile() ? mainClassOf(code) : args[1];
        long limit = Long.parseLong(args[2]);
        PrintStream out = System.out, err = System.err;
        // An input holds no `;`, so this reads all of them.
        String[] inputs = new Scanner(System.in).useDelimiter(";").next().split("\n\n");
        for (int number = 0; number < inputs.length; number++) {
            Object before = sharedState();
            Capture output = new Capture();
            System.setIn(new BufferedInputStream(
                new ByteArrayInputStream((inputs[number].trim() + "\n").getBytes())));
            // It is buffered as the real one is, so what is never flushed is lost here too.
            System.setOut(new PrintStream(new BufferedOutputStream(output), true));
            System.setErr(new PrintStream(new Capture()));
            Threads threads = new Threads();
            new Thread(threads, () -> threads.run(code, name), "main").start();
            boolean isClean = threads.endWithin(limit) && sharedState().equals(before);
            System.setOut(out);
            System.setErr(err);
            if (!isClean) Runtime.getRuntime().halt(0);
            boolean isWhole = !threads.failed && output.size() < MAX_OUTPUT;
            out.print(number + " " + (isWhole ? output.toString().replace('\n', ' ') : "") + "\n");
            out.flush();
        }
    }

    private static String mainClassOf(File jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    private static Object sharedState() {
        return Arrays.asList(
            new HashMap<>(System.getProperties()), Locale.getDefault(), new File(".").list().length);
    }

    /** Keeps the start of what is written. */
    private static final class Capture extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            if (size() < MAX_OUTPUT) super.write(bytes, from, length);
        }

        @Override
        public synchronized void write(int oneByte) {
            if (size() < MAX_OUTPUT) super.write(oneByte);
        }
    }

    /** The threads of one run. */
    private static final class Threads extends ThreadGroup {
        volatile boolean failed;

        Threads() {
            super("solution");
        }

        void run(File code, String name) {
            try {
                URL[] path = {code.toURI().toURL()};
                ClassLoader loader = new URLClassLoader(path, Warm.class.getClassLoader().getParent());
                Thread.currentThread().setContextClassLoader(loader);
                Method main = loader.loadClass(name).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable error) {
                failed = true;
            }
        }

        boolean endWithin(long milliseconds) throws InterruptedException {
            long deadline = System.nanoTime() + milliseconds * 1_000_000;
            for (Thread[] one = new Thread[1]; enumerate(one) > 0; ) {
                long left = (deadline - System.nanoTime()) / 1_000_000;
                // A fresh JVM would not wait for a daemon.
                if (left <= 0 || one[0].isDaemon()) return false;
                one[0].join(left);
            }
            return true;
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            failed = true;
        }
    }
}
