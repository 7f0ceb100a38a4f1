package dev.gemwright.editor.document.pieces;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.disk.PortableNames;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The PNG files of the project in this folder. The messages of its failures are fit to show. */
public record ArtFolder(Path project) {
    private static final String NAME = "art";

    /** Whether a path, as written, leads down from a folder on every system. */
    static boolean staysInside(String path) {
        return !path.matches("(?s).*[\\\\:\\p{Cntrl}].*")
                && Stream.of(path.split("/", -1)).noneMatch(name -> name.isBlank() || name.equals(".."));
    }

    /** The file of a look, which must exist inside the project even once links are followed. */
    public Path locate(Look.Png png) throws IOException {
        Path file;
        try {
            file = PortableNames.resolve(project, png.path());
        } catch (IllegalArgumentException e) {
            throw new IOException(png.path() + " cannot be a file's name on this system", e);
        }
        if (!Files.isRegularFile(file)) {
            throw new IOException(png.path() + " is missing");
        }
        if (!isInside(file)) {
            throw new IOException(png.path() + " leads out of the project");
        }
        return file;
    }

    /** Copies a PNG into the project under a free name, unless it or a copy of it is there already. */
    public Look.Png importImage(Path source) throws IOException {
        if (isInside(source)) {
            List<String> names = new ArrayList<>();
            project.toRealPath().relativize(source.toRealPath()).forEach(name -> names.add(name.toString()));
            if (staysInside(String.join("/", names))) {
                return new Look.Png(String.join("/", names));
            }
        }
        Path folder = project.resolve(NAME);
        try {
            if (!isInside(Files.createDirectories(folder))) {
                throw new IOException("it leads out of the project");
            }
            return new Look.Png(NAME + "/" + copy(source, folder));
        } catch (IOException e) {
            String why =
                    e instanceof FileSystemException ? "it is not a folder that can be written to" : e.getMessage();
            throw new IOException("Could not copy " + source.getFileName() + " to " + folder + ": " + why + ".", e);
        }
    }

    private static String copy(Path source, Path folder) throws IOException {
        String stem = LevelNames.stemFor(String.valueOf(source.getFileName()).replaceFirst("\\.[^.]*$", ""));
        // Windows keeps these names for devices, whatever their extension.
        boolean reserved = stem.matches("con|prn|aux|nul|(com|lpt)\\d");
        for (int number = reserved ? 2 : 1; ; number++) {
            String name = stem + (number == 1 ? "" : "-" + number) + ".png";
            Path target = folder.resolve(name);
            if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                // Written afresh, so that it does not inherit a read-only source's permissions.
                AtomicFile.write(target, Files.readAllBytes(source));
                return name;
            }
            if (Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS) && Files.mismatch(source, target) < 0) {
                return name;
            }
        }
    }

    private boolean isInside(Path file) throws IOException {
        return file.toRealPath().startsWith(project.toRealPath());
    }
}
