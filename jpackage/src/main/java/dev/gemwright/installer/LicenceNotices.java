package dev.gemwright.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The licences of all that the installer bundles. */
final class LicenceNotices {
    private static final Pattern CARRIED =
            Pattern.compile("(?i)(?!.*\\.class)(.*/)?[^/]*(licen[sc]e|notice)[^/]*|about\\.html");

    private LicenceNotices() {}

    /** Fills the folder. A library that {@code NOTICES.txt} doesn't name in square brackets fails the build. */
    static void write(Build build, List<Path> jars, Path folder) throws IOException {
        Path index = build.source("licenses/NOTICES.txt");
        String named = Files.readString(index);
        for (Path jar : jars) {
            String library = String.valueOf(jar.getFileName()).replaceFirst("(-\\d.*)?\\.jar$", "");
            if (!library.startsWith("gemwright") && !named.contains("[" + library + "]")) {
                throw new IOException(index + " has no notice for [" + library + "]");
            }
            Folders.extract(jar, CARRIED, folder.resolve(library));
        }
        for (Path text : Folders.list(build.source("licenses"))) {
            Folders.copy(text, folder.resolve(text.getFileName()));
        }
        Folders.copy(build.root().resolve("LICENSE"), folder.resolve("LICENSE.txt"));
    }
}
