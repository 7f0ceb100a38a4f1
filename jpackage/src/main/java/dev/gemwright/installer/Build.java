package dev.gemwright.installer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipFile;

/** Where one build reads and writes. */
record Build(Path root, String version) {
    static final String MODULE = "dev.gemwright.editor";
    static final String ENTRY = MODULE + "/" + MODULE + ".launcher.Main";

    /** A file or folder under {@code jpackage}. */
    Path source(String name) {
        return root.resolve("jpackage").resolve(name);
    }

    Path target() {
        return source("target");
    }

    Path runtime() {
        return target().resolve("runtime");
    }

    /** The folder that holds the app image. */
    Path images() {
        return target().resolve("image");
    }

    /** For what no one needs afterwards. */
    Path work() {
        return target().resolve("work");
    }

    /** Gemwright's jar and those that it needs, less the empty ones that OpenJFX has beside each platform's. */
    List<Path> jars() throws IOException {
        List<Path> jars = new ArrayList<>(List.of(root.resolve("editor/target/gemwright.jar")));
        for (Path jar : Folders.list(root.resolve("editor/target/lib"))) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                if (zip.stream().anyMatch(entry -> entry.getName().endsWith(".class"))) {
                    jars.add(jar);
                }
            }
        }
        return jars;
    }
}
