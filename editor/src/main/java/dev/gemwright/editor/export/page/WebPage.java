package dev.gemwright.editor.export.page;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.SkinSpec;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.ExportProgress;
import dev.gemwright.editor.export.ExportRefusal;
import dev.gemwright.editor.export.ExportSource;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.util.Checksums;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.PossiblePieces;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.Members;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** One HTML file in which levels are played offline. The same levels and art give the same bytes. */
public record WebPage(String html, List<String> stems, List<Finding> warnings) {
    public static final String EXTENSION = ".html";

    /** The code of a warning that a piece will not look as it should. */
    public static final String ART = "art";

    private static final String SEAL = "<!-- Written by Gemwright. SHA-256 of the above: ";

    /** No page is as large, so a larger file need not be read to tell that it is none. */
    private static final long LARGEST_BYTES = 256L << 20;

    /** Checks one or more levels and makes their page, in the skin of their project. It can run on any thread. */
    public static WebPage of(List<ExportSource> sources, PlaytestRules rules) throws ExportRefusal {
        List<Finding> warnings = new ArrayList<>();
        List<ExportSource.Checked> levels = ExportSource.check(sources, warnings::add, ExportProgress.NONE);
        List<Path> files = levels.stream()
                .map(ExportSource.Checked::file)
                .filter(Objects::nonNull)
                .toList();
        Art art = dress(files, warnings);
        Sprites sprites = new Sprites();
        List<PossiblePieces> pieces = Lists.mapped(levels, source -> new LevelAnalysis(source.level()).possiblePieces);
        List<Level> played = Lists.mapped(levels, ExportSource.Checked::level);
        String page = Player.around(Members.brief()
                .put("title", title(files))
                .put(
                        "rules",
                        Members.brief()
                                .put("hints", rules.hints())
                                .put("undo", rules.undo())
                                .put("newSeeds", rules.newSeeds())
                                .build())
                .each("levels", levels, new LevelData(art, sprites)::of)
                .put("art", new ArtData(art, sprites).of(pieces, played))
                .build());
        List<String> stems = Lists.mapped(levels, ExportSource.Checked::id);
        return new WebPage(sealed(page), stems, List.copyOf(warnings));
    }

    /** Whether a browser would take the file for a page. No level or project file is named so. */
    public static boolean isNamedAsOne(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(EXTENSION) || name.endsWith(".htm");
    }

    /** Whether nothing is there, or a page that Gemwright wrote and nobody has edited, line ends aside. */
    public static boolean isFree(Path file) {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return true;
        }
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > LARGEST_BYTES) {
                return false;
            }
            String text = Files.readString(file).replace("\r\n", "\n");
            int end = text.lastIndexOf(SEAL);
            return end >= 0 && text.substring(end).equals(seal(text.substring(0, end)));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Replaces whatever is there. The message of a failure is fit to show. */
    public void write(Path file) throws IOException {
        AtomicFile.write(file, html);
    }

    /** A page with the last line by which {@link #isFree} knows it. */
    public static String sealed(String page) {
        return page + seal(page);
    }

    private static String seal(String page) {
        return SEAL + Checksums.sha256(page.getBytes(StandardCharsets.UTF_8)) + " -->\n";
    }

    /** The name of the levels' folder, if they share one. */
    private static String title(List<Path> files) {
        List<Path> folders = files.stream()
                .map(file -> file.toAbsolutePath().normalize().getParent())
                .distinct()
                .toList();
        Path name = files.size() > 1 && folders.size() == 1 ? folders.get(0).getFileName() : null;
        return name == null ? "Levels" : name.toString();
    }

    private static Art dress(List<Path> files, List<Finding> warnings) {
        List<Path> projects = files.stream()
                .map(Project::folderOf)
                .flatMap(Optional::stream)
                .distinct()
                .toList();
        if (projects.isEmpty()) {
            return new Art();
        }
        Path file = projects.get(0).resolve(Project.FILE_NAME);
        List<String> doubts = new ArrayList<>();
        Art art = new Art();
        try {
            Project project = Project.open(projects.get(0));
            project.damageProperty().get().ifPresent(doubts::add);
            art = SkinSpec.loadArt(project, doubts::add);
        } catch (IOException e) {
            doubts.add(String.valueOf(e.getMessage()));
        }
        if (projects.size() > 1) {
            doubts.add("A page has one skin, so the levels of the other projects wear this one.");
        }
        doubts.forEach(doubt -> warnings.add(Finding.warning(file, ART, doubt)));
        return art;
    }
}
