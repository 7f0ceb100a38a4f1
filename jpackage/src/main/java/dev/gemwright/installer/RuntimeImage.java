package dev.gemwright.installer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A Java runtime that holds Gemwright, its libraries, and no more of the JDK than they need. */
final class RuntimeImage {
    private static final Pattern NATIVE_LIBRARY = Pattern.compile("[^/]+\\.(so|dll|dylib)");

    private RuntimeImage() {}

    static void link(Build build, Platform platform) throws IOException {
        Path runtime = build.runtime();
        Folders.delete(runtime);
        List<Path> jars = build.jars();
        // Not compressed: the installer packs it better, and the studio starts sooner.
        ProgramCall.ofJdk("jlink")
                .with(
                        "--module-path",
                        jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)))
                .with("--add-modules", Build.MODULE, "--output", runtime)
                .with("--no-header-files", "--no-man-pages")
                .with("--exclude-resources", "regex:/javafx\\.graphics/" + NATIVE_LIBRARY.pattern())
                .with(stripping())
                .run();
        // Left in its module, JavaFX would unpack these into the user's home folder.
        for (Path jar : jars) {
            Folders.extract(jar, NATIVE_LIBRARY, runtime.resolve(platform.nativeFolder()));
        }
        LicenceNotices.write(build, jars, runtime.resolve("legal/gemwright"));
        ClassArchive.make(build);
    }

    // Line numbers stay, for the log. Only on Linux do a JDK's libraries carry their symbols.
    private static List<String> stripping() {
        return Files.isExecutable(Path.of("/usr/bin/objcopy")) && "Linux".equals(System.getProperty("os.name"))
                ? List.of("--strip-native-debug-symbols", "exclude-debuginfo-files")
                : List.of();
    }
}
