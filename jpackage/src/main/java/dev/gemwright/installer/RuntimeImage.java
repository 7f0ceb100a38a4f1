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

    private static final String JGIT = "org.eclipse.jgit";

    private RuntimeImage() {}

    static void link(Build build, Platform platform) throws IOException {
        Path runtime = build.runtime();
        Folders.delete(runtime);
        List<Path> jars = build.jars();
        // Not compressed: the installer packs it better, and the studio starts sooner.
        ProgramCall.ofJdk("jlink")
                .with("--module-path", modulePath(build, jars), "--ignore-signing-information")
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

    /** jlink takes only true modules, so JGit's place goes to a copy that has a descriptor. */
    private static String modulePath(Build build, List<Path> jars) throws IOException {
        Path jgit = jars.stream()
                .filter(jar -> String.valueOf(jar.getFileName()).startsWith(JGIT))
                .findFirst()
                .orElseThrow(() -> new IOException("JGit is not among the editor's libraries"));
        String others = jars.stream()
                .filter(jar -> !jar.equals(jgit))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        Path copy = Files.copy(jgit, build.work().resolve("jgit.jar"));
        ProgramCall.ofJdk("javac")
                .with("--module-path", others, "--patch-module", JGIT + "=" + jgit)
                .with("-d", build.work(), build.source("jgit/module-info.java"))
                .run();
        ProgramCall.ofJdk("jar")
                .with("--update", "--file", copy, "-C", build.work(), "module-info.class")
                .run();
        return others + File.pathSeparator + copy;
    }

    // Line numbers stay, for the log. Only on Linux do a JDK's libraries carry their symbols.
    private static List<String> stripping() {
        return Files.isExecutable(Path.of("/usr/bin/objcopy")) && "Linux".equals(System.getProperty("os.name"))
                ? List.of("--strip-native-debug-symbols", "exclude-debuginfo-files")
                : List.of();
    }
}
