package dev.gemwright.installer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The runtime with a native launcher: a folder that runs from anywhere. */
final class AppImage {
    static final List<String> ABOUT = List.of(
            "--vendor", "The Gemwright contributors",
            "--copyright", "Copyright The Gemwright contributors",
            "--description", "Gemwright");

    private AppImage() {}

    static Path make(Build build, Platform platform) throws IOException {
        Folders.delete(build.images());
        ProgramCall call = ProgramCall.ofJdk("jpackage")
                .with("--type", "app-image", "--dest", build.images(), ABOUT, platform.imageOptions())
                .with("--runtime-image", build.runtime(), "--module", Build.ENTRY);
        javaOptions().forEach(option -> call.with("--java-options", option));
        call.run();
        return platform.image();
    }

    static List<String> javaOptions() {
        // The JVM's counters would be a file outside the user's own folders.
        List<String> options = new ArrayList<>(List.of("-XX:-UsePerfData"));
        // A start would keep the optimising compiler busy with code that runs once. Bots pass these counts at once.
        options.add("-XX:Tier4InvocationThreshold=200000");
        options.add("-XX:Tier4MinInvocationThreshold=20000");
        options.add("-XX:Tier4CompileThreshold=600000");
        options.add("-XX:Tier4BackEdgeThreshold=6000000");
        // The heap is small, and this collector costs the least at a start and in the bots' loops.
        options.add("-XX:+UseSerialGC");
        // Room for all of a start's garbage.
        options.add("-Xmn256m");
        // These JDKs warn on the console about what JavaFX does.
        if (Runtime.version().feature() >= 24) {
            options.add("--enable-native-access=javafx.graphics");
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        return options;
    }
}
