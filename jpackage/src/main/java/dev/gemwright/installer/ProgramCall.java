package dev.gemwright.installer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A call of another program. */
final class ProgramCall {
    private final List<String> words = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();

    ProgramCall(Object... start) {
        with(start);
    }

    /** A tool of the JDK that runs the build. */
    static ProgramCall ofJdk(String tool) {
        return new ProgramCall(Path.of(System.getProperty("java.home"), "bin", tool));
    }

    /** Adds arguments; a list adds each of its items. */
    ProgramCall with(Object... arguments) {
        for (Object argument : arguments) {
            if (argument instanceof List<?> list) {
                with(list.toArray());
            } else {
                words.add(argument.toString());
            }
        }
        return this;
    }

    ProgramCall setting(String variable, Object value) {
        environment.put(variable, value.toString());
        return this;
    }

    /** Starts it, with its output going to a file. */
    Process start(Path output) throws IOException {
        return builder().redirectOutput(output.toFile()).start();
    }

    /** Runs it to its end. Its output is shown only if it fails. */
    void run() throws IOException {
        Process process = builder().start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(String.join(" ", words) + " failed:\n" + output);
        }
    }

    private ProcessBuilder builder() {
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().putAll(environment);
        return builder;
    }
}
