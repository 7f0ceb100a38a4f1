package dev.gemwright.editor.history;

import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.engine.format.text.StoredFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.CanonicalTreeParser;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/** What a git repository has stored of one folder. It only reads, and is for one thread. */
final class GitFolder implements AutoCloseable {
    private final Path folder;
    private final String prefix;
    private final Repository repository;
    private final RevWalk walk;
    private final ObjectReader reader;

    /** Opens the repository of this working tree, which holds the folder. */
    GitFolder(Path folder, Path root) throws IOException {
        GitSettings.install();
        this.folder = folder;
        prefix = composed(root.relativize(folder.toRealPath()).toString().replace(File.separatorChar, '/'));
        repository = new FileRepositoryBuilder()
                .setWorkTree(root.toFile())
                .setMustExist(true)
                .build();
        walk = new RevWalk(repository);
        reader = walk.getObjectReader();
    }

    /** The top of the working tree that holds a folder. */
    static Optional<Path> rootOf(Path folder) throws IOException {
        return Stream.iterate(folder.toRealPath(), Objects::nonNull, Path::getParent)
                .filter(above -> Files.exists(above.resolve(Constants.DOT_GIT)))
                .findFirst();
    }

    /** A file's name as git stores it. macOS may spell its accents in another way. */
    static String nameOf(Path file) {
        return composed(PortableNames.of(file));
    }

    /** Empty before the first commit. */
    Optional<RevCommit> head() throws IOException {
        if ("sha256".equals(repository.getConfig().getString("extensions", null, "objectformat"))) {
            throw new IOException("it uses SHA-256, which Gemwright does not read");
        }
        ObjectId head = repository.resolve(Constants.HEAD);
        return head == null ? Optional.empty() : Optional.of(commit(head));
    }

    RevCommit commit(AnyObjectId id) throws IOException {
        stopIfInterrupted();
        return walk.parseCommit(id);
    }

    /** The folder's tree in a commit; the zero id if it has no such folder. */
    ObjectId tree(RevCommit commit) throws IOException {
        if (prefix.isEmpty()) {
            return commit.getTree();
        }
        try (TreeWalk found = TreeWalk.forPath(reader, prefix, commit.getTree())) {
            return found != null && found.isSubtree() ? found.getObjectId(0) : ObjectId.zeroId();
        }
    }

    /** The blob of each file in a tree, by its name. */
    Map<String, ObjectId> files(ObjectId tree) throws IOException {
        Map<String, ObjectId> files = new LinkedHashMap<>();
        for (CanonicalTreeParser entry = entries(tree); !entry.eof(); entry.next()) {
            if (entry.getEntryFileMode().getObjectType() == Constants.OBJ_BLOB) {
                files.put(composed(entry.getEntryPathString()), entry.getEntryObjectId());
            }
        }
        return files;
    }

    /** The blob of one file, which is far quicker to find than all of them. */
    @Nullable
    ObjectId file(ObjectId tree, String name) throws IOException {
        CanonicalTreeParser entry = entries(tree);
        return entry.findFile(name) && entry.getEntryFileMode() != FileMode.TREE ? entry.getEntryObjectId() : null;
    }

    LevelVersion level(String name, ObjectId blob) throws IOException {
        stopIfInterrupted();
        Path file = path(name);
        try (InputStream in = reader.open(blob, Constants.OBJ_BLOB).openStream()) {
            return LevelVersion.parse(file, in.readNBytes(StoredFile.MAX_BYTES + 1));
        } catch (MissingObjectException e) {
            return new LevelVersion(file, null, "This clone of the repository does not have that version.");
        }
    }

    /** The file of this name in the folder. A commit may have names that this system forbids, or that lead out of it. */
    Path path(String name) {
        return PortableNames.resolve(
                folder, name.replaceAll(File.separatorChar == '/' ? "[/\\x00]" : "[/\\\\:*?\"<>|\\p{Cntrl}]", "-"));
    }

    /** Whether a file has a blob's bytes, or those with the line ends of a checkout on Windows. */
    static boolean holds(Path file, ObjectId blob) {
        try (ObjectInserter.Formatter hasher = new ObjectInserter.Formatter()) {
            byte[] bytes = StoredFile.bytes(file);
            return blob.equals(hasher.idFor(Constants.OBJ_BLOB, bytes))
                    || blob.equals(hasher.idFor(
                            Constants.OBJ_BLOB,
                            new String(bytes, StandardCharsets.ISO_8859_1)
                                    .replace("\r\n", "\n")
                                    .getBytes(StandardCharsets.ISO_8859_1)));
        } catch (IOException e) {
            // Whoever then reads it as a level reports why.
            return false;
        }
    }

    static Commit describe(RevCommit commit) {
        PersonIdent author = commit.getAuthorIdent();
        return new Commit(
                commit.name(),
                Instant.ofEpochSecond(commit.getCommitTime()),
                author == null ? "" : author.getName(),
                commit.getShortMessage());
    }

    static void stopIfInterrupted() throws InterruptedIOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("the work was cancelled");
        }
    }

    @Override
    public void close() {
        walk.close();
        repository.close();
    }

    private CanonicalTreeParser entries(ObjectId tree) throws IOException {
        return tree.equals(ObjectId.zeroId()) ? new CanonicalTreeParser() : new CanonicalTreeParser(null, reader, tree);
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
