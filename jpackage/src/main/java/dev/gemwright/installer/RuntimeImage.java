package dev.gemwright.installer;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A Java runtime that holds Gemwright, its libraries, and no more of the JDK than they need. */
final class RuntimeImage {
    private static final Pattern NATIVE_LIBRARY = Pattern.compile("[^/]+\\.(so|dll|dylib)");

    /** The libraries that are no true modules, each after those that it needs. */
    private static final List<String> UNDESCRIBED = List.of("org.eclipse.jgit", "hipparchus.core", "hipparchus.stat");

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

    /** jlink takes only true modules, so the place of each other library goes to a copy that has a descriptor. */
    private static String modulePath(Build build, List<Path> jars) throws IOException {
        List<Path> modules = new ArrayList<>(jars);
        for (String name : UNDESCRIBED) {
            Path jar = ModuleFinder.of(jars.toArray(Path[]::new))
                    .find(name)
                    .flatMap(ModuleReference::location)
                    .map(Path::of)
                    .orElseThrow(() -> new IOException(name + " is not among the editor's libraries"));
            modules.removeIf(other -> Objects.equals(other.getFileName(), jar.getFileName()));
            Path copy = Files.copy(jar, build.work().resolve(name + ".jar"));
            Path classes = build.work().resolve(name);
            ProgramCall.ofJdk("javac")
                    .with("--module-path", joined(modules), "--patch-module", name + "=" + jar)
                    .with("-d", classes, build.source("modules/" + name + "/module-info.java"))
                    .run();
            ProgramCall.ofJdk("jar")
                    .with("--update", "--file", copy, "-C", classes, "module-info.class")
                    .run();
            modules.add(copy);
        }
        return joined(modules);
    }

    private static String joined(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    // Line numbers stay, for the log. Only on Linux do a JDK's libraries carry their symbols.
    private static List<String> stripping() {
        return Files.isExecutable(Path.of("/usr/bin/objcopy")) && "Linux".equals(System.getProperty("os.name"))
                ? List.of("--strip-native-debug-symbols", "exclude-debuginfo-files")
                : List.of();
    }
}
