package dev.gemwright.editor.document.disk;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replaces a file whole or not at all, keeping its permissions and any link to it. */
public final class AtomicFile {
    /** As many as Linux follows. */
    private static final int MAX_LINKS = 40;

    /** The waits for a file that another program holds. The designer waits too, so they are short. */
    private static final List<Long> RETRY_MILLIS = List.of(10L, 20L, 40L, 80L, 150L, 300L);

    /** Locks chosen by file name, so that saves of one file never overlap and those of others seldom wait. */
    private static final List<Object> LOCKS =
            Stream.generate(Object::new).limit(64).toList();

    private AtomicFile() {}

    /** Writes UTF-8 text. The message of a failure is fit to show. */
    public static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** As {@link #write(Path, String)}, for any content. */
    public static void write(Path file, byte[] bytes) throws IOException {
        assertOffWindowThread(file);
        write(file, bytes, new SaveSteps());
    }

    /** As {@link #write(Path, String)}, for a copy that cannot wait for another thread, as after an error or once the window has closed. */
    public static void writeOnAnyThread(Path file, String text) throws IOException {
        write(file, text.getBytes(StandardCharsets.UTF_8), new SaveSteps());
    }

    /** As {@link #write(Path, byte[])}, unless the file no longer holds what was read from it. */
    public static void rewrite(Path file, byte[] read, byte[] bytes) throws IOException {
        assertOffWindowThread(file);
        write(file, read, bytes, new SaveSteps());
    }

    // With this, each of the studio's tests also checks that a slow disk would not freeze the window.
    private static void assertOffWindowThread(Path file) {
        assert !Thread.currentThread().getName().equals("JavaFX Application Thread")
                : "Saved on the window's thread: " + file;
    }

    static void write(Path file, byte[] bytes, SaveSteps disk) throws IOException {
        write(file, null, bytes, disk);
    }

    private static void write(Path file, byte @Nullable [] read, byte[] bytes, SaveSteps disk) throws IOException {
        try {
            Path target = followLinks(file.toAbsolutePath());
            synchronized (LOCKS.get(Math.floorMod(Objects.hashCode(target.getFileName()), LOCKS.size()))) {
                if (read != null && !Arrays.equals(read, Files.readAllBytes(target))) {
                    throw new IOException("it has just been changed");
                }
                replace(target, ByteBuffer.wrap(bytes), disk);
            }
        } catch (IOException e) {
            throw new IOException("Could not write " + file + ": " + reason(e), e);
        }
    }

    /** Renames a file in one step, over any other, and waits a moment for a program that holds either. */
    public static void move(Path from, Path to) throws IOException {
        moveWhenFree(from, to, new SaveSteps());
    }

    // Unlike toRealPath, this also finds where a link points when nothing is there yet.
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "its links go round in a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void replace(Path target, ByteBuffer bytes, SaveSteps disk) throws IOException {
        Path folder = target.getParent();
        if (folder == null || Files.isDirectory(target)) {
            throw new FileSystemException(target.toString(), null, "it is a folder");
        }
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        TemporaryFiles.sweep(folder);
        Path draft = TemporaryFiles.in(folder);
        try {
            try (FileChannel out = disk.create(draft)) {
                if (exists) {
                    disk.copyPermissions(target, draft);
                }
                while (bytes.hasRemaining()) {
                    disk.write(out, bytes);
                }
                disk.sync(out);
            }
            moveWhenFree(draft, target, disk);
        } finally {
            TemporaryFiles.discard(draft);
        }
        try {
            // The move survives a power cut only once the folder is on disk too.
            disk.syncFolder(folder);
        } catch (IOException ignored) {
            // Windows and some network drives cannot sync a folder, and the file is in place by now.
        }
    }

    // Windows refuses to replace a file while a game, a virus scanner or a sync client has it open.
    private static void moveWhenFree(Path draft, Path target, SaveSteps disk) throws IOException {
        for (int tries = 0; ; tries++) {
            try {
                disk.move(draft, target);
                return;
            } catch (NoSuchFileException | AtomicMoveNotSupportedException e) {
                throw e;
            } catch (FileSystemException e) {
                if (tries == RETRY_MILLIS.size() || !pause(disk, RETRY_MILLIS.get(tries))) {
                    throw e instanceof AccessDeniedException
                            ? new IOException("another program holds it, or you may not replace it", e)
                            : e;
                }
            }
        }
    }

    private static boolean pause(SaveSteps disk, long millis) {
        try {
            disk.pause(millis);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Why a write failed, in designers' words. */
    public static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "the file or its folder is read-only";
        }
        if (e instanceof NoSuchFileException) {
            return "its folder does not exist";
        }
        String reason = e instanceof FileSystemException refusal ? refusal.getReason() : e.getMessage();
        // Java has no types for these. In another language, the system's own words are shown.
        return switch (Objects.requireNonNullElse(reason, "")) {
            case "No space left on device", "There is not enough space on the disk" -> "the disk is full";
            case "Read-only file system" -> "the disk is read-only";
            case "" -> "the system gave no reason";
            default -> String.valueOf(reason);
        };
    }

    /** Writes a file that is not there yet. It does not wait for the disk, so it suits thousands that can be made again. */
    public static void create(Path file, byte[] bytes) throws IOException {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        Path draft = TemporaryFiles.in(folder);
        try {
            Files.createDirectories(folder);
            TemporaryFiles.sweep(folder);
            Files.move(Files.write(draft, bytes), file);
        } catch (IOException e) {
            TemporaryFiles.discard(draft);
            String why = e instanceof FileAlreadyExistsException taken ? taken.getFile() + " is in the way" : reason(e);
            throw new IOException("Could not write " + file + ": " + why, e);
        }
    }
}
